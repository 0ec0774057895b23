"""Setting up the hardware."""

from tests.gallery.stops import with_help


def walk_hardware_test(table, names):
    with_help(table, "hardware", "menu", "settings", "hardware")
