"""Kotatsu's screens."""

from tests.gallery.stops import know_the_boxes, visit, with_help


def walk_kotatsu(table, names):
    know_the_boxes(table, names)
    table.tap("kotatsu", "next")
    visit(table, "leftover", "leftover")
    table.tap("deal", "supply")
    table.type_number(999)
    with_help(table, "first-offer", "start")
    for _ in range(15):
        table.tap("offer:23", "touch", "flip:1", "turn", "tile:12", "next")
    table.tap("offer:more")
    table.type_number(234)
    table.button(2, True)
    table.wait(6)
    with_help(table, "stuck")
    table.button(2, False)
    with_help(table, "by-touch", "touch", "flip:1", "flip:3")
    with_help(table, "tile", "turn")
    with_help(table, "reveal", "undo")
    with_help(table, "sixteen-tiles", "turn", "tile:25")
    visit(table, "menu-kotatsu", "menu")
    visit(table, "count", "count")
    table.pick_entry(len(table.events) - 2)
    visit(table, "kotatsu-misfit", "drop")
    visit(table, "home-unfinished", "menu", "aside")
    visit(table, "unfinished", "unfinished")
