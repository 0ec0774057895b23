"""The ways to setting up the table. Most starts never go there, so its pages are imported late."""

from functools import partial

from ui.app.routes.parts import TableParts
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.i18n import N_

_OFFERED = "setup offered"


def links(parts: TableParts) -> list[Link]:
    test = Link("hardware", N_("Check the hardware"), partial(_test, parts))
    overview = Link("setup", N_("Set up the table"), partial(_overview, parts))
    return [link for link in (test, stick(parts, N_("USB stick")), overview) if link]


def offer_once(parts: TableParts) -> None:
    store, context = parts.store, parts.context
    if store.local(_OFFERED) or store.count():
        return
    from ui.pages.setup.offer import SetupOffer

    def begin() -> None:
        from ui.pages.setup.buttons import LearnButtons

        context.pages.open(_overview(parts))
        context.pages.open(LearnButtons(parts.setup))

    restore = stick(parts, N_("Restore a backup"))
    answered = partial(store.put_local, _OFFERED, True)
    context.pages.open(SetupOffer(context, begin, restore, answered))


def _overview(parts: TableParts) -> Page:
    from ui.pages.setup.overview import SetupOverview

    return SetupOverview(parts.setup)


def _test(parts: TableParts) -> Page:
    from ui.pages.setup.hardware_test import HardwareTest

    return HardwareTest(parts.setup)


def stick(parts: TableParts, label: str) -> Link | None:
    """Only an installed Pi may mount one."""

    def page() -> Page:
        from ui.pages.setup.stick import StickPage

        return StickPage(parts.setup, parts.store)

    return Link("stick", label, page) if parts.setup.machine.is_installed else None
