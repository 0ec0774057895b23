"""Settings. Each game may add rows of its own."""

from collections.abc import Callable, Sequence

from ui.flow.services.preferences import Preferences
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.fields import choice
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link, PageStack
from ui.flow.toolkit.views import Prompt, Row, Rows
from ui.i18n import _


class SettingsPage(Page):
    def __init__(
        self,
        pages: PageStack,
        preferences: Preferences,
        more_rows: Callable[[Controls], Sequence[Row]],
        slots: Link,
        links: Sequence[Link],
    ) -> None:
        self._pages, self._preferences = pages, preferences
        self._more_rows, self._slots, self._links = more_rows, slots, links

    def prompt(self, controls: Controls) -> Prompt:
        pages, preferences = self._pages, self._preferences
        lying = choice(controls, preferences, "flat", {False: _("Stands up"), True: _("Lies flat")})
        turn = controls.add("turn", preferences.flip, _("Turn it round"))
        size = choice(controls, preferences, "large_print", {False: _("Off"), True: _("On")})
        rows = (
            Row(_("The screen"), _("Lying flat, panels turn to face their players"), lying),
            Row(_("Facing"), controls=(turn, self._slots.control(controls, pages))),
            Row(_("Large print"), _("Bigger, darker type, to read from the far seat"), size),
            *self._more_rows(controls),
        )
        buttons = tuple(link.control(controls, pages) for link in self._links)
        return Prompt(_("Settings"), Rows(rows), buttons=buttons)
