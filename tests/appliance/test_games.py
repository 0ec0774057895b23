"""A whole game of each kind. The screen is checked at every step: see twin.py."""

import json

from companion.kotatsu.events import Choose
from companion.pancake.events import Last, Play
from tests.appliance.pi import BUZZER_PIN
from tests.appliance.reader import PORT, UsbReader
from tests.flow.evening import example
from tests.hardware.bench import eventually
from ui.games.pancake.players import tap_card

LAMP_PINS = (27, 24, 12, 13, 21)


def stored_result(pi):
    return json.loads(pi.run("runuser -u pi -- companion export --last | companion score --json -"))


def shows_totals(players, totals):
    players.look("scores")
    return {str(total) for total in totals} <= set(players.texts())


def test_kotatsu_by_buttons(pi, players):
    match, result = example("kotatsu-four-players")
    players.start_kotatsu(4, supply=50)
    for event in match.log.events:
        if players.game.controller.on_scores():
            players.tap("next")
        if isinstance(event, Choose):
            players.choose_on_the_beat(event.leavers)
        else:
            players.enter(event)
    assert shows_totals(players, result["totals"])
    players.tap("next")
    players.look("result")
    assert result.items() <= stored_result(pi).items()
    pins = pi.pins()
    assert [pins[lamp].rises > 8 for lamp in LAMP_PINS] == [True, True, True, True, False]
    assert pins[BUZZER_PIN].rises > 100


def test_pancake_by_touch_and_then_by_tags_on_a_reader_that_comes_late(pi, players_at):
    """The same deal twice: each tag is taught by touch in the first round, and is enough in the second."""
    match, result = example("pancake-short")
    pi.configure(f'[reader]\nport = "{PORT}"\n')
    players, reader = players_at(pi), UsbReader(pi)
    players.start_pancake(hand=6, rounds=2)
    players.look("no-reader")

    def connect():
        reader.plug_in()
        players.reader.replug()
        eventually(lambda: players.rig.status.reader == "ready")

    def play_round(teaching):
        for number, event in enumerate(match.log.events):
            if not hasattr(event, "card"):
                players.enter(event)
                continue
            entered = len(players.events)
            if f"seat:{event.seat}" in players.controls():
                players.press(event.seat) if isinstance(event, Play) else players.tap(f"seat:{event.seat}")
            uid = f"04A1B2C3D4E5{number:02X}"
            players.catch_up()
            reader.lay(uid)
            players.hold_up(uid)
            if teaching:
                tap_card(players, event.card)
            if isinstance(event, Last) and len(players.events) == entered:
                players.tap(f"onto:{event.seat}:{event.tower}")
            if number % 8 == 4:
                players.look("playing")

    connect()
    play_round(teaching=True)
    assert shows_totals(players, result["totals"])
    reader.unplug()
    players.reader.unplug()
    players.tap("next")
    eventually(lambda: players.rig.status.reader == "lost")
    players.look("unplugged")
    connect()
    play_round(teaching=False)

    totals = [2 * total for total in result["totals"]]
    assert shows_totals(players, totals)
    players.tap("next")
    players.look("result")
    stored = stored_result(pi)
    assert (stored["finished"], stored["totals"], stored["rounds"]) == (True, totals, 2 * result["rounds"])
