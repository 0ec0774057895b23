"""Paints screens unseen before a tap needs them, since a word is slowest the first time that it is shown."""

from collections.abc import Iterator
from itertools import chain

from kivy.clock import Clock

from ui.flow.faults import FAULT_LOG
from ui.flow.game.rehearsal import UnseenScreen, made_up_screens
from ui.i18n import spoken
from ui.window.app import App
from ui.window.atlas import AtlasFull


class Rehearsal:
    """One screen in each turn of the loop, so that an early tap waits for one at most."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._done: set[object] = set()
        self._screens: Iterator[UnseenScreen] = iter(())
        self._finished: object = None
        """The state of the latest game whose result has been prepared."""
        self._next_turn = Clock.create_trigger(self._on_turn)
        app.after_step.append(self.follow)

    def follow(self) -> None:
        """The window keeps what it has painted, so one made-up game is enough for each kind and language."""
        table = self._app.table
        if not (game := table.game):
            return
        if (kind := (game.game_ui.game.name, spoken())) not in self._done:
            self._done.add(kind)
            self._screens = made_up_screens(game, table.store)
            self._next_turn()
        if game.state.finished and game.state is not self._finished:
            self._finished = game.state
            self._screens = chain(self._coming(), self._screens)
            self._next_turn()

    def _coming(self) -> Iterator[UnseenScreen]:
        if prompt := self._app.table.pages.bottom.coming_prompt():
            yield prompt, ()

    def paint_next(self) -> bool:
        """Says whether there was one."""
        try:
            if screen := next(self._screens, None):
                self._app.stage.prepare(*screen)
            return bool(screen)
        except AtlasFull:
            return False
        except Exception:
            FAULT_LOG.exception("an unseen screen would not paint")
            return False

    def _on_turn(self, _elapsed: float) -> None:
        if self.paint_next():
            self._next_turn()
