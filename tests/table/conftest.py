"""Whole-table tests share one real Kivy window, which SDL draws off screen."""

import os
from unittest import mock

import pytest

from tests.flow.evening import opening
from ui.window.startup import prepare_kivy

# Kivy reads these once. Tests that start processes must not inherit them.
with mock.patch.dict(os.environ):
    prepare_kivy(rotation=None, offscreen=True)
    from kivy.base import runTouchApp

    from tests.table.window_evening import WindowEvening

    runTouchApp(embedded=True)


@pytest.fixture
def evening(tmp_path):
    yield from opening(WindowEvening, tmp_path)
