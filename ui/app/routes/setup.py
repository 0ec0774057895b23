"""The ways to setting up the table. Most starts never go there, so its pages are imported late."""

from functools import partial

from ui import i18n
from ui.app.routes.parts import TableParts
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.i18n import N_

_OFFERED = "setup offered"


def links(parts: TableParts) -> list[Link]:
    overview = Link("setup", N_("Set up the table"), partial(_overview, parts))
    return [link for link in (_test_link(parts), stick(parts, N_("USB stick")), overview) if link]


def offer_once(parts: TableParts) -> None:
    store, context = parts.store, parts.context
    if store.local(_OFFERED) or store.count():
        return
    from ui.pages.setup.offer import SetupOffer

    def begin() -> None:
        context.pages.open(_overview(parts))
        context.pages.open(_buttons(parts))

    restore = stick(parts, N_("Restore a backup"))
    answered = partial(store.put_local, _OFFERED, True)
    context.pages.open(SetupOffer(context.pages, context.preferences, begin, restore, answered))


def _overview(parts: TableParts) -> Page:
    from ui.pages.setup.clock import ClockPage
    from ui.pages.setup.overview import SetupOverview
    from ui.pages.setup.reader import ReaderPage
    from ui.pages.setup.screen import ScreenPage
    from ui.pages.setup.sound import SoundPage

    context, choices, machine = parts.context, parts.choices, parts.machine
    pages, devices, feedback, clock = context.pages, context.devices, context.feedback, context.clock
    reader = partial(ReaderPage, devices, feedback, choices, machine.root, clock)
    sound = partial(SoundPage, pages, devices, feedback, choices, machine.root)
    topics = [
        Link("buttons", N_("Buttons"), partial(_buttons, parts), "ring"),
        Link("lamps", N_("Lamps"), partial(_lamps, parts), "bulb"),
        Link("reader", N_("Card reader"), reader, "waves"),
        Link("screen", N_("Screen"), partial(ScreenPage, pages, choices, machine, clock), "screen"),
        Link("speaker", N_("Sound"), sound, "speaker"),
    ]
    if machine.is_installed:
        dates = partial(ClockPage, pages, feedback, parts.background, machine.root, clock)
        topics.append(Link("clock", N_("Date and time"), dates, "clock"))
    return SetupOverview(pages, devices, choices, topics, _test_link(parts))


def _buttons(parts: TableParts) -> Page:
    from ui.pages.setup.buttons import LearnButtons

    context, lamps = parts.context, partial(_lamps, parts)
    return LearnButtons(context.pages, context.devices, context.feedback, parts.choices, context.clock, lamps)


def _lamps(parts: TableParts) -> Page:
    from ui.pages.setup.lamps import CheckLamps

    return CheckLamps(parts.context.pages, parts.context.devices, parts.choices, parts.machine.root)


def _test_link(parts: TableParts) -> Link:
    def page() -> Page:
        from ui.pages.setup.hardware_test import HardwareTest

        return HardwareTest(parts.context.devices, parts.context.feedback)

    return Link("hardware", N_("Check the hardware"), page)


def stick(parts: TableParts, label: str) -> Link | None:
    """Only an installed Pi may mount one."""
    context = parts.context

    def after_restoring(renamed: dict[str, str]) -> None:
        context.preferences.follow_names(renamed)
        i18n.speak(context.preferences.language)
        parts.choices.reload()

    def page() -> Page:
        from ui.pages.setup.stick import StickPage

        root = parts.machine.root
        return StickPage(
            context.pages,
            context.feedback,
            parts.store,
            parts.background,
            root,
            context.clock,
            after_restoring,
        )

    return Link("stick", label, page) if parts.machine.is_installed else None
