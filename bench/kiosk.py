"""The `companion` command with the appliance's sleeping loop, though in a window."""

import sys
from typing import Any
from unittest import mock

from ui.cli.main import main
from ui.window.startup import prepare_kivy


def _as_on_the_bare_screen(**settings: Any) -> bool:
    prepare_kivy(**settings)
    # With no panel the app would search for one every second, which an appliance that has one does not.
    mock.patch("ui.window.touch.LOOK_EVERY_SECONDS", 3600).start()
    return True


if __name__ == "__main__":
    with mock.patch("ui.app.launch.prepare_kivy", _as_on_the_bare_screen):
        sys.exit(main())
