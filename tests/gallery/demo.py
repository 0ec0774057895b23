"""The screens of the demo."""

from ui.demo.tour import tour


def walk_demo(table, names):
    tour(table, names)
