"""The Kivy window, which paints primitives and passes on touches, keys and time."""
