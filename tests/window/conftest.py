"""These tests draw fixed primitives in the real Kivy window, so no change to a screen can break them."""

import os
import sys
from contextlib import ExitStack
from unittest import mock

import pytest

from ui.window.startup import prepare_kivy

# A process has one window, which other tests may have opened. Kivy reads the environment once.
if "kivy.core.window" not in sys.modules:
    with mock.patch.dict(os.environ):
        prepare_kivy(rotation=None, offscreen=True)
        from kivy.base import runTouchApp

        runTouchApp(embedded=True)

from tests.window.installed_fonts import installed
from tests.window.stage_driver import StageDriver


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setattr("ui.window.stage.screen", lambda view, sheet: view.primitives)
    driver = StageDriver()
    yield driver
    driver.close()


@pytest.fixture
def only_fonts(tmp_path):
    """`only_fonts("fonts-mplus")` hides every font but Kivy's own and those of the packages named."""
    with ExitStack() as stack:
        yield lambda *packages: stack.enter_context(installed(tmp_path, *packages))
