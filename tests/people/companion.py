"""The real app with no window, sockets or wires, and the devices through which people see and use it."""

import shutil

from companion.store import Store
from hardware.rig import Rig
from hardware.signals import Edge, Status, Tag
from tests.people.sight import PhoneSight, TableSight
from ui.app.assembly import make_table
from ui.app.config import Config
from ui.flow.loop import TableLoop
from ui.flow.services.machine import Machine
from ui.screens.frame import screen
from ui.screens.primitives import spot_at
from ui.screens.touch import Touches
from ui.simulation.user import SHEET
from ui.web.messages import Asked, Joined, PhoneTap
from ui.web.viewers import Viewers

LONGEST_OWN_DELAY = 20
"""Whatever the companion has due later than this, such as dimming, is nothing that people wait for."""


class _UnwiredRig(Rig):
    """Buttons and tags arrive as clean signals, so that there is no thread and a seed plays the same."""

    def send(self, signal):
        self._enqueue(signal)


class _WatchedViewers(Viewers):
    def screen_of(self, viewer):
        """Only a screen that somebody looks at is built. None if it has not changed."""
        self.note_change()
        self._behind = [viewer]
        return (relay := self.update_next()) and bytes(relay.message)


class Companion:
    def __init__(self, room, wiring, status, folder=None):
        """With no folder nothing is on disk, so there can be no power cut."""
        self.room, self._wiring, self._status, self._folder = room, wiring, status, folder
        self.after_step = lambda: None
        self.steps, self.view, self.phones = 0, None, []
        self._open()

    def _open(self):
        store, clock = Store.open(self._folder) if self._folder else Store.in_memory(), self.room.clock
        self.table = make_table(store, Config(self._wiring), clock, Machine())
        self.table.resume()
        self.rig = _UnwiredRig(self._wiring, clock=clock)
        self.rig.status = Status(**self._status)
        self.loop, self.touches = TableLoop(self.table, self.rig), Touches(self.table)
        self.viewers = _WatchedViewers(self.table)
        self.step()
        store.resumed()

    def close(self):
        self.loop.close()

    def cut_the_power(self):
        """It starts again from the files as they are this instant."""
        left_behind = self._folder.with_name(self._folder.name + "+")
        with self.table.store._database.lock:
            shutil.copytree(self._folder, left_behind, ignore=shutil.ignore_patterns("backups", "*-shm"))
        self.close()
        self._folder = left_behind
        self._open()
        for phone in self.phones:
            phone.connect()

    def step(self, *, stirs=False):
        view, self.steps = self.loop.step(), self.steps + 1
        self._due = self.loop.due()
        if view != self.view or stirs:
            self.view = view if view != self.view else self.view
            self.room.stir()
        self.after_step()

    def due(self):
        return self._due

    def is_busy(self):
        return self._due is not None and self._due < self.room.clock.now + LONGEST_OWN_DELAY

    def press(self, place, role="leave"):
        for down in (True, False):
            self.rig.send(Edge(place, role, down, self.room.clock.now))
            self.step()
            self.room.clock.now += 0.08 * down

    def hold_up(self, uid):
        self.rig.send(Tag(uid, self.room.clock.now, False))
        self.step()

    def note_who_is_here(self):
        """As the server's hub does."""
        access = self.table.phones
        access.serving = access.serving._replace(connected=self.viewers.phones)
        access.note_seen(self.table.game.match.id)


class Touchscreen:
    def __init__(self, companion, language):
        self._companion, self._language = companion, language
        self._view = self._sight = None

    def look(self):
        if (view := self._companion.view) is not self._view:
            self._view, self._sight = view, TableSight(list(screen(view, SHEET)), self._language)
        return self._sight

    def tap(self, seen, control):
        """The finger lands where that control was seen, on whatever is there by now."""
        self._companion.touches.touch(spot_at(seen.controls[control].centre, self.look().primitives))
        self._companion.step(stirs=True)


class Phone:
    def __init__(self, companion, seat, language):
        self._companion, self._seat, self._language = companion, seat, language
        self._id, self._taps, self._sight, self._steps = f"phone {seat}", 0, None, None
        companion.phones.append(self)
        self.connect()

    def connect(self):
        companion = self._companion
        companion.viewers.take(Joined(self._id, self._id, self._language, companion.table.phones.code))
        companion.note_who_is_here()
        self._steps = None

    def look(self):
        if self._steps != self._companion.steps:
            self._steps = self._companion.steps
            if sent := self._companion.viewers.screen_of(self._id):
                self._sight = PhoneSight(sent, self._seat, self._language)
        return self._sight

    def tap(self, seen, control):
        """The tap names the screen that was seen, as the page's taps do."""
        self._taps += 1
        tap = PhoneTap(self._taps, seen.controls[control], seen.revision)
        self._companion.viewers.take(Asked(self._id, tap))
        self._companion.step(stirs=True)
