"""Puts the table together from the engine, the pages and the games."""

from collections.abc import Callable
from functools import partial

from companion.store import Store
from ui import i18n
from ui.app.choices import ScreenChoices
from ui.app.config import Config
from ui.app.games import GAME_UIS
from ui.app.routes import Routes
from ui.flow.context import GameContext
from ui.flow.dimmer import Dimmer
from ui.flow.header import Header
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
    wifi = (
        Wifi(phones, config.phones.hotspot_port, feedback, machine.root, clock)
        if machine.is_installed
        else None
    )
    dimmer, background = Dimmer(config.display.dim_after_minutes, clock()), Background(clock)
    choices = ScreenChoices(config, store, machine.root, partial(_apply, context.devices, dimmer, machine))
    routes = Routes(store, GAME_UIS, Setup(context, choices, machine, background), wifi)
    routes.launcher.go_home()
    if offer_setup:
        routes.offer_setup_once()
    header = Header(context, store, routes.menu, routes.help)
    return Table(context, store, routes.launcher, header, dimmer, background, wifi)


def _apply(devices: Devices, dimmer: Dimmer, machine: Machine, before: Config, config: Config) -> None:
    display = config.display
    devices.wiring, dimmer.after_minutes = config.wiring, display.dim_after_minutes
    if machine.backlight:
        machine.backlight.set_brightness(display.brightness)
    if machine.rotate and display.rotation != before.display.rotation:
        machine.rotate(display.rotation)
