"""A walk past every screen at its most crowded. `table.look(name)` is called at each."""

from companion.errors import N_
from companion.log import Log
from companion.match import Match
from companion.pancake import GAME
from companion.pancake.events import Card, Open, Play, Rules, Tally
from companion.store import Notice
from hardware.signals import Fault, Status
from ui.demo.players import type_number
from ui.demo.tour import tour

LONG_NAMES = ("Christabella", "Maximilianus", "わたなべしょうたろうくん", "Łucja Żółćęś", "Wolfgang Amy")


def visit(table, name, *taps):
    table.tap(*taps)
    table.look(name)


def with_help(table, name, *taps):
    visit(table, name, *taps)
    visit(table, f"{name}-help", "help")
    table.tap("ok")


def walk(table, names):
    visit(table, "history-empty", "history")
    visit(table, "statistics-empty", "back", "statistics")
    table.tap("back")
    tour(table, names)
    for part in (lessons, people, settings, crowded_pancake, light_pancake, kotatsu, troubles):
        part(table, names)
        table.table.go_home()
        table.app.step()


def lessons(table, names):
    for game, count in (("pancake", 6), ("kotatsu", 5)):
        table.tap(f"learn:{game}")
        for number in range(count):
            table.look(f"lesson-{game}-{number + 1}")
            table.tap("next")


def people(table, names):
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
    with_help(
        table, "seats-too-few", "menu", "home", "pancake", *(f"leave:{n + 1}" for n in range(2, len(names)))
    )


def settings(table, names):
    visit(table, "settings", "menu", "settings")
    visit(table, "slots", "slots")
    with_help(table, "hardware", "ok", "hardware")
    visit(table, "tags", "back", "tags")
    table.tap("deck")
    table.hold_up("04AA")
    table.look("teach-deck")
    table.tap("ok")
    table.hold_up("04AA")
    table.look("tag")
    visit(table, "teach-card", "card")


def crowded_pancake(table, names):
    """Five colours by thirteen values, and a dozen towers for the first player."""
    seats = range(1, len(names) + 1)
    table.table.preferences.remember("pancake", box=[["red", "blue", "green", "yellow", "purple"], 1, 13])
    events = [Open(seat, Card("purple", 9 + seat % 4)) for seat in seats]
    events += [Play(seat, Card("red", 14 - seat)) for _ in range(11) for seat in seats]
    rules = Rules(hand=(16 if len(names) == 3 else 15))
    table.take_up(Match("crowded", names, Log(GAME, len(names), rules, events)))
    with_help(table, "crowded-stack")
    table.cards("blue 13", "blue 13")
    table.look("entered-twice")
    for _ in seats[2:]:
        table.tap("skip")
        table.cards("green 13")
    with_help(table, "crowded-chance")
    visit(table, "crowded-move", f"tower:{len(names)}:1")
    visit(table, "crowded-redo", "skip", "undo")
    visit(table, "menu-pancake", "redo", "menu")
    with_help(table, "log-hidden", "log")
    visit(table, "log-picked", f"entry:{len(table.events) - 1}")
    visit(table, "editor", "insert")
    table.pick_entry(1)
    visit(table, "peek", "drop")
    with_help(table, "misfit-in-play", "confirm")
    with_help(table, "rules-in-play", "menu", "rules")
    visit(table, "top-bonus", "bonus")
    visit(table, "number", "value:10")
    with_help(table, "crowded-tally", "menu", "tally")
    table.tap("undo")
    with_help(table, "crowded-last-tower", "card:red:12")
    table.tap("onto:1:13")
    for _ in seats[1:]:
        table.cards("green 10" if _ == seats[-1] else "blue 10")
    with_help(table, "crowded-scores")
    table.pick_entry(len(table.events) - 1)
    table.tap("insert")
    table.cards("red 1")
    table.look("misfit")
    table.table.preferences.remember(
        "pancake", box=[["red", "orange", "pink", "brown", "black", "white"], 0, 20]
    )
    with_help(table, "big-deck", "menu", "back", "next")
    visit(table, "big-deck-colour", "colour:black")
    table.hold_up("04BB")
    table.look("new-tag")
    for _ in range(2):
        table.game.enter(*(Tally(seat, (99, 99, 7), 12) for seat in seats))
    table.app.step()
    table.look("tallied-scores")
    with_help(table, "shared-win", "menu", "end")


def light_pancake(table, names):
    with_help(table, "light", "pancake", "next", "light", "seat:1", "seat:1", "seat:3")
    visit(table, "light-tally", "tally")


def kotatsu(table, names):
    table.tap("kotatsu", "next")
    visit(table, "leftover", "leftover")
    table.tap("deal", "supply")
    type_number(table, 999)
    with_help(table, "first-offer", "start")
    for _ in range(15):
        table.tap("offer:23", "touch", "flip:1", "turn", "tile:12", "next")
    table.tap("offer:more")
    type_number(table, 234)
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


def troubles(table, names):
    table.app.rig.status = Status(pin_fault=Fault.PINS_BUSY, reader="lost", reader_fault=Fault.PORT_BUSY)
    table.table.store._database.unsaved = True
    table.tap("pancake", "next", "start")
    table.tap("colour:red")
    table.look("signs")
    visit(table, "hardware-faults", "menu", "settings", "hardware")
    visit(table, "quit-unsaved", "menu", "leave")
    damaged = N_("The saved games were damaged and are kept as {file}. The backup {backup} has taken over.")
    files = {"file": "companion.db.damaged-20260101-120000", "backup": "companion-000012.db"}
    table.table.store.notices.append(Notice(damaged, files))
    table.app.step()
    table.look("notice")
    table.table.store._database.unsaved = False
