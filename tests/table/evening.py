"""The real app on real SQLite and mock pins, with a clock that the test moves."""

import json
import shutil

from gpiozero.pins.mock import MockFactory, MockPWMPin

from companion import gamefile
from companion.store import Store
from hardware.rig import Rig
from hardware.signals import Tag
from hardware.wiring import Wiring
from tests.companion.games import ROOT
from ui import i18n
from ui.app.config import Config
from ui.demo import players
from ui.demo.hands import Hands, SimulatedClock
from ui.flow.machine import Machine
from ui.flow.table import Table
from ui.screens.primitives import Group, Text
from ui.window.app import App

NAMES = ("Aki", "Ben", "Chie", "ゆうと", "Grandma")


def example(name):
    """A game from tests/examples, and its result."""
    path = ROOT / "tests/examples" / f"{name}.json"
    return gamefile.read(path.read_bytes()), json.loads(path.with_suffix(".result.json").read_bytes())


def flattened(marks):
    for mark in marks:
        yield from flattened(mark.primitives) if isinstance(mark, Group) else [mark]


class Evening(Hands):
    def __init__(self, data_dir, *, pins=True, machine=None, **wiring):
        self.data_dir, self.wiring, self.pins = data_dir, Wiring(**wiring), pins
        self.machine = machine or Machine()
        self.sounds = []
        self._open(SimulatedClock())

    def _open(self, clock):
        self.factory = MockFactory(pin_class=MockPWMPin)
        table = Table(Store.open(self.data_dir), Config(self.wiring), clock, self.machine)
        table.resume()
        app = App(table, lambda wake: Rig(self.wiring, wake=wake, clock=clock, pin_factory=self.factory))
        play = app.rig.play
        app.rig.play = lambda cue: (self.sounds.append(cue), play(cue))
        super().__init__(app, clock)
        app.open()
        table.store.resumed()
        if self.pins:
            app.rig.open()
            app.step()
        self.wait(0.5)

    def close(self):
        self.app.close()
        i18n.speak("en")

    def restart(self):
        """Starts again from the files as they are this instant, as after a kill."""
        left_behind = self.data_dir.with_name(self.data_dir.name + "+")
        with self.table.store._database.lock:
            shutil.copytree(self.data_dir, left_behind, ignore=shutil.ignore_patterns("backups", "*-shm"))
        self.close()
        self.data_dir = left_behind
        self._open(self.clock)

    def pin(self, place, *, stay=False):
        return self.factory.pin((self.wiring.stay_pins if stay else self.wiring.leave_pins)[place - 1])

    def button(self, place, down, *, stay=False):
        if not self.pins:
            super().button(place, down, stay=stay)
        elif down != self.wiring.switches:
            self.pin(place, stay=stay).drive_low()
        else:
            self.pin(place, stay=stay).drive_high()

    def hold_up(self, uid, *, random=False):
        """A tag's arrival, for tests that are not about the reader itself."""
        self.table.signal(Tag(uid, self.clock(), random))
        self.app.step()

    @property
    def game(self):
        return players.playing(self)

    @property
    def events(self):
        return self.game.match.log.events

    @property
    def title(self):
        return self.view.prompt.title

    def texts(self):
        """Every text that is drawn, in the order drawn."""
        return [
            mark.text for mark in flattened(self.app.stage.primitives) if isinstance(mark, Text) and mark.text
        ]

    def after(self, text, count):
        texts = self.texts()
        return texts[texts.index(text) + 1 :][:count]

    def lit(self):
        return {place for place, pin in enumerate(self.wiring.lamp_pins, 1) if self.factory.pin(pin).state}

    def seat(self, names):
        for name in names:
            self.table.store.add_player(name)
        self.table.preferences.seating = {str(place): name for place, name in enumerate(names, 1)}

    def start_pancake(self, names=NAMES[:3], *, hand=6, rounds=4, way="start"):
        self.seat(names)
        self.tap("pancake", "next", "ok")
        players.type_number(self, hand)
        self.tap("rounds")
        players.type_number(self, rounds)
        self.tap(way)
        return self

    def start_kotatsu(self, names=NAMES[:3], *, supply=50, leftover="carry"):
        self.seat(names)
        self.tap("kotatsu", "next")
        players.type_number(self, supply)
        self.tap(leftover, "start")
        return self

    def cards(self, *cards):
        """`cards("red 5", "blue 2")` taps those keys."""
        self.tap(*("card:" + card.replace(" ", ":") for card in cards))

    def take_up(self, match):
        self.table.store.add([match])
        self.table.take_up(match)
        self.app.step()
        return self

    def pick_entry(self, number):
        self.tap("menu", "log")
        while f"entry:{number}" not in self.controls():
            self.tap("later")
        self.tap(f"entry:{number}")
