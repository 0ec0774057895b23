"""Simulated players of Kotatsu, who enter each event with as few taps as the screens allow."""

from typing import cast

from companion.kotatsu import GAME
from companion.kotatsu.events import Choose, KotatsuEvent, Offer, Reveal
from companion.simulate import simulate
from ui.games.kotatsu.pending import KotatsuGame
from ui.simulation.hands import Hands
from ui.simulation.players import SimulatedPlayers

# The demo's own box, which is not the real one.
SUPPLY, SEED = 40, 166


def enter(hands: Hands, event: KotatsuEvent) -> None:
    match event:
        case Offer():
            if cast("KotatsuGame", hands.game).state.lead is None:
                _pick_lead(hands, event.seat)
            hands.look("kotatsu-offer")
            _number(hands, "offer", event.oranges)
        case Choose():
            _choose(hands, event)
        case Reveal():
            _number(hands, "tile", event.value)


def _pick_lead(hands: Hands, seat: int) -> None:
    if place := hands.game.places().get(seat):
        hands.press(place)
    else:
        hands.tap(f"seat:{seat}")


def _number(hands: Hands, keys: str, number: int) -> None:
    while f"{keys}:more" in hands.controls() and f"{keys}:{number}" not in hands.controls():
        hands.tap(f"{keys}:more")
    if f"{keys}:{number}" in hands.controls():
        hands.tap(f"{keys}:{number}")
    else:
        hands.type_number(number)


def _choose(hands: Hands, event: Choose) -> None:
    game = cast("KotatsuGame", hands.game)
    places, in_secret = game.places(), "count" not in hands.controls()
    for seat in game.seats:
        if seat == game.seats[-1]:
            hands.look("kotatsu-choose")
        if seat in places:
            hands.press(places[seat], stay=in_secret and seat not in event.leavers)
        else:
            hands.tap(f"seat:{seat}", "secret:yes" if seat in event.leavers else "secret:no")
    if places and not in_secret:
        if not hands.view.prompt.beats:
            hands.tap("count")
        hands.wait(hands.view.prompt.beats[-1] - hands.clock.now)
        for down in (True, False):
            for seat in places.keys() & event.leavers:
                hands.button(places[seat], down)
            hands.wait(0.1)
        hands.look("kotatsu-beat", pause=False)
    while game.state.leavers is None:
        hands.wait(0.1)
    hands.look("kotatsu-reveal")


def _demo(hands: Hands) -> None:
    hands.tap("kotatsu", "next")
    hands.type_number(SUPPLY)
    hands.tap("carry")
    hands.look("kotatsu-rules")
    hands.tap("start")
    PLAYERS.play_through(hands, simulate(GAME, len(hands.game.seats), hands.game.state.rules, SEED))
    if not hands.table.preferences.flat:
        hands.tap("menu", "settings", "flat:true", "back", "back")
        hands.look("lying-flat")
        hands.tap("menu", "settings", "flat:false", "back", "back")
    hands.tap("look-back")
    if "earlier" in hands.controls():
        hands.tap("earlier")
    hands.look("kotatsu-look-back")
    hands.tap("back", "next")
    hands.look("kotatsu-result")
    hands.tap("home")


PLAYERS = SimulatedPlayers(enter, _demo)
