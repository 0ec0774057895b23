"""`make bench`: the app beside a bare Kivy app. docs/performance.md explains each row."""
