"""The Kivy window, which paints marks and passes on touches, keys and time."""
