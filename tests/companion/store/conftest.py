import pytest

from companion.store import Store, upkeep


@pytest.fixture
def open_store(tmp_path, monkeypatch):
    """Opens the store as a start of the app would, after closing the one before."""
    monkeypatch.setattr(upkeep, "RETRY_SECONDS", 0.02)
    monkeypatch.setattr(upkeep, "GATHER_SECONDS", 0.001)
    opened = []

    def start():
        if opened:
            opened.pop().close()
        opened.append(Store.open(tmp_path))
        return opened[0]

    yield start
    for store in opened:
        store.close()
