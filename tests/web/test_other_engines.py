"""A round of Kotatsu in Firefox and in WebKit, beside the real window."""

import json

import pytest

from companion.kotatsu.events import Choose, Offer, Reveal
from tests.web.browser import ENDLESS_PATIENCE, IS_SETTLED, OVERHEAR, SKIP_AHEAD
from tests.web.other_engines import firefox, webkit

BUTTON = """
    window.skipped += 2000;
    return [...document.querySelectorAll("button:enabled")].find((one) => one.textContent === %s);
"""
TOTALS = "return [...document.querySelectorAll('.total')].map((one) => one.textContent).join()"


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_round_is_played(served, tmp_path_factory, engine):
    table = served().start_kotatsu().turn_on()
    with engine(tmp_path_factory.mktemp("browser"), table.until) as browser:

        def tap(label):
            table.until(lambda: json.loads(browser.run("return window.latest")) in table.screens_sent())
            browser.click(table.until(lambda: browser.run(BUTTON % json.dumps(label))))
            table.until(lambda: browser.run(f"return {IS_SETTLED}"))

        browser.open(table.link)
        browser.run(SKIP_AHEAD + OVERHEAR + ENDLESS_PATIENCE)
        for label in ("Aki", "9", "Leave"):
            tap(label)
        table.tap("count")
        table.wait(8)
        tap("5")
        assert table.events == [Offer(1, 9), Choose((1,)), Reveal(5)]
        assert browser.run(TOTALS) == "5,2,2"
        assert browser.run(
            "const { scrollWidth, clientWidth } = document.body; return scrollWidth <= clientWidth"
        )
