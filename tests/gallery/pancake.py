"""Pancake's screens."""

from companion.log import Log
from companion.match import Match
from companion.pancake import GAME
from companion.pancake.events import Card, Open, PancakeRules, Play, Tally
from tests.gallery.stops import know_the_boxes, visit, with_help


def walk_crowded_pancake(table, names):
    """Five colours by thirteen values, and a dozen towers for the first player."""
    seats = range(1, len(names) + 1)
    table.table.preferences.remember("pancake", box=[["red", "blue", "green", "yellow", "purple"], 1, 13])
    events = [Open(seat, Card("purple", 9 + seat % 4)) for seat in seats]
    events += [Play(seat, Card("red", 14 - seat)) for _ in range(11) for seat in seats]
    rules = PancakeRules(hand=(16 if len(names) == 3 else 15))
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
    table.step()
    table.look("tallied-scores")
    with_help(table, "shared-win", "menu", "end")


def walk_points_only(table, names):
    know_the_boxes(table, names)
    with_help(table, "light", "pancake", "next", "light", "seat:1", "seat:1", "seat:3")
    visit(table, "light-tally", "tally")


def walk_card_tags(table, names):
    table.tap("menu", "settings", "tags")
    table.tap("deck")
    table.hold_up("04AA")
    table.look("teach-deck")
    table.tap("ok")
    table.hold_up("04AA")
    table.look("tag")
    visit(table, "teach-card", "card")
