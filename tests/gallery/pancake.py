"""Pancake's screens."""

from companion.log import Log
from companion.match import Match
from companion.pancake import GAME
from companion.pancake.events import Card, Open, PancakeRules, Play, Tally
from companion.seats import clockwise
from companion.simulate import simulate
from tests.gallery.stops import know_the_boxes, visit, with_help
from ui.games.pancake.deck import remember_two_alike
from ui.games.pancake.look_back.moments import moments_of


def walk_crowded_pancake(table, names):
    """Five colours by thirteen values, and a dozen towers for the first player."""
    seats = range(1, len(names) + 1)
    table.table.preferences.remember("pancake", box=[["red", "blue", "green", "yellow", "purple"], 1, 13])
    remember_two_alike(table.table.preferences, True)
    events = [Open(seat, Card("purple", 9 + seat % 4)) for seat in seats]
    events += [Play(seat, Card("red", 14 - seat)) for _ in range(11) for seat in seats]
    rules = PancakeRules(hand=(16 if len(names) == 3 else 15))
    table.take_up(Match("crowded", names, Log(GAME, len(names), rules, events)))
    with_help(table, "crowded-stack")
    visit(table, "crowded-shelf", "wrong:tops:1")
    with_help(table, "wrong-top", "wrong:top:1:3")
    visit(table, "wrong-any", "back", "back", "fix")
    with_help(table, "wrong-card", "wrong:card:2")
    visit(table, "missed-card", "missed")
    visit(table, "refused-leader", "back", "back", "seat:3")
    table.cards("blue 13", "blue 13")
    table.look("a-dozen-to-take")
    for _ in seats[2:]:
        table.tap("skip")
        table.cards("green 13")
    with_help(table, "crowded-chance")
    visit(table, "crowded-move", f"tower:{len(names)}:1")
    visit(table, "crowded-redo", "skip", "undo")
    visit(table, "menu-pancake", "redo", "menu")
    with_help(table, "log-hidden", "back", "fix", "log")
    visit(table, "log-picked", f"entry:{len(table.events) - 1}")
    visit(table, "editor", "insert")
    table.pick_entry(1)
    visit(table, "peek", "drop")
    with_help(table, "misfit-in-play", "confirm")
    visit(table, "settings-in-play", "menu", "settings")
    with_help(table, "rules-in-play", "back", "rules")
    visit(table, "top-bonus", "bonus")
    visit(table, "number", "value:10")
    with_help(table, "crowded-tally", "menu", "tally")
    table.tap("undo")
    visit(table, "top-before-last", "wrong:top:2:1")
    visit(table, "last-onto-top", "last")
    table.tap("back")
    with_help(table, "crowded-last-tower", "card:red:12")
    table.tap("onto:1:13")
    for _ in seats[1:]:
        table.cards("green 10" if _ == seats[-1] else "blue 10")
    with_help(table, "crowded-scores")
    visit(table, "fix-the-scores", "fix")
    with_help(table, "look-back-opening", "back", "look-back")
    visit(table, "look-back-crowded", *["later"] * 12)
    visit(table, "wrong-last", "back", "wrong:tops:1", "wrong:top:1:13")
    visit(table, "wrong-last-tower", "tower")
    table.tap("back", "back")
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
    visit(table, "wrong-tallied", "wrong:top:1:1" if "wrong:top:1:1" in table.controls() else "wrong:tops:1")
    table.tap("back")
    with_help(table, "shared-win", "menu", "end")


def _game(names, rules, events):
    return Match("game", names, Log(GAME, len(names), rules, events))


