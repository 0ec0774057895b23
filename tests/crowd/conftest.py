"""Several hands enter one game: phones with no browser, touch, the reader and buttons."""

import pytest

from tests.flow.evening import Evening, opening


@pytest.fixture
def evening(tmp_path):
    yield from opening(Evening, tmp_path)
