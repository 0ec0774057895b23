"""Gives the phones their turns on the window's thread: never between a touch and its frame."""

import logging
from collections.abc import Callable
from pathlib import Path

from kivy.clock import Clock

from ui.app.config import Phones
from ui.i18n import _
from ui.web.hub import Hub
from ui.window.app import App


class PhoneTurns:
    def __init__(self, app: App, config: Phones, data_dir: Path | None) -> None:
        self._app = app
        # A trigger fires at the clock's next tick, which comes after the frame that is being made.
        self._arrived = Clock.create_trigger(self._on_arrived)
        self._stepped = Clock.create_trigger(self._on_stepped)
        self._unsent = Clock.create_trigger(self._on_unsent)
        self._retry = Clock.create_trigger(self._on_stepped)
        self.hub = Hub(app.table, config.address, config.port, data_dir, self._arrived)

    def after_step(self) -> None:
        self._stepped()

    def close(self) -> None:
        self.hub.close()
        for trigger in (self._arrived, self._stepped, self._unsent, self._retry):
            trigger.cancel()

    def _on_arrived(self, _elapsed: float) -> None:
        self._guarded(self.hub.take_in)
        self._app.step()

    def _on_stepped(self, _elapsed: float) -> None:
        if self._guarded(self.hub.follow):
            self._app.step()
        self._on_unsent(0)

    def _on_unsent(self, _elapsed: float) -> None:
        if self._guarded(self.hub.send_out):
            self._unsent()
        self._retry.cancel()
        if self.hub.retry_at is not None:
            self._retry.timeout = max(0, self.hub.retry_at - self._app.table.clock())
            self._retry()

    def _guarded(self, work: Callable[[], bool | None]) -> bool:
        try:
            return bool(work())
        except Exception:  # Phones are an extra: whatever goes wrong with them, the table plays on.
            logging.getLogger(__name__).exception("the phones were cut off")
            self.hub.fail(lambda: _("The server stopped. It will be started again."))
            return True
