"""What every set-up page works with."""

from typing import NamedTuple

from ui.flow.context import GameContext
from ui.flow.services.background import Background
from ui.flow.services.machine import Machine
from ui.flow.toolkit.page import Page
from ui.pages.setup.choices import SetupChoices


class Setup(NamedTuple):
    context: GameContext
    choices: SetupChoices
    machine: Machine
    background: Background


class SetupPage(Page):
    def __init__(self, setup: Setup) -> None:
        context = setup.context
        self._setup, self._choices, self._root = setup, setup.choices, setup.machine.root
        self._pages, self._feedback = context.pages, context.feedback
        self._devices, self._clock = context.devices, context.clock
