import pytest


@pytest.fixture
def opened(evening):
    """Three players with nine cards each, so five tricks. The opening towers are down."""
    table = evening().start_pancake(hand=9)
    table.cards("yellow 5", "green 2", "green 3")
    table.wait(1)
    return table
