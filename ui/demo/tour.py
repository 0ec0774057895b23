"""The demo's evening: a game of each kind from the home screen to the winner."""

from companion import kotatsu, pancake
from companion.simulate import simulate
from ui.demo.hands import Hands
from ui.demo.players import play_through, playing, type_number

NAMES = {
    "en": ("Aki", "Ben", "Chie", "ゆうと", "Grandma"),
    "ja": ("あき", "ベン", "千恵", "ゆうと", "おばあちゃん"),
}
# The demo's own box, which is not the real one.
HAND, ROUNDS, SUPPLY = 8, 2, 40
SEEDS = {"pancake": 38, "kotatsu": 166}


def tour(hands: Hands, names: tuple[str, ...]) -> None:
    for name in names:
        hands.table.store.add_player(name)
    hands.table.preferences.seating = {str(place): name for place, name in enumerate(names, 1)}
    hands.look("home")
    _pancake(hands)
    _kotatsu(hands)
    for page in ("history", "statistics"):
        hands.tap(page)
        hands.look(page)
        hands.tap("back")


def _pancake(hands: Hands) -> None:
    hands.tap("learn:pancake", *["next"] * 4)
    hands.look("how-to-play")
    hands.tap("back", "pancake")
    hands.look("seats")
    hands.tap("next")
    hands.look("pancake-deck")
    hands.tap("ok")
    type_number(hands, HAND)
    hands.tap("rounds")
    type_number(hands, ROUNDS)
    hands.look("pancake-rules")
    hands.tap("start")
    play = playing(hands)
    play_through(hands, simulate(pancake.GAME, len(play.seats), play.state.rules, SEEDS["pancake"]))
    hands.tap("correct")
    hands.look("pancake-tally")
    hands.tap("back", "menu")
    hands.look("menu")
    hands.tap("log")
    hands.look("log")
    hands.tap("back", "back", "next")
    hands.look("pancake-result")
    hands.tap("code")
    hands.look("take-it-home")
    hands.tap("back", "home")


def _kotatsu(hands: Hands) -> None:
    hands.tap("kotatsu", "next")
    type_number(hands, SUPPLY)
    hands.tap("carry")
    hands.look("kotatsu-rules")
    hands.tap("start")
    play = playing(hands)
    play_through(hands, simulate(kotatsu.GAME, len(play.seats), play.state.rules, SEEDS["kotatsu"]))
    _lying_flat(hands)
    hands.tap("next")
    hands.look("kotatsu-result")
    hands.tap("home")


def _lying_flat(hands: Hands) -> None:
    if not hands.table.preferences.flat:
        hands.tap("menu", "settings", "flat:true", "back", "back")
        hands.look("lying-flat")
        hands.tap("menu", "settings", "flat:false", "back", "back")
