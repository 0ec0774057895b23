"""The whole table: commands and time in, a view out. No page knows it."""

import logging
from collections.abc import Callable, Iterator
from functools import partial
from random import randrange
from typing import TypeVar

from companion.errors import Refused
from companion.log import IllegalEvent
from companion.store import Store
from hardware.signals import Edge, InputChange, Tag
from ui.flow.commands import Command, Outcome, Tap, TypeText
from ui.flow.context import GameContext
from ui.flow.dimmer import Dimmer
from ui.flow.faults import FAULT_LOG, Faults, Timed, input_went_wrong
from ui.flow.game.live_game import LiveGame
from ui.flow.game.page import EntryPage
from ui.flow.game.seat_requests import with_seat_requests
from ui.flow.header import Header
from ui.flow.launcher import Launcher
from ui.flow.services.background import Background
from ui.flow.services.wifi import Wifi
from ui.flow.toolkit.controls import Action, Controls, TapRefused
from ui.flow.toolkit.dialogs import Dialog
from ui.flow.toolkit.guard import ArmedControls
from ui.flow.toolkit.timing import NEW_CONTROL_SECONDS, UNDER_A_FINGER_SECONDS
from ui.flow.toolkit.views import View
from ui.i18n import Phrase, _, reason

T = TypeVar("T")
_IGNORED = Outcome(counted=False)


def _storage_title() -> str:
    return _("About your saved games")


