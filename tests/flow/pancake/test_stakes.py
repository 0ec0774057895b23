"""Live scores and what a move would do, on the table, phones and a TV, from what lies face up alone."""

import re

import pytest

from companion.log import Log
from companion.match import Match
from companion.pancake import GAME
from companion.pancake.events import Card, Last, Move, Open, PancakeRules, Play, Uncover
from companion.pancake.view import public_view
from companion.simulate import simulate
from tests.flow.evening import NAMES
from tests.web.screens import Screens, found
from ui.flow.toolkit.blocks import Stake
from ui.games.pancake.deck import remember_two_alike
from ui.games.pancake.layouts.colours import CARD_LOOKS
from ui.games.pancake.players import tap_card
from ui.games.pancake.views import TowerChoice
from ui.screens.primitives import spots

GAMES = [
    (3, PancakeRules(hand=9, rounds=2), 1),
    (4, PancakeRules(hand=8, rounds=1, take_last_card=True), 2),
    (5, PancakeRules(hand=8, rounds=1, top_bonus={1: 12, 10: 0}), 3),
]


def taken_up(evening, seats, rules, events=()):
    table = evening()
    remember_two_alike(table.table.preferences, True)
    return table.take_up(Match("game", NAMES[:seats], Log(GAME, seats, rules, events)))


def counted(state):
    """As players would count it, looking at the real table."""
    return [
        total
        + state.round.moves[seat - 1]
        + sum(
            1 + (0 if top.value is None else state.rules.bonus(top.value)) for top in state.round.tops(seat)
        )
        for seat, total in enumerate(state.totals, 1)
    ]


def panels(table):
    body = table.view.prompt.body
    if isinstance(body, TowerChoice):
        return {row.name: (row.total, row.change) for row in body.rows}
    return {hand.who.name: (hand.who.total, hand.change) for hand in body.panels}


def stakes(table):
    """The figure under each tower that has one."""
    towers = (one for row in table.view.prompt.body.rows for one in row.towers)
    return {one.tap.id.partition(":")[2]: one.stake for one in towers if one.stake}


def is_one_tap(table, move):
    """Whether the card has only one tower to go onto."""
    view = table.game.controller.view
    receivers = [move.seat] if move.seat == move.receiver else view.chance.matched
    return sum(len(view.tops[seat - 1]) for seat in receivers) == 1


def points(text):
    return int(text.replace("−", "-"))


@pytest.mark.parametrize(("seats", "rules", "seed"), GAMES)
def test_every_screen_shows_each_score_and_what_the_latest_entry_did_to_it(evening, seats, rules, seed):
    table = taken_up(evening, seats, rules)
    screens, before = Screens(table), [0] * seats
    watching = screens.join(1), screens.join()
    for event in simulate(GAME, seats, rules, seed):
        before = before if isinstance(event, Uncover) else counted(table.game.state)
        table.play_through([event])
        now = counted(table.game.state)
        if table.game.controller.on_scores():
            continue
        expected = {name: (new, new - old) for name, old, new in zip(NAMES, before, now, strict=False)}
        shown = {
            name: (total, points(one.text) if one else 0) for name, (total, one) in panels(table).items()
        }
        assert shown.items() <= expected.items()
        assert {str(total) for total, _change in shown.values()} <= set(table.texts())
        for screen in watching:
            assert expected == {
                one["name"]: (one["total"], points(one["change"]["text"]) if "change" in one else 0)
                for one in screen.overview["players"]
            }
    assert list(table.game.state.totals) == now


@pytest.mark.parametrize(("seats", "rules", "seed"), GAMES)
def test_what_a_destination_promises_is_what_happens(evening, seats, rules, seed):
    table, checked = taken_up(evening, seats, rules), set()
    phones = Screens(table).one_each()
    for event in simulate(GAME, seats, rules, seed):
        before = counted(table.game.state)
        if isinstance(event, Move):
            source, target = f"{event.giver}:{event.source}", f"{event.receiver}:{event.target}"
            at_first, last_tap = stakes(table)[source], f"tower:{source}"
            promised = {event.seat: at_first}
            if not is_one_tap(table, event):
                table.tap(last_tap)
                phones[event.seat - 1].tap(f"tower{event.seat}:{source}")
                promised = {event.giver: stakes(table)[source], event.receiver: stakes(table)[target]}
                own = [
                    points(one.text) for at, one in stakes(table).items() if at.startswith(f"{event.seat}:")
                ]
                assert points(at_first.text) == max(own)
                last_tap = f"tower:{target}"
        elif isinstance(event, Last) and len(table.game.state.round.tops(event.seat)) > 1:
            table.tap(f"seat:{event.seat}")
            tap_card(table, event.card)
            tower = f"{event.seat}:{event.tower}"
            promised, last_tap = {event.seat: stakes(table)[tower]}, f"onto:{tower}"
        else:
            table.play_through([event])
            continue
        on_the_phone = [one["text"] for one in found(phones[event.seat - 1].shown, "stake")]
        assert on_the_phone == [one.text for one in stakes(table).values()]
        assert {one.text for one in promised.values()} <= set(table.texts())
        tricks = table.game.state.round.tricks
        table.tap(last_tap)
        state = table.game.state
        if state.round.tricks > tricks:  # The move was the trick's last, so the winner has a new tower too.
            winner = public_view(state).stacked[-1].seat
            before[winner - 1] += 1 + rules.bonus(state.round.tops(winner)[-1].value)
        assert table.events[-1] == event
        for seat, promise in promised.items():
            beneath = state.round.tops(seat)[event.source - 1].value if promise.lifts else None
            change = counted(state)[seat - 1] - before[seat - 1]
            assert change == points(promise.text) + (0 if beneath is None else rules.bonus(beneath))
        checked.add(type(event).__name__)
    assert checked > {"Last"}


