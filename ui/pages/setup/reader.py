"""Picks the PN532's port from those that are present. Only the one picked is ever opened."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from textwrap import shorten

from companion.text import printable
from hardware.serial_ports import SerialPort, serial_ports
from hardware.signals import Tag
from ui.flow.services.devices import Devices
from ui.flow.services.feedback import Feedback
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _
from ui.pages.setup import words
from ui.pages.setup.choices import SetupChoices, in_file

KEY = "reader.port"
LOOK_EVERY = 1.0


class ReaderPage(Page):
    takes_tags = True

    def __init__(
        self,
        devices: Devices,
        feedback: Feedback,
        choices: SetupChoices,
        root: Path,
        clock: Callable[[], float],
    ) -> None:
        self._devices, self._feedback, self._choices = devices, feedback, choices
        self._root, self._clock = root, clock
        self._uid = ""

    def prompt(self, controls: Controls) -> Prompt:
        ports, current = serial_ports(self._root), self._choices.value(KEY)
        if current and not any(_is_same(port.path, current) for port in ports):
            ports.insert(
                0,
                SerialPort(
                    current, _("not plugged in") if not Path(current).exists() else Path(current).name
                ),
            )
        entries: list[tuple[str, str | None, str, str]] = [
            ("none", None, _("A USB reader that types, or none"), _("There is nothing to set"))
        ]
        for number, port in enumerate(ports, 1):
            name = (
                _("The header's serial port")
                if port.adapter is None
                else shorten(printable(port.adapter), 44, placeholder="…")
            )
            entries.append(
                (
                    str(number),
                    port.path,
                    f"PN532: {name}",
                    printable(Path(os.path.realpath(port.path)).name)[:70],
                )
            )
        showing, pager = self.paged(controls, len(entries))
        hint = _("Pick the PN532's port, then try a card") if ports else _("No serial port is plugged in")
        return Prompt(
            _("Card reader"),
            Rows(tuple(self._row(controls, *entries[index]) for index in showing)),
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

    def _row(self, controls: Controls, id: str, path: str | None, text: str, detail: str) -> Row:
        choose = None if self._choices.is_in_file(KEY) else partial(self._choose, path)
        tap = controls.add(f"port:{id}", choose, about=path, why_not=partial(in_file, KEY))
        return Row(text, detail, tap=tap.id, strong=_is_same(path, self._choices.value(KEY)))

    def _choose(self, path: str | None) -> None:
        self._uid = ""
        self._choices.choose({KEY: path})


def _is_same(path: str | None, other: str | None) -> bool:
    """A port has several names."""
    return os.path.realpath(path) == os.path.realpath(other) if path and other else path == other