class Table:
    def __init__(
        self,
        context: GameContext,
        store: Store,
        launcher: Launcher,
        header: Header,
        dimmer: Dimmer,
        background: Background,
        wifi: Wifi | None,
    ) -> None:
        self.context, self.store, self.launcher = context, store, launcher
        self.pages, self.feedback, self.preferences = context.pages, context.feedback, context.preferences
        self.devices, self.clock = context.devices, context.clock
        self.phones, self.background, self.wifi = context.phones, background, wifi
        self.revision = randrange(2**48)
        """Rises whenever a control takes a new meaning. No tap from before a restart names one of these."""
        self.faults = Faults(self.pages, launcher, self.feedback)
        self._header, self._dimmer = header, dimmer
        self._armed = ArmedControls()
        self._was_touched = True
        """Whether what comes up next is the doing of the finger at the table."""
        self._touched_at = 0.0
        self._viewers: dict[int, tuple[ArmedControls, Callable[[Controls], object]]] = {}

    @property
    def game(self) -> LiveGame | None:
        return self.launcher.game

    def resume(self) -> None:
        """Goes straight back to the game that was being played, if there was one."""
        if not (match := self.store.resume()):
            return
        home = self.pages.bottom
        try:
            self.launcher.show(match)
        except Exception:  # Whatever the cause, the next start would meet it again.
            logging.getLogger(__name__).exception("game %s would not show", match.id)
            self.pages.start_over(home)
            self.store.set_aside(match)
            self.tell(_storage_title, lambda: _("The last game would not resume, so it has been set aside."))

    def tell(self, title: Phrase, text: Phrase) -> None:
        self.pages.open(Dialog(self.pages, title, text))

    # Input

    def handle(self, command: Command) -> Outcome:
        if isinstance(command, Edge) and not self.devices.note(command):
            return _IGNORED
        self._dimmer.note_activity(self.clock())
        self.faults.on_input()
        self.phones.are_back = False
        match command:
            case Tap(viewer=None):
                outcome = self._tap(command)
            case Tap():
                return self._viewer_tap(command)  # A refusal is for that screen, and not the table's.
            case TypeText(text):
                outcome = self._do(partial(self.pages.top.on_text, text))
            case Edge():
                outcome = self._edge(command)
            case InputChange():
                outcome = self._do(partial(self.pages.top.on_input, command))
            case Tag():
                outcome = self._tag(command)
        if outcome.refusal is input_went_wrong:
            self.faults.close_pages()
        return self._announce(outcome)

    def tick(self, now: float) -> None:
        """Every command from before `now` must have been handled."""
        self._announce(self._do(self.background.finish))
        for part in self._timed():
            try:
                self._announce(self._attempt(partial(part.tick, now)))
            except Exception:
                self.faults.after_timing(part)
        self._dimmer.tick(now, in_a_game=self._in_a_game())
        while self.store.notices:
            notice = self.store.notices.pop(0)
            self.tell(_storage_title, partial(_, notice.template, **notice.values))

    def due(self) -> float | None:
        """When `tick` next has something to do."""
        times = [self.background.due(), self._dimmer.due(in_a_game=self._in_a_game())]
        for part in self._timed():
            try:
                times.append(part.due())
            except Exception:
                self.faults.after_timing(part)
                return self.clock()
        return min((time for time in times if time is not None), default=None)

    def _timed(self) -> Iterator[Timed]:
        """Each is looked up only as its turn comes, since the one before may have changed the pages."""
        for find in (lambda: self.wifi, lambda: self.pages.top, lambda: self.game):
            if (part := find()) and not self.faults.is_stalled(part):
                yield part

    # Output

    def view(self, controls: Controls) -> View:
        prompt = self.pages.top.prompt(controls)
        if self.feedback.remark and not prompt.must_reply:
            prompt = prompt._replace(alert=self.feedback.remark())
        elif self.game:
            prompt = with_seat_requests(prompt, self.game, controls)
        left, right = self._header.controls(controls, prompt)
        signs, chosen = self._header.signs(), self.preferences
        return View(
            prompt, left, right, signs, chosen.flipped, self._dimmer.dimmed, chosen.flat, chosen.large_print
        )

    def present(self) -> View:
        """The view that is about to be shown, with its controls armed."""
        # A finger may be on its way to what was there, and nothing has warned it of the change.
        unforeseen = self.pages.top.changes_the_game and not self._was_touched
        since = self.clock() + (UNDER_A_FINGER_SECONDS - NEW_CONTROL_SECONDS if unforeseen else 0)
        self._was_touched = False
        try:
            return self._arm(self._armed, (self.pages.top, self.preferences.flipped), self.view, since)
        except Exception:
            self.faults.after_showing()
        return self.present()

    def present_to(self, viewer: int, build: Callable[[Controls], T]) -> T:
        """The same for a browser tab, whatever `build` makes of it."""
        armed = self._viewers[viewer][0] if viewer in self._viewers else ArmedControls()
        self._viewers[viewer] = armed, build
        return self._arm(armed, self.pages.bottom, build, self.clock())

    def takes_taps_from(self, control: str) -> float:
        return (self._armed.since(control) or 0) + NEW_CONTROL_SECONDS

    def _arm(self, armed: ArmedControls, context: object, build: Callable[[Controls], T], since: float) -> T:
        controls = Controls()
        built = build(controls)
        self.revision += armed.arm(controls, context, since, self.revision + 1)
        return built

    def _tap(self, tap: Tap) -> Outcome:
        now = self.clock()
        could_enter = tap.same_place and self.pages.top.changes_the_game
        doubled_within = UNDER_A_FINGER_SECONDS if could_enter else NEW_CONTROL_SECONDS
        just_moved_there = tap.same_place and self._touched_at > now - doubled_within
        action = self._armed.action(tap, now - NEW_CONTROL_SECONDS)
        if not action or just_moved_there or self._dimmer.is_waking(now) or self._is_from_another_run(tap):
            return _IGNORED
        self.feedback.forget_remark()
        self._was_touched, self._touched_at = True, now
        return self._do(action)

    def _viewer_tap(self, tap: Tap) -> Outcome:
        if tap.viewer not in self._viewers or self._is_from_another_run(tap):
            return _IGNORED
        armed, build = self._viewers[tap.viewer]
        self.present_to(tap.viewer, build)  # Its screen may lag behind the game.
        action = armed.action(tap, self.clock() - NEW_CONTROL_SECONDS)
        return self._do(action) if action else _IGNORED

    def _is_from_another_run(self, tap: Tap) -> bool:
        return tap.revision is not None and tap.revision > self.revision

    def _edge(self, edge: Edge) -> Outcome:
        page, game = self.pages.top, self.game
        if page.takes_buttons:
            return self._do(partial(page.on_edge, edge))
        is_typing = edge.keyboard and page.takes_text
        return self._do(partial(game.on_edge, edge)) if game and not is_typing else _IGNORED

    def _tag(self, tag: Tag) -> Outcome:
        self.feedback.forget_remark()
        taker = self.pages.top if self.pages.top.takes_tags else self.game
        return self._do(partial(taker.on_tag, tag)) if taker else _IGNORED

    def _do(self, action: Action) -> Outcome:
        try:
            return self._attempt(action)
        except Exception:
            FAULT_LOG.exception("an action failed")
            return Outcome(False, input_went_wrong)

    def _attempt(self, action: Action) -> Outcome:
        try:
            action()
        except TapRefused as refused:
            return Outcome(False, refused.why)
        except (Refused, IllegalEvent) as error:
            refusal = error.reason if isinstance(error, IllegalEvent) else error
            return Outcome(False, partial(reason, refusal, self._names()))
        return Outcome(counted=True)

    def _names(self) -> tuple[str, ...]:
        pages = [page for page in self.pages if isinstance(page, EntryPage)]
        return pages[-1].controller.game.match.players if pages else ()

    def _announce(self, outcome: Outcome) -> Outcome:
        if outcome.refusal:
            self.feedback.refuse(outcome.refusal)
        return outcome

    def _in_a_game(self) -> bool:
        return self.game is not None and not self.game.state.finished
