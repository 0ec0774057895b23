"""The offer, on a first start, to set up the table."""

from ui.flow.context import GameContext
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.fields import language_control
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.flow.toolkit.views import Message, Prompt
from ui.i18n import _


class SetupOffer(Page):
    def __init__(self, context: GameContext, begin: Action, restore: Link | None, answered: Action) -> None:
        self._pages, self._preferences = context.pages, context.preferences
        self._begin, self._restore, self._answered = begin, restore, answered

    def prompt(self, controls: Controls) -> Prompt:
        pages, buttons = self._pages, [language_control(self._preferences, controls)]
        if restore := self._restore:
            to_stick = pages.back_then(lambda: pages.open(restore.page()))
            buttons.append(controls.add("stick", to_stick, _(restore.label)))
        buttons.append(controls.add("skip", pages.back, _("Skip")))
        buttons.append(controls.add("setup", pages.back_then(self._begin), _("Set it up"), style="primary"))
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
