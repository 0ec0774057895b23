import logging
import shutil

import pytest
from playwright.sync_api import sync_playwright

import tests.table.conftest  # noqa: F401 (opens the window, which must come before Kivy's imports below)
from tests.flow.evening import opening
from tests.web.served import ServedEvening

QUIET = (
    "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"
)


@pytest.fixture
def served(tmp_path, caplog):
    """Opens the app in the real window, with its server on 127.0.0.1."""
    yield from opening(ServedEvening, tmp_path)
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium")
    assert path, "chromium is not on PATH: `make test` installs it"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET.split())


@pytest.fixture
def browsers(chromium):
    """Closes every phone afterwards, and fails if its page threw or asked for anything from elsewhere."""
    from tests.web.browser import Browsers

    opened = Browsers(chromium)
    yield opened
    opened.close()
