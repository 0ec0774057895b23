"""The open screens: what each may do, and what each is sent. It runs on the table's thread."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import msgspec

from companion import gamefile
from ui import i18n
from ui.flow.commands import Tap
from ui.flow.faults import FAULT_LOG
from ui.flow.game.gate import MOVED_ON
from ui.flow.table import Table
from ui.flow.toolkit.blocks import Overview, Words
from ui.flow.toolkit.controls import Controls
from ui.i18n import Phrase, _
from ui.web.messages import Asked, Download, Fetch, FromViewer, Gone, Joined, PhoneTap, Relay, SendFile, Shown
from ui.web.own_view import OwnView, own_view
from ui.web.shared_view import SharedView, file_stem, shared_view

VIEWERS_REMEMBERED = 64


@dataclass
class Viewer:
    key: int
    """Under which the table arms its controls."""
    phone: str
    first_revision: int
    language: str = ""
    connected: bool = False
    done: int = 0
    counted_at: int = -1
    """The revision that its latest tap to count was meant for."""
    refusal: Phrase | None = None
    refused_in: range = range(0)
    """The revisions that did not yet show its latest refusal."""
    awaits_answer: bool = False
    sent: tuple[bytes, bytes] = (b"", b"")


class Viewers:
    def __init__(self, table: Table) -> None:
        self._table, self._access = table, table.phones
        self._viewers: dict[str, Viewer] = {}
        self._behind: list[str] = []
        self._shared: dict[str, bytes] = {}
        self._failing: set[str] = set()
        """The parts that could not be made last time, so that a lasting fault is logged once."""

    @property
    def phones(self) -> tuple[str, ...]:
        return tuple(sorted(viewer.phone for viewer in self._viewers.values() if viewer.connected))

    @property
    def any_behind(self) -> bool:
        return bool(self._behind)

    def take(self, message: FromViewer) -> SendFile | None:
        if isinstance(message, Joined) and message.code == self._access.code:
            self._join(message)
        viewer = self._viewers.get(message.viewer)
        if not (viewer and viewer.connected):
            return None
        match message:
            case Gone():
                viewer.connected = False
            case Asked(request=Fetch(kind)):
                return SendFile(message.viewer, self._game_file() if kind == "game" else None)
            case Asked(request=PhoneTap() as tap):
                viewer.awaits_answer = True
                self._tap(viewer, tap)
        return None

    def disconnect_all(self) -> None:
        for viewer in self._viewers.values():
            viewer.connected = False

    def note_change(self) -> None:
        """Those who have waited longest stay in front, so that steady change starves nobody."""
        self._shared.clear()
        self._behind += [
            id for id, viewer in self._viewers.items() if viewer.connected and id not in self._behind
        ]
        self._behind.sort(key=lambda id: not self._viewers[id].awaits_answer)

    def update_next(self) -> Relay | None:
        """The screen of one that is behind, unless it has not changed."""
        id = self._behind.pop(0)
        viewer, revision = self._viewers[id], self._table.revision
        if not viewer.connected:
            return None
        own = self._table.present_to(viewer.key, partial(self._own_view, viewer))
        parts = self._shared_view(viewer.language), own
        if parts == viewer.sent and revision == self._table.revision and not viewer.awaits_answer:
            return None
        answers, viewer.awaits_answer, viewer.sent = viewer.awaits_answer, False, parts
        shown = Shown(self._table.revision, viewer.done, *map(msgspec.Raw, parts))
        return Relay(id, msgspec.Raw(msgspec.json.encode(shown)), answers)

    def _join(self, joined: Joined) -> None:
        viewer = self._viewers.pop(joined.viewer, None) or Viewer(
            self._free_key(), joined.phone, self._table.revision
        )
        viewer.language, viewer.connected, viewer.awaits_answer = joined.language, True, True
        self._viewers[joined.viewer] = viewer

    def _free_key(self) -> int:
        if len(self._viewers) < VIEWERS_REMEMBERED:
            return len(self._viewers)
        oldest = next(id for id, viewer in self._viewers.items() if not viewer.connected)
        self._behind = [id for id in self._behind if id != oldest]
        key = self._viewers.pop(oldest).key
        # With no controls now, all will be new, and no tap from before can count.
        self._table.present_to(key, lambda controls: None)
        return key

    def _tap(self, viewer: Viewer, tap: PhoneTap) -> None:
        if tap.number <= viewer.done:
            return
        viewer.done = tap.number
        if viewer.refusal and tap.revision in viewer.refused_in:
            return  # It may be the rest of a number whose first digit did not count.
        # What an ask is about may be in the words that the phone was sent.
        with i18n.speaking(viewer.language):
            outcome = self._table.handle(Tap(tap.control, viewer.key, tap.revision))
        viewer.refusal = outcome.refusal
        if outcome.counted:
            viewer.counted_at = tap.revision
        elif not viewer.first_revision <= tap.revision <= self._table.revision:
            # It may have counted before a restart, with only the answer lost.
            viewer.refusal = lambda: _("The table has restarted. Check whether your last tap went in")
        elif not outcome.refusal and tap.revision > viewer.counted_at:  # Not the second half of a double tap.
            viewer.refusal = partial(_, MOVED_ON)
        if viewer.refusal:
            self._table.revision += 1
            viewer.refused_in = range(viewer.first_revision, self._table.revision)

    def _game_file(self) -> Download:
        """Not before the end, since it holds every covered card."""
        if not (match := self._table.launcher.last_finished):
            return Download("", "")
        try:
            return Download(f"{file_stem(match)}.json", gamefile.write(match))
        except Exception:
            FAULT_LOG.exception("the game file could not be made")
            return Download("", "")

    def _shared_view(self, language: str) -> bytes:
        def build() -> SharedView:
            return shared_view(self._table.game, self._table.launcher.last_finished)

        def instead() -> SharedView:
            return SharedView(
                Overview(_("This screen went wrong"), _("Follow the game on the table's screen"))
            )

        if language not in self._shared:
            with i18n.speaking(language):
                self._shared[language] = self._encoded(f"the shared view in {language}", build, instead)
        return self._shared[language]

    def _own_view(self, viewer: Viewer, controls: Controls) -> bytes:
        def build() -> OwnView:
            view = own_view(game, viewer.phone, controls) if (game := self._table.game) else OwnView()
            view.refusal = viewer.refusal() if viewer.refusal else ""
            return view

        def instead() -> OwnView:
            return OwnView(
                seats=[Words(_("Something went wrong. Use the table's screen for now"), style="alert")]
            )

        with i18n.speaking(viewer.language):
            return self._encoded(f"the view of viewer {viewer.key}", build, instead)

    def _encoded(self, part: str, build: Callable[[], object], instead: Callable[[], object]) -> bytes:
        """A fault costs only this part of a screen, and only until the game has moved past it."""
        try:
            encoded = msgspec.json.encode(build())
        except Exception:
            if part not in self._failing:
                FAULT_LOG.exception("%s could not be made", part)
            self._failing.add(part)
            return msgspec.json.encode(instead())
        self._failing.discard(part)
        return encoded
