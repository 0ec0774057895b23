"""The ways out of the app: quitting, shutting down, and a login prompt."""

from collections.abc import Callable
from functools import partial

from companion.store import Store
from ui.flow.services.machine import Machine
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.dialogs import Dialog
from ui.flow.toolkit.stack import Link, PageStack
from ui.flow.toolkit.views import Control, Message, Prompt
from ui.i18n import N_, Phrase, _


class Leaving:
    def __init__(self, pages: PageStack, store: Store, machine: Machine, stick: Link | None) -> None:
        self._pages, self._store, self._machine, self._stick = pages, store, machine, stick
        self._label = N_("Shut down") if machine.kiosk else N_("Quit")

    def controls(self, controls: Controls) -> list[Control]:
        leave = controls.add("leave", self._ask_to_leave, _(self._label), icon="power")
        if not self._machine.can_log_in():
            return [leave]
        detail = _("for the keyboard")
        return [
            controls.add("log-in", self._ask_to_log_in, _("Login prompt"), detail=detail, icon="list"),
            leave,
        ]

    def _ask_to_leave(self) -> None:
        leave = partial(self._try, self._machine.leave, lambda: _("Could not shut down"))
        if self._machine.kiosk or self._store.unsaved:
            saved = N_("Everything is saved. Wait until the screen is dark before you pull the plug.")
            self._ask(self._label, saved, leave)
        else:
            leave()

    def _ask_to_log_in(self) -> None:
        saved = N_("Everything is saved. The companion closes, and comes back when you log out.")
        log_in = partial(self._try, self._machine.log_in, lambda: _("Could not open a login prompt"))
        self._ask(N_("Login prompt"), saved, log_in)

    def _ask(self, label: str, saved: str, then: Action) -> None:
        leave = partial(_, label), then
        self._pages.open(_AskToLeave(self._pages, self._store, self._stick, partial(_, saved), leave))

    def _try(self, action: Callable[[], str | None], failure: Phrase) -> None:
        if why := action():
            self._pages.open(Dialog(self._pages, failure, lambda: why))


class _AskToLeave(Dialog):
    def __init__(
        self, pages: PageStack, store: Store, stick: Link | None, saved: Phrase, leave: tuple[Phrase, Action]
    ) -> None:
        super().__init__(pages, leave[0], saved, leave)
        self._store, self._stick = store, stick

    def prompt(self, controls: Controls) -> Prompt:
        prompt = super().prompt(controls)
        if not self._store.unsaved:
            return prompt
        if not self._stick:
            return prompt._replace(body=Message(_("The latest play could not be saved, and will be lost.")))
        return prompt._replace(
            body=Message(_("The latest play could not be saved here. It is lost unless it is on a stick.")),
            buttons=(self._stick.control(controls, self._pages, "primary"), *prompt.buttons),
        )
