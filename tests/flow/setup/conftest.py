import pytest

from tests.flow.setup.pi import Pi


@pytest.fixture
def pi(tmp_path):
    with Pi(tmp_path / "pi").running() as pi:
        yield pi


@pytest.fixture
def setting_up(evening, pi):
    """Opens the app on that Pi with this config file, and goes to a page of the set-up."""

    def go_to(*taps, config=""):
        table = evening(machine=pi.machine, config=pi.config(config))
        table.tap("menu", "settings", "setup", *taps)
        return table

    return go_to
