"""Whole-table tests share one real Kivy window, which SDL draws off screen."""

import os
from unittest import mock

import pytest

from ui.window.startup import prepare_kivy

# Kivy reads these once. Tests that start processes must not inherit them.
with mock.patch.dict(os.environ):
    prepare_kivy(rotation=None, offscreen=True)
    from kivy.base import runTouchApp

    from tests.table.evening import Evening

    runTouchApp(embedded=True)


@pytest.fixture
def evening(tmp_path):
    """Opens the app on a fresh data directory; the arguments are the wiring."""
    opened = []

    def open_app(**options):
        opened.append(Evening(tmp_path / "data", **options))
        return opened[-1]

    yield open_app
    for one in opened:
        one.close()
