"""An evening at the real window, with phones on. The test's thread is the window's, so it turns the loop."""

import json
import time
from functools import partial
from unittest import mock

from kivy.base import EventLoop

from bench.simulated_phone import SimulatedPhone
from tests.table.window_evening import WindowEvening
from ui.app.config import Phones
from ui.app.phones import PhoneService
from ui.flow.services.phones import join_link
from ui.web.messages import Relay
from ui.web.process import ServerProcess

PATIENCE_SECONDS = 60


class ServedEvening(WindowEvening):
    port = 0

    def _show(self, table, clock, make_rig):
        super()._show(table, clock, make_rig)
        self.service = PhoneService(self.app, Phones(address="127.0.0.1", port=self.port), self.data_dir)
        self.service.open()
        self._phones = []
        self._sent, send = {}, ServerProcess.send

        def noting(server, messages):
            self._sent |= {one.viewer: one.message for one in messages if isinstance(one, Relay)}
            send(server, messages)

        self._patch = mock.patch.object(ServerProcess, "send", noting)
        self._patch.start()

    def _close(self):
        self._patch.stop()
        for phone in self._phones:
            phone.close()
        self.service.close()
        super()._close()

    def turn_on(self):
        self.tap("menu", "phones", "on")
        self.until(lambda: "code" in self.controls())
        self.port = self.server.port
        self.tap("back", "back")
        return self

    @property
    def server(self):
        return self.service.hub.server

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def link(self):
        return join_link(self.origin, self.table.phones.code)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            EventLoop.idle()
            if met := condition():
                return met
            assert time.monotonic() < deadline, "it never happened"

    def lay(self, reader, uid):
        """Lays a tag on the simulated PN532, and takes it away once it has been read."""
        self.until(lambda: self.rig.status.reader == "ready")
        for move in (partial(reader.place, uid), reader.remove):
            move()
            reader.wait_for_polls(3)
            self.step()

    def screens_sent(self):
        """The latest to each viewer; none while the table still owes some."""
        if self.service._stepped.is_triggered or self.service._unsent.is_triggered:
            return []
        return [json.loads(bytes(message)) for message in self._sent.values()]

    def simulated_phone(self, *seats, **options):
        self._phones.append(phone := SimulatedPhone(self.link, **options))
        self.until(phone.read)
        for seat in seats:
            self.tap_on(phone, f"sit{seat}")
        return phone

    def tap_on(self, phone, control):
        self.until(lambda: phone.shown in self.screens_sent())
        phone.tap(control)
        self.until(phone.is_answered)
