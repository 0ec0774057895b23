"""Each kind of ask gets the same answer through every enterer that can give it, and the game is the same."""

import pytest

from companion.kotatsu.events import Choose, Offer, Reveal
from companion.pad.events import Score
from companion.pancake.events import Card, Give, Last, Open, Play, Point, Skip, Tally, Uncover
from tests.flow.evening import NAMES
from tests.flow.tags import learn_card, learn_tile
from tests.gallery.pad import start
from tests.web.screens import Screens

OPENING = "card:green:1 card:green:2 card:green:3"
CHANCE = f"{OPENING} card:red:8 card:red:7 card:red:6 card:red:4 card:blue:4"
TRICKS = f"{OPENING} card:red:8 card:red:7 card:red:6 card:blue:8 card:blue:7 card:blue:6"
RED_5 = Card("red", 5)
GAMES = {
    "cards": lambda evening: evening().start_pancake(hand=6),
    "points": lambda evening: evening().start_pancake(hand=5, way="light"),
    "kotatsu": lambda evening: evening(per_seat=2).start_kotatsu(),
    "pad": lambda evening: start(evening(), NAMES[:3]),
}
# The game, the taps that lead to the ask, the events wanted, and each enterer's inputs.
# fmt: off
ASKS = {
    "opening top": ("cards", "", [Open(2, RED_5)], {
        "touch": "seat:2 card:red:5", "reader": "seat:2 tag:red5", "phone": "2/card2:red:5"}),
    "lead": ("cards", OPENING, [Play(3, RED_5)], {
        "touch": "seat:3 card:red:5", "reader": "button:3 tag:red5", "phone": "3/card3:red:5 3/lead3"}),
    "card": ("cards", f"{OPENING} card:red:4", [Play(2, RED_5)], {
        "touch": "card:red:5", "reader": "tag:red5", "phone": "2/card2:red 2/card2:red:5"}),
    "move": ("cards", CHANCE, [Give(2, 1, 1, 2)], {
        "touch": "tower:2:1 tower:1:2", "phone": "2/tower2:2:1 2/tower2:1:2"}),
    "skip": ("cards", CHANCE, [Skip(2, 1)], {"touch": "skip", "phone": "2/skip2"}),
    "uncovered card": ("cards", f"{CHANCE} tower:2:1 tower:1:2", [Uncover(2, RED_5)], {
        "touch": "card:red:5", "reader": "tag:red5", "phone": "2/card2:red:5"}),
    "last card": ("cards", TRICKS, [Last(1, RED_5, 3)], {
        "touch": "card:red:5 onto:1:3", "reader": "tag:red5 onto:1:3", "phone": "1/card1:red:5 1/onto1:1:3",
        "both": "tag:red5 1/onto1:1:3"}),
    "chance point": ("points", "", [Point(2)], {
        "touch": "seat:2", "button": "button:2", "phone": "2/point2"}),
    "tops": ("points", "", [Tally(1, (4, 9), 1), Tally(2, (2,), 0), Tally(3, (3,), 0)], {
        "touch": "tally value:4 value:9 moves:plus next value:2 next value:3 finish",
        "phone": "1/score1 1/value1:4 1/value1:9 1/more1 1/done1 2/value2:2 2/done2 3/value3:3 3/done3",
        "both": "tally value:4 value:9 moves:plus next 3/value3:3 3/done3 2/value2:2 2/done2"}),
    "offer": ("kotatsu", "", [Offer(2, 24)], {
        "touch": "seat:2 offer:24", "button": "button:2 offer:24",
        "phone": "2/type2:2 2/type2:4 2/type2:ok"}),
    "secret choice": ("kotatsu", "offer:5", [Choose((2,))], {
        "touch": "seat:1 secret:no seat:2 secret:yes seat:3 secret:no wait",
        "button": "stay:1 button:2 stay:3 wait", "phone": "1/choice1:0 2/choice2:1 3/choice3:0 wait"}),
    "tile": ("kotatsu", "offer:5 stay:1 button:2 stay:3 wait", [Reveal(7)], {
        "touch": "turn? tile:7", "reader": "tag:tile7", "phone": "1/tile1:7"}),
    "score": ("pad", "", [Score(2, -3)], {
        "touch": "seat:2 key:4 minus key:7 ok", "button": "button:2 key:4 minus key:7 ok",
        "keyboard": "seat:2 keys:4-7", "phone": "2/type2:4 2/type2:- 2/type2:7 2/type2:ok"}),
}
# fmt: on


def give(table, phones, inputs):
    for one in inputs.split():
        kind, _, rest = one.partition(":")
        if "/" in one:
            phones[int(one[0]) - 1].tap(one[2:])
        elif kind in ("button", "stay"):
            table.press(int(rest), stay=kind == "stay")
        elif kind == "tag":
            table.hold_up(rest)
        elif kind == "keys":
            for key in f"{rest}\n":
                table.loop.on_text(key)
                table.wait(0.2)
        elif kind == "wait":
            table.wait(2)
        elif not one.endswith("?") or one[:-1] in table.controls():
            table.tap(one.rstrip("?"))


@pytest.mark.parametrize("ask", ASKS)
def test_every_enterer_gives_the_same_game(evening, ask):
    game, before, wanted, sources = ASKS[ask]
    outcomes = []
    for inputs in sources.values():
        table = GAMES[game](evening)
        learn_card(table.tags, "red5", RED_5)
        learn_tile(table.tags, "tile7", 7)
        phones = Screens(table).one_each()
        give(table, phones, before)
        entered = len(table.events)
        give(table, phones, inputs)
        assert table.events[entered:] == wanted, inputs
        outcomes.append((table.game.state, [phone.overview for phone in phones]))
    assert all(outcome == outcomes[0] for outcome in outcomes)
