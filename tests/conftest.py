import random

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full-size", action="store_true", help="run the soak tests at their full size")


def pytest_configure(config):
    config.addinivalue_line("markers", "soak: a random test that --full-size runs for much longer")


@pytest.fixture
def sized(request):
    """`sized(20, 200)` is 20 in `make test` and 200 in `make soak`."""
    return lambda quick, full: full if request.config.getoption("--full-size") else quick


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """A game's id seeds the computer seats and a practice's deal, so each test has its own fixed ids."""
    monkeypatch.setattr("companion.match.urandom", random.Random(request.node.nodeid).randbytes)
    random.seed(request.node.nodeid)  # For who starts, on the score pad.
