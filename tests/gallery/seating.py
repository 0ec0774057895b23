"""Who plays, and where they sit."""

from tests.gallery.stops import visit, with_help


def walk_seating(table, names):
    table.seat(names)
    with_help(table, "seats-too-few", "pancake", *(f"leave:{n + 1}" for n in range(2, len(names))))
    visit(table, "slots", "menu", "settings", "slots")
