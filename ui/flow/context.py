"""All of the table that a game gets. It reaches neither the stored games, another game, nor the machine."""

from collections.abc import Callable
from typing import NamedTuple

from ui.flow.devices import Devices
from ui.flow.feedback import Feedback
from ui.flow.preferences import Preferences
from ui.flow.stack import PageStack
from ui.flow.tags import TagBook


class GameContext(NamedTuple):
    pages: PageStack
    feedback: Feedback
    preferences: Preferences
    devices: Devices
    tags: TagBook
    clock: Callable[[], float]
