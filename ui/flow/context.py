"""All of the table that a game gets. It reaches neither the stored games, another game, nor the machine."""

from collections.abc import Callable
from typing import NamedTuple

from ui.flow.services.devices import Devices
from ui.flow.services.feedback import Feedback
from ui.flow.services.phones import PhoneAccess
from ui.flow.services.preferences import Preferences
from ui.flow.services.tags import TagBook
from ui.flow.toolkit.stack import PageStack


class GameContext(NamedTuple):
    pages: PageStack
    feedback: Feedback
    preferences: Preferences
    devices: Devices
    tags: TagBook
    phones: PhoneAccess
    clock: Callable[[], float]
