"""Picks the PN532's port from those that are present. Only the one picked is ever opened."""

import os
from functools import partial
from pathlib import Path
from textwrap import shorten

from companion.text import printable
from hardware.serial_ports import SerialPort, serial_ports
from hardware.signals import Tag
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _
from ui.pages.setup import words
from ui.pages.setup.page import Setup, SetupPage, in_file

KEY = "reader.port"
LOOK_EVERY = 1.0


class ReaderPage(SetupPage):
    takes_tags = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._uid = ""

    def prompt(self, controls: Controls) -> Prompt:
        ports, current = serial_ports(self._root), self._choices.value(KEY)
        if current and not any(_is_same(port.path, current) for port in ports):
            adapter = Path(current).name if Path(current).exists() else _("not plugged in")
            ports.insert(0, SerialPort(current, adapter))
        options, pager = self.page_of(controls, list(enumerate([None, *ports])))
        hint = _("Pick the PN532's port, then try a card") if ports else _("No serial port is plugged in")
        return Prompt(
            _("Card reader"),
            Rows(tuple(self._port_row(controls, *option) for option in options)),
            in_file(KEY) if self._choices.is_in_file(KEY) else hint,
            note=words.reader_state(self._devices.status, self._uid).text,
            pager=pager,
            help=_(
                "A USB reader that types a number and Enter works as soon as it is plugged in. A PN532 "
                "needs its switches at HSU, and a USB serial adapter or the header's serial port, which the "
                "installer's --uart option turns on."
            ),
        )

    def on_tag(self, tag: Tag) -> None:
        self._uid = tag.uid
        self._feedback.cue("accept")

    def due(self) -> float:
        return self._clock() + LOOK_EVERY

    def _port_row(self, controls: Controls, number: int, port: SerialPort | None) -> Row:
        path, (text, detail) = port.path if port else None, _describe(port)
        choose = None if self._choices.is_in_file(KEY) else partial(self._choose, path)
        tap = controls.add(f"port:{number or 'none'}", choose, about=path, why_not=partial(in_file, KEY))
        return Row(text, detail, tap=tap.id, strong=_is_same(path, self._choices.value(KEY)))

    def _choose(self, path: str | None) -> None:
        self._uid = ""
        self._choices.choose({KEY: path})


def _describe(port: SerialPort | None) -> tuple[str, str]:
    if port is None:
        return _("A USB reader that types, or none"), _("There is nothing to set")
    name = _("The header's serial port")
    if port.adapter is not None:
        name = shorten(printable(port.adapter), 44, placeholder="…")
    return f"PN532: {name}", printable(Path(os.path.realpath(port.path)).name)[:70]


def _is_same(path: str | None, other: str | None) -> bool:
    """A port has several names."""
    return os.path.realpath(path) == os.path.realpath(other) if path and other else path == other
