"""The whole table: input and time in; what to show, light and sound out."""

import logging
from collections.abc import Callable
from functools import partial
from math import inf

from companion.errors import Refused
from companion.log import IllegalEvent
from companion.match import Match
from companion.store import Store
from hardware.signals import Cue, Edge, Role, Signal, Status, Tag
from ui import i18n
from ui.app.config import Config
from ui.flow.controls import Action, Controls
from ui.flow.dialogs import Dialog
from ui.flow.guide import Help
from ui.flow.home import Home
from ui.flow.machine import Machine
from ui.flow.menu import Menu
from ui.flow.page import Page
from ui.flow.play import Play
from ui.flow.preferences import Preferences
from ui.flow.views import Control, Prompt, Sign, View
from ui.i18n import Phrase, _, reason

# A table may talk for a long while between two taps of a game.
PATIENCE_IN_A_GAME = 6
STUCK_SECONDS = 5.0
SETTLING_SECONDS = 0.1


def _storage_title() -> str:
    return _("About your saved games")


class Table:
    def __init__(self, store: Store, config: Config, clock: Callable[[], float], machine: Machine) -> None:
        self.store = store
        self.wiring = config.wiring
        self.clock = clock
        self.machine = machine
        self.status = Status()
        self.preferences = Preferences(store)
        self.controls = Controls(clock)
        self.held: dict[tuple[int, Role], float] = {}
        """Each button that is down, and since when."""
        self.cues: list[Cue] = []
        """Sounds to be played, for whoever plays them to take away."""
        self.pages: list[Page] = [Home(self)]
        self._dim_after = config.display.dim_after_minutes * 60
        self._last_input = clock()
        self._dimmed = False
        self._pins_opened = inf
        self._remark: Phrase | None = None
        i18n.speak(self.preferences.language)

    def resume(self) -> None:
        """Goes straight back to the game that was being played, if there was one."""
        if not (match := self.store.resume()):
            return
        try:
            self.take_up(match)
            self.view()
        except Exception:  # Whatever the cause, the next start would meet it again.
            logging.getLogger(__name__).exception("game %s would not show", match.id)
            self.pages = [Home(self)]
            self.store.set_aside(match)
            self.tell(_storage_title, lambda: _("The last game would not resume, so it has been set aside."))

    # For pages

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def play(self) -> Play | None:
        return self.pages[0] if isinstance(self.pages[0], Play) else None

    def open(self, page: Page) -> None:
        self.page.on_covered()
        self.pages.append(page)

    def back(self) -> None:
        self.pages.pop()

    def back_to(self, page: Page) -> None:
        del self.pages[self.pages.index(page) + 1 :]

    def take_up(self, match: Match) -> None:
        self._leave_game()
        self.pages = [Play(self, match)]

    def go_home(self) -> None:
        self._leave_game()
        self.pages = [Home(self)]

    def say(self, remark: Phrase) -> None:
        """Shows a line in the header until the next thing happens."""
        self._remark = remark

    def forget_remark(self) -> None:
        self._remark = None

    def refuse(self, why: Phrase) -> None:
        self.say(why)
        self.cue("refuse")

    def tell(self, title: Phrase, text: Phrase) -> None:
        self.open(Dialog(self, title, text))

    def cue(self, cue: Cue) -> None:
        if self.preferences.sound:
            self.cues.append(cue)

    def speak(self, language: str) -> None:
        self.preferences.language = language
        i18n.speak(language)

    def flip(self) -> None:
        self.preferences.flipped = not self.preferences.flipped

    def is_stuck(self, place: int) -> bool:
        return any(
            at == place and since + STUCK_SECONDS <= self.clock() for (at, _), since in self.held.items()
        )

    def next_stuck(self) -> float | None:
        """When a button that is down now will count as stuck."""
        times = (since + STUCK_SECONDS for since in self.held.values())
        return min((time for time in times if time > self.clock()), default=None)

    # Input

    def tap(self, control: str | None) -> None:
        """A touch, on a control or beside them all. One that wakes the screen does nothing else."""
        was_dimmed = self._dimmed
        self._stir()
        if control and not was_dimmed and (action := self.controls.action(control)):
            self._remark = None
            self._do(action)

    def put_status(self, status: Status) -> None:
        if status.pins and not self.status.pins:
            self._pins_opened = self.clock()
        self.status = status

    def signal(self, signal: Signal) -> None:
        if isinstance(signal, Edge):
            if signal.down:
                self.held[signal.place, signal.role] = signal.at
            else:
                self.held.pop((signal.place, signal.role), None)
            # A button that is already down when the pins open, stuck or a switch with no piece, is no press.
            if signal.keyboard or signal.at > self._pins_opened + SETTLING_SECONDS:
                self._stir()
                self._do(partial(self.page.on_edge, signal))
        elif isinstance(signal, Tag):
            self._stir()
            self._remark = None
            self._do(partial(self.page.on_tag, signal))

    def type(self, text: str) -> None:
        self._stir()
        self._do(partial(self.page.on_text, text))

    def tick(self, now: float) -> None:
        """Every signal from before `now` must have been passed in."""
        self._do(partial(self.page.tick, now))
        if (dim_at := self._dim_at()) is not None and now >= dim_at:
            self._dimmed = True
        while self.store.notices:
            notice = self.store.notices.pop()
            self.tell(_storage_title, partial(_, notice.template, **notice.values))

    def due(self) -> float | None:
        """When `tick` next has something to do."""
        return min((time for time in (self.page.due(), self._dim_at()) if time is not None), default=None)

    # Output

    def view(self) -> View:
        page, flat = self.page, self.preferences.flat
        self.controls.begin((page, self.preferences.flipped))
        prompt = page.prompt()
        if self._remark:
            prompt = prompt._replace(alert=self._remark())
        menu = self.controls.add("menu", self._open_menu, icon="menu")
        right = [
            *([self.controls.add("flip", self.flip, icon="turn")] if flat else []),
            *self._help(prompt),
            *page.corner(),
        ]
        if len(self.pages) == 1:
            left = menu
        else:
            # On the left, so that one tap too many opens the menu instead of undoing a card.
            left = self.controls.add("back", self.back, icon="back")
            right += [] if isinstance(page, Menu) else [menu]
        return View(prompt, left, tuple(right), self._signs(), self.preferences.flipped, self._dimmed)

    def _help(self, prompt: Prompt) -> list[Control]:
        page = self.page
        return [self.controls.add("help", lambda: self.open(Help(self, page)), "?")] if prompt.help else []

    def _signs(self) -> tuple[Sign, ...]:
        signs = [Sign("", _("Not saved"), good=False)] if self.store.unsaved else []
        if self.status.reader != "none":
            lost = self.status.reader == "lost"
            signs.append(Sign("waves", _("No reader") if lost else "", self.status.reader == "ready"))
        return tuple(signs)

    def _open_menu(self) -> None:
        # The menu can change the game, so nothing half-done about the game may wait beneath it.
        keep = 1 if self.play else next((n for n, p in enumerate(self.pages) if isinstance(p, Menu)), None)
        self.pages = self.pages[:keep]
        self.open(Menu(self))

    def _do(self, action: Action) -> None:
        try:
            action()
        except (Refused, IllegalEvent) as error:
            refusal = error.reason if isinstance(error, IllegalEvent) else error
            self.refuse(partial(reason, refusal, self.play.match.players if self.play else ()))

    def _leave_game(self) -> None:
        if self.play:
            self.play.leave()

    def _stir(self) -> None:
        self._last_input, self._dimmed = self.clock(), False

    def _dim_at(self) -> float | None:
        if self._dimmed or not self._dim_after:
            return None
        playing = self.play and not self.play.state.finished
        return self._last_input + self._dim_after * (PATIENCE_IN_A_GAME if playing else 1)
