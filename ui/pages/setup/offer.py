"""The offer, on a first start, to set up the table."""

from collections.abc import Callable

from ui.flow.services.preferences import Preferences
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link, PageStack
from ui.flow.toolkit.views import Message, Prompt
from ui.i18n import _
from ui.pages.language import language_control


class SetupOffer(Page):
    def __init__(
        self,
        pages: PageStack,
        preferences: Preferences,
        begin: Callable[[], None],
        restore: Link | None,
        answered: Callable[[], None],
    ) -> None:
        self._pages, self._preferences = pages, preferences
        self._begin, self._restore, self._answered = begin, restore, answered

    def prompt(self, controls: Controls) -> Prompt:
        buttons = [language_control(self._preferences, controls)]
        if self._restore:
            buttons.append(controls.add("stick", self._leave_for_stick, _(self._restore.label)))
        buttons.append(controls.add("skip", self._pages.back, _("Skip")))
        buttons.append(controls.add("setup", self._accept, _("Set it up"), style="primary"))
        text = _(
            "Have you wired buttons or lamps? Press each one when asked, and the companion learns where "
            "it is.\n\nWith none, skip this: every game can be played by touch."
        )
        return Prompt(
            _("Welcome! Set up the table?"),
            Message(text, footnote=_("It is always there under Menu, Settings.")),
            buttons=tuple(buttons),
        )

    def on_closed(self) -> None:
        self._answered()

    def _accept(self) -> None:
        self._pages.back()
        self._begin()

    def _leave_for_stick(self) -> None:
        assert self._restore
        self._pages.back()
        self._pages.open(self._restore.page())
