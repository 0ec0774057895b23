"""Menu → Phones: turns them on, shows how to join, and who has."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from companion.match import Match
from ui.flow.services.phones import PhoneAccess, join_link
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.dialogs import Dialog
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import PageStack
from ui.flow.toolkit.views import Control, Message, Prompt
from ui.i18n import _, ngettext
from ui.pages.take_home import qr_cells

NETWORK_CHECK_SECONDS = 2.0


class Invitation(NamedTuple):
    cells: tuple[bytes, ...]
    heading: str
    address: str
    code: str
    seats: tuple[Control, ...]
    empty: str


class PhonesPage(Page):
    def __init__(
        self, pages: PageStack, access: PhoneAccess, match: Match | None, clock: Callable[[], float]
    ) -> None:
        self._pages, self._access, self._match, self._clock = pages, access, match, clock
        self._cells = cache(qr_cells)
        self._network = 0

    def prompt(self, controls: Controls) -> Prompt:
        access = self._access
        origins = access.serving.origins() if access.serving.origins and access.on else None
        prompt = Prompt(
            _("Phones"),
            Message(self._why_not(origins is not None)),
            _("The config file decides whether phones are on") if access.in_config is not None else "",
            buttons=self._switch(controls),
            help=_(
                "Each player can follow the game and enter their own moves on a phone, and a TV becomes a "
                "scoreboard. They need no app or internet, only the same Wi-Fi as this table. The screen and "
                "the buttons still do everything. What is sent over the Wi-Fi is not encrypted."
            ),
        )
        if not origins:
            return prompt
        origin, code = origins[self._network % len(origins)], access.code
        other = partial(setattr, self, "_network", self._network + 1)
        buttons = [controls.add("network", other, _("Another network"))] if len(origins) > 1 else []
        buttons.append(controls.add("code", self._ask_to_change_code, _("Change the code")))
        return prompt._replace(
            title=_("Point a phone's camera at the code"),
            body=Invitation(
                self._cells(join_link(origin, code)),
                _("On a TV, open this and type the code:"),
                origin.removeprefix("http://"),
                f"{code[:4]} {code[4:]}",
                self._seats(controls),
                _("Seats can be taken once a game has begun."),
            ),
            hint=prompt.hint or _("The phone must be on the same Wi-Fi as this table"),
            note=ngettext("{n} screen connected", "{n} screens connected", len(access.serving.connected)),
            buttons=(*buttons, *prompt.buttons),
        )

    def due(self) -> float | None:
        """Nothing tells the table when the network comes or goes."""
        seconds = NETWORK_CHECK_SECONDS
        return (self._clock() // seconds + 1) * seconds if self._access.on else None

    def _why_not(self, is_serving: bool) -> str:
        if not self._access.on:
            return _(
                "Phones are off. Turn them on, and each player can use their own, and a TV can show the "
                "scores. It needs no app and no internet."
            )
        if problem := self._access.serving.problem:
            return problem()
        if not is_serving:
            return _("Starting…")
        return _(
            "This table is on no network. Plug a network cable from it into your router, or give it the "
            "Wi-Fi's name and password in raspi-config. A phone's hotspot will do: no internet is needed."
        )

    def _switch(self, controls: Controls) -> tuple[Control, ...]:
        if self._access.in_config is not None:
            return ()
        if self._access.on:
            return (controls.add("off", partial(self._access.switch, False), _("Turn phones off")),)
        return (controls.add("on", partial(self._access.switch, True), _("Turn phones on"), style="primary"),)

    def _seats(self, controls: Controls) -> tuple[Control, ...]:
        if not (match := self._match):
            return ()
        access, seats = self._access, []
        for seat in match.log.state.order:
            name = match.players[seat - 1]
            if hold := access.holds.get(name):
                here = hold.phone in access.serving.connected
                detail = _("joined · tap to release") if here else _("away · tap to release")
                release = partial(access.release, name)
                seats.append(
                    controls.add(
                        f"seat:{seat}", release, name, detail=detail, style="chosen" if here else "plain"
                    )
                )
            else:
                seats.append(controls.add(f"seat:{seat}", None, name, detail=_("no phone")))
        return tuple(seats)

    def _ask_to_change_code(self) -> None:
        self._pages.open(
            Dialog(
                self._pages,
                lambda: _("Change the code?"),
                lambda: _("Every phone and TV is shut out, and must join again with the new one."),
                (lambda: _("Change the code"), self._access.change_code),
            )
        )
