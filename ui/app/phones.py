"""Loads what phones need only once they are turned on."""

from collections.abc import Callable
from pathlib import Path

from ui.app.config import Phones
from ui.window.app import App


class PhoneService:
    def __init__(self, app: App, config: Phones, data_dir: Path | None) -> None:
        self._app, self._config, self._data_dir = app, config, data_dir
        self.start_now: Callable[[], object] = lambda: None
        """For those who cannot wait for the window's next frame."""
        self.close: Callable[[], None] = lambda: None
        self._after_step: Callable[[], None] = self._load_when_on

    def open(self) -> None:
        self._app.after_step.append(lambda: self._after_step())
        self._after_step()

    def _load_when_on(self) -> None:
        if self._app.table.phones.on:
            from ui.app.phone_turns import PhoneTurns

            self.turns = PhoneTurns(self._app, self._config, self._data_dir)
            self._after_step, self.close = self.turns.after_step, self.turns.close
            self.start_now = self.turns.hub.follow
            self._after_step()