def walk_an_ordinary_round(table, names):
    know_the_boxes(table, names)
    rules = PancakeRules(hand=8, rounds=2, top_bonus={10: 0})
    events = simulate(GAME, len(names), rules, 38)
    table.take_up(_game(names, rules, events[: len(names)]))
    table.cards("red 1")
    visit(table, "wrong-lead", "wrong:card:1")
    visit(table, "wrong-leader", "leader")
    table.tap("back", "undo")
    table.play_through(events[len(names) :])
    table.tap("look-back", "round:1")
    for moment in moments_of(table.game.match.log, 0):
        table.look(f"look-back-{moment.kind}")
        if "later" in table.controls():
            table.tap("later")
    table.tap("menu", "learn")
    for number in range(8):
        table.look(f"pancake-lesson-{number + 1}")
        table.tap("next")


def walk_the_stakes(table, names):
    """In round 2, the first two players have five towers and four."""
    know_the_boxes(table, names)
    seats, colours = range(1, len(names) + 1), ("red", "blue", "green", "yellow")
    events = [Tally(seat, (50 + seat * 12,), 0) for seat in seats]
    events += [Open(seat, Card("yellow", seat + 5)) for seat in seats]
    for trick, (leader, winner) in enumerate([(1, 1)] * 4 + [(1, 2), (2, 2), (2, 2)]):
        for seat in clockwise(leader, seats):
            value = 10 if seat == winner else (seat + trick * 2) % 9 + 1
            events.append(Play(seat, Card(colours[trick % 4], value)))
    table.take_up(_game(names, PancakeRules(hand=12 + (len(names) == 3)), events))
    table.look("stakes-trick")
    table.tap("card:red:10")
    table.look("two-alike")
    table.tap("withdraw", "card:red:10")
    table.look("a-second-card")
    table.tap("overrule")
    table.cards("blue 10")
    table.look("stakes-take-at-once")
    table.tap("tower:2:2")
    table.look("stakes-moved")
    table.cards(*(f"red {seat}" for seat in seats[3:]), "green 10")
    with_help(table, "stakes-chance")
    visit(table, "stakes-give", "tower:1:2")
    visit(table, "stakes-take", "picked:1:2", "tower:2:1")
    visit(table, "stakes-uncovered", "tower:1:4")
    table.cards("red 2")
    table.look("stakes-second-move")
    table.tap("skip")
    table.cards("red 1", *(f"blue {seat}" for seat in seats[1:]), "green 7")
    table.look("stakes-last-card")


def walk_falling_behind(table, names):
    know_the_boxes(table, names)
    rules = PancakeRules(hand=8)
    table.take_up(_game(names, rules, simulate(GAME, len(names), rules, 1)[: len(names) * 4]))
    visit(table, "old-tops", "menu", "tally", "seat:1")
    visit(table, "old-tops-kept", "keep", "value:6", "value:9", "seat:1")
    while "behind" not in table.controls():
        table.tap("undo")
    visit(table, "behind", "behind")
    visit(table, "behind-points", "seat:2")
    table.tap("tally")
    for _ in names[1:]:
        table.tap("value:9", "next")
    visit(table, "too-few-towers", "value:6")
    visit(table, "too-many-towers", *["value:10"] * 8)
    visit(table, "impossible-count", "finish")
    visit(table, "look-back-tallied", "overrule", "look-back")


def walk_999_tops(table, names):
    tallies = [Tally(seat, (99,) * 999, 99_999) for seat in range(1, len(names) + 1)]
    table.take_up(_game(names, PancakeRules(hand=8), tallies))
    table.look("999-scores")
    visit(table, "999-look-back", "look-back")
    visit(table, "999-pick", "back", "wrong:tops:1")
    visit(table, "999-correct", "wrong:top:1:1")
    visit(table, "999-tally", "back", "back", "correct")


def walk_guessing_the_hand(table, names):
    table.seat(names)
    with_help(table, "hand-size", "pancake", "next", "ok")
    visit(table, "cards-in-box", "guess")
    table.type_number(52)
    table.look("hand-guess")
    visit(table, "hand-guessed", "ok")


def walk_points_only(table, names):
    know_the_boxes(table, names)
    with_help(table, "light", "pancake", "next", "light", "seat:1", "seat:3", "seat:1")
    table.press(2)
    visit(table, "in-already", "seat:2")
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
