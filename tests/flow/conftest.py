"""Tests of the flow play through the laid-out screens, SQLite and mock pins, with no window."""

import pytest

from tests.flow.evening import Evening, opening


@pytest.fixture
def evening(tmp_path):
    yield from opening(Evening, tmp_path)
