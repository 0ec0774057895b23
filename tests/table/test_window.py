"""What only the real window can show."""

import json
import subprocess
from urllib.parse import parse_qs, urlsplit

from kivy.base import EventLoop
from kivy.core.window import Window

from tests.companion.games import simulated
from tests.flow.evening import NAMES
from ui.screens.primitives import Group


def test_the_qr_code_on_the_screen_decodes_to_the_play(evening, tmp_path):
    match = simulated("kotatsu", seats=5)
    match.players = ("Christabella", "Zoë & <Ben>", "おばあちゃん", "ゆうと", "Maximilianus")
    table = evening().take_up(match)
    table.tap("next", "code", "bg-stats")
    table.screenshot(tmp_path / "code.png")
    url = subprocess.run(
        ["zbarimg", "-q", "--raw", tmp_path / "code.png"], capture_output=True, text=True
    ).stdout
    play = json.loads(parse_qs(urlsplit(url.strip()).query)["data"][0])
    scores = [(player["name"], player["score"]) for player in play["players"]]
    assert scores == list(zip(match.players, match.log.state.totals, strict=True))


def test_lying_flat_turns_each_panel_to_its_player_however_the_screen_is_turned(evening):
    def turns():
        groups = (
            primitive
            for primitive in table.primitives
            if isinstance(primitive, Group) and primitive.about != (0, 0)
        )
        return [group.quarters for group in groups]

    table = evening().start_kotatsu(NAMES)
    table.tap("offer:3", "menu", "settings", "flat:true", "back", "back")
    assert turns() == [0, 1, 2, 2, 3]
    x, y = table.position("menu")
    table.tap("flip")
    assert table.position("menu") == (800 - x, 480 - y)
    assert turns() == [2, 3, 0, 0, 1]
    table.tap("menu")
    assert table.title == "Menu"


def test_an_idle_screen_does_not_redraw(evening):
    table = evening().start_pancake()
    table.cards("red 1", "red 2", "red 3", "blue 4", "blue 5", "blue 6")
    table.wait(2)
    for _ in range(3):
        EventLoop.idle()
    table.wait(60)
    assert not Window.canvas.needs_redraw
