"""Past games and their players."""

from tests.companion.games import simulated
from tests.gallery.stops import visit


def walk_no_history(table, names):
    visit(table, "history-empty", "history")
    visit(table, "statistics-empty", "back", "statistics")


def walk_history(table, names):
    table.seat(names)
    match = simulated(seats=len(names))
    match.players = names
    table.store.add([match])
    visit(table, "records", "statistics", "records")
    visit(table, "head-to-head", "back", f"player:{names[0]}")
    table.tap("back", "back", "history")
    visit(table, "sheet", next(one for one in table.controls() if one.startswith("game:")))
    visit(table, "delete-game", "delete")
    visit(table, "menu-home", "cancel", "back", "back", "menu")
    visit(table, "players", "players")
    visit(table, "delete-player", f"delete:{names[0]}")
    table.tap("cancel", f"rename:{names[2]}")
    for number, layout in enumerate(("abc", "áéü", "かな", "カナ")):
        visit(table, f"keyboard-{number + 1}", f"layout:{layout}")
