"""Puts the table together from the engine, the pages and the games."""

from collections.abc import Callable
from functools import partial

from companion.match import Match
from companion.store import Store
from ui import i18n
from ui.app.choices import ScreenChoices
from ui.app.config import Config
from ui.app.games import GAME_UIS
from ui.app.routes import playing, setup, top
from ui.app.routes.parts import TableParts
from ui.flow.context import GameContext
from ui.flow.dimmer import Dimmer
from ui.flow.game.page import LivePage
from ui.flow.header import Header
from ui.flow.launcher import Launcher
from ui.flow.services.background import Background
from ui.flow.services.devices import Devices
from ui.flow.services.feedback import Feedback
from ui.flow.services.machine import Machine
from ui.flow.services.phones import PhoneAccess
from ui.flow.services.preferences import Preferences
from ui.flow.services.tags import TagBook
from ui.flow.services.wifi import Wifi
from ui.flow.table import Table
from ui.flow.toolkit.stack import PageStack
from ui.i18n import _, listing
from ui.pages.setup.page import Setup


def make_table(
    store: Store, config: Config, clock: Callable[[], float], machine: Machine, *, offer_setup: bool = False
) -> Table:
    """It stands at the home screen, or with `offer_setup` on a first start, at the offer to set it up."""
    preferences = Preferences(store)
    i18n.speak(preferences.language)
    feedback = Feedback(preferences)
    kinds = [game.tag_kind for game in GAME_UIS.values() if game.tag_kind]
    tags = TagBook(store, feedback, {kind.name: kind.refusal for kind in kinds})
    phones = PhoneAccess(store, config.phones.enabled if "phones.enabled" in config.written else None)
    context = GameContext(
        PageStack(), feedback, preferences, Devices(config.wiring, clock), tags, phones, clock
    )

    def game_page(match: Match) -> LivePage:
        if odd := [name for name in match.players if not machine.can_draw(name)]:
            feedback.say(lambda: _("No font for {name}, so it is spelt in Latin letters", name=listing(odd)))
        return playing.game_page(parts, match)

    launcher = Launcher(context.pages, store, lambda: top.home(parts), game_page)
    wifi = (
        Wifi(phones, config.phones.hotspot_port, feedback, machine.root, clock)
        if machine.is_installed
        else None
    )
    dimmer, background = Dimmer(config.display.dim_after_minutes, clock()), Background(clock)
    choices = ScreenChoices(config, store, machine.root, partial(_apply, context.devices, dimmer, machine))
    parts = TableParts(context, store, launcher, GAME_UIS, Setup(context, choices, machine, background), wifi)
    launcher.go_home()
    header = Header(context, store, partial(top.menu, parts), partial(playing.help_page, parts))
    if offer_setup:
        setup.offer_once(parts)
    return Table(context, store, launcher, header, dimmer, background, wifi)


def _apply(devices: Devices, dimmer: Dimmer, machine: Machine, before: Config, config: Config) -> None:
    display = config.display
    devices.wiring, dimmer.after_minutes = config.wiring, display.dim_after_minutes
    if machine.backlight:
        machine.backlight.set_brightness(display.brightness)
    if machine.rotate and display.rotation != before.display.rotation:
        machine.rotate(display.rotation)
