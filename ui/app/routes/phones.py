"""The way to the page from which phones join."""

from ui.app.routes.parts import TableParts
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.i18n import N_
from ui.pages.phones import PhonesPage


def link(parts: TableParts) -> Link:
    def page() -> Page:
        game = parts.launcher.game
        context, match = parts.context, game.match if game else None
        return PhonesPage(
            context.pages, context.feedback, parts.context.phones, parts.wifi, match, context.clock
        )

    return Link("phones", N_("Phones"), page, "phone", N_("On") if parts.context.phones.on else N_("Off"))
