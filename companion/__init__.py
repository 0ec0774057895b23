"""The games, their event log, files and store. No Kivy, no pins."""
