"""A game of Pancake with phones off, or with eight and a TV. Each run is a process."""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from select import select
from time import perf_counter, sleep

from bench.playing import TimedUser  # It sets Kivy up, so it comes first.

# isort: split
from kivy.base import EventLoop
from kivy.graphics.opengl import glFinish

from bench.games import NAMES, played
from bench.stopwatch import PATIENCE_SECONDS, report, resident_megabytes
from companion import pancake
from companion.log import Log
from companion.pancake.events import Open, Play, Skip, Uncover
from ui.app.config import Phones
from ui.app.phones import PhoneService
from ui.flow.asks.answers import Enterer
from ui.flow.services.phones import join_link
from ui.flow.toolkit.timing import DOUBLE_TAP_SECONDS
from ui.games.pancake.players import PLAYERS

PAUSE_SECONDS = 0.05
"""Between taps, with and without phones. Nobody taps faster."""


class PausingUser(TimedUser):
    def touch(self, x: float, y: float) -> None:
        self.pause()
        super().touch(x, y)

    def pause(self) -> None:
        until = perf_counter() + PAUSE_SECONDS
        self.until(lambda: perf_counter() > until)

    def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self.watch.settle()
            sleep(0.002)


def by_touch(user: PausingUser, log: Log) -> list[float]:
    user.watch.to_frame.clear()
    PLAYERS.play_through(user, log.events)
    return user.watch.to_frame[:]


def by_phone(user: PausingUser, log: Log, service: PhoneService, crowd: subprocess.Popen[str]) -> list[float]:
    """The cards come from the phones, and the rest by touch."""
    times = []
    assert crowd.stdin and crowd.stdout
    taps, answers = crowd.stdin, crowd.stdout

    def when_it_was_sent() -> float:
        user.until(lambda: select([answers], [], [], 0)[0])
        return float(answers.readline())

    for index, event in enumerate(log.events):
        if index < len(user.game.match.log.events) and isinstance(event, Skip):
            continue
        if user.game.controller.on_scores():
            user.tap("next")
        is_first_lead = isinstance(event, Play) and getattr(log.states[index], "turn", None) is None
        if is_first_lead or not isinstance(event, Open | Play | Uncover):
            PLAYERS.enter(user, event)
            continue
        seat, tap = event.seat, partial(print, event.seat, file=taps, flush=True)
        user.wait(DOUBLE_TAP_SECONDS)
        tap("nothing")  # Its answer brings that phone's screen up to date, however busy the machine is.
        when_it_was_sent()
        user.pause()
        tap(f"card{seat}:{event.card.colour}:{event.card.value}")
        frames, give_up_at, is_asked = user.watch.frames, perf_counter() + PATIENCE_SECONDS, False
        while len(user.game.match.log.events) == index:
            assert perf_counter() < give_up_at, f"{event} was not entered"
            if not is_asked and (is_asked := user.game.controller.gate.is_held_up(Enterer("phone", seat))):
                when_it_was_sent()
                tap(f"another{seat}")  # The table entered the same card for this seat in the round before.
            elif service._arrived.is_triggered:
                EventLoop.idle()
            else:
                sleep(0.0001)  # As between two frames, the window's thread is asleep.
        glFinish()
        drawn = perf_counter()
        assert user.watch.frames > frames
        times.append((drawn - when_it_was_sent()) * 1000)
    return times


def main(way: str, data_dir: Path, seed: int) -> None:
    user, log = PausingUser(data_dir), played(pancake.GAME, seed)
    service = PhoneService(user.app, Phones(address="127.0.0.1", port=0), data_dir)
    access = user.table.phones
    access.switch(way == "on")
    if way != "absent":
        service.open()
    user.begin(log)
    if way != "on":
        report(touch=by_touch(user, log), megabytes=resident_megabytes())
        return user.app.close()
    user.until(lambda: access.serving.origins)
    assert access.serving.origins
    link = join_link(access.serving.origins()[0], access.code)
    command = [sys.executable, "-m", "bench.phone_crowd", link, str(len(NAMES))]
    crowd = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    try:
        user.until(lambda: len(access.serving.connected) == 9 and len(access.holds) == len(NAMES))
        touch = by_touch(user, log)
        user.begin(log)
        phone = by_phone(user, log, service, crowd)
        report(touch=touch, phone=phone, page=_first_page(link, user))
    finally:
        crowd.terminate()
    service.close()
    return user.app.close()


def _first_page(link: str, user: PausingUser) -> int:
    """The bytes of every file and of the first screen, compressed as a browser gets them."""
    from bench.simulated_phone import SimulatedPhone
    from ui.web.site import Site

    phone = SimulatedPhone(link, "ja")
    user.until(phone.read)
    for path in Site().resources:
        phone.fetch(path)
    phone.close()
    return phone.bytes_received


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
