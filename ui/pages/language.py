"""The control that changes the screen's language."""

from functools import partial

from ui.flow.services.preferences import Preferences
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control
from ui.i18n import LANGUAGES


def language_control(preferences: Preferences, controls: Controls) -> Control:
    """Named in the language that it switches to, so that whoever needs it can read it."""
    codes = list(LANGUAGES)
    following = codes[
        (codes.index(preferences.language) + 1) % len(codes) if preferences.language in codes else 0
    ]
    return controls.add("language", partial(preferences.speak, following), LANGUAGES[following].name)
