"""Who plays, and where they sit."""

from tests.gallery import pad
from tests.gallery.stops import know_the_boxes, players, visit, with_help


def walk_seating(table, names):
    table.seat(names)
    visit(table, "seats-swapped", "pancake", "place:1", f"name:{names[2]}")
    table.tap("place:2", "new")
    pad.type_text(table, names[2] + "\n")
    table.look("seats-name-twice")
    table.tap("back")
    with_help(table, "seats-too-few", *(f"leave:{n + 1}" for n in range(2, len(names))))
    visit(table, "slots", "menu", "settings", "slots")
    visit(table, "slots-out-of-order", "slot:2")


def walk_a_boxed_game_changes(table, names):
    know_the_boxes(table, names)
    table.tap("pancake", "next", "start", "card:red:1")
    visit(table, "mid-round", "menu", "table")
    with_help(table, "table-changes", "drop")
    visit(table, "table-one-leaves", "leave:3")
    table.tap("new")
    pad.type_text(table, "Bartholomews\n")
    table.look("table-one-joins")
    table.tap("leave:1" if len(names) == 5 else f"name:{names[2]}")
    visit(table, "table-hand", "ok")
    table.type_number(7)
    table.look("table-changed")


@players(2, 8)
def walk_a_long_table_changes(table, names):
    pad.start(table, names)
    pad.score(table, *["-99999"] * len(names))
    visit(table, "long-table", "menu", "table", "place:2")
    visit(table, "long-table-one-leaves", "leave:1")
    visit(table, "long-table-slots", "menu", "settings", "slots")