def test_giving_a_towers_only_card_costs_the_tower_too(evening):
    table = evening().start_pancake(NAMES[:4], hand=8)
    table.cards("red 1", "red 2", "red 3", "red 6", "blue 9", "blue 1", "blue 2", "blue 3")
    table.cards("green 4", "yellow 4")
    table.tap("tower:1:1")
    table.cards("yellow 8", "green 9", "green 1", "yellow 7", "yellow 1", "red 7")
    table.tap("tower:1:1")
    assert (panels(table)["Aki"][0], stakes(table)["1:1"]) == (11, Stake("−8", "loss"))
    table.tap("tower:3:1")
    assert panels(table)["Aki"][0] == 3


def test_each_move_is_a_picture_with_one_figure_for_the_mover(evening):
    events = [Open(seat, Card("green", value)) for seat, value in enumerate((9, 2, 5), 1)]
    table = taken_up(evening, 3, PancakeRules(hand=9), events)
    table.cards("red 4", "blue 4")
    shown = {at: (one.text, one.picture.text, one.lifts) for at, one in stakes(table).items()}
    assert shown == {"1:1": ("+8", "2", False), "2:1": ("−1", "?", True)}


def test_the_led_colour_is_on_a_banner_at_the_table_and_on_the_tv(opened):
    tv = Screens(opened).join()
    opened.cards("blue 4")
    assert opened.view.prompt.banner == ("Follow blue if you can", CARD_LOOKS["blue"], False)
    assert (tv.overview["hint"], tv.overview["hint_look"]) == ("Follow blue if you can", "blue")


def test_no_screen_depends_on_a_covered_card(evening):
    def seen(covered):
        events = [Open(seat, Card("green", seat)) for seat in (1, 2, 3)]
        events += [Play(seat, Card("red", value)) for seat, value in enumerate((10, 2, covered), 1)]
        table = taken_up(evening, 3, PancakeRules(hand=9), events)
        screens, shown = Screens(table), []
        phone, tv = screens.join(1), screens.join()
        for tap in ("card:blue:4", "card:yellow:4", "skip", "card:green:4", "tower:1:1", "undo"):
            table.tap(tap)
            shown.append((table.texts(), phone.overview, phone.shown["own"]["panels"], tv.overview))
        return shown

    assert seen(3) == seen(8)


def test_a_change_goes_with_the_next_card_and_undo_does_not_bring_it_back(opened):
    opened.cards("red 4", "red 8", "red 2")
    assert panels(opened)["Ben"][1].text == "+3"
    opened.cards("blue 1")
    assert panels(opened)["Ben"] == (6, None)
    opened.tap("undo")
    assert panels(opened)["Ben"] == (6, None)


def test_towers_in_a_chance_are_far_larger_than_a_key(opened):
    key = next(spot.box for spot in spots(opened.primitives) if spot.control == "card:red:4")
    opened.cards("red 4", "blue 4")
    towers = [spot.box for spot in spots(opened.primitives) if spot.control.startswith("tower:")]
    assert len(towers) == 2 and all(box.w * box.h > 6 * key.w * key.h for box in towers)


def test_eight_towers_of_eleven_are_questioned_despite_five_chance_points(evening):
    table = evening().start_pancake(hand=12, way="light")
    table.tap("tally")
    for seat, (towers, moves) in enumerate([(3, 2), (3, 2), (2, 1)], 1):
        table.tap(f"seat:{seat}", *["value:5"] * towers, *["moves:plus"] * moves)
    assert table.view.prompt.alert == "A round makes 11 towers. Are 3 missing?"
    assert table.view.prompt.buttons[-1].label == "Save anyway"


@pytest.mark.parametrize("seats", [3, 5])
def test_the_taps_that_following_is_said_to_cost_are_what_it_takes(evening, seats):
    table, taps = evening(), []
    table.seat(NAMES[:seats])
    table.tap("pancake", "next", "ok")
    table.type_number(8)
    counting, following = table.view.prompt.body.ways
    assert "Phones or a card reader share the tapping" in following.costs and "Live scores" in following.gives
    assert {counting.costs, counting.gives, following.costs, following.gives} <= set(table.texts())
    table.tap("start")
    touch = table.touch
    table.touch = lambda *at: (taps.append(at), touch(*at))
    table.play_through(simulate(GAME, seats, table.game.state.rules, 0))
    said = [int(re.search(r"\d+", way.costs)[0]) for way in (counting, following)]
    assert said[0] < said[1] == pytest.approx(len(taps) / 4, rel=0.2)
