"""Phones and TVs in Chromium. Each has a profile of its own, as on separate devices."""

import json
import os
from pathlib import Path

from tests.companion.games import ROOT

PHONE, SMALL_PHONE, TABLET, TV = (390, 844), (320, 568), (1024, 700), (1920, 1080)
# The page takes a tap to be meant for the screen of a moment ago. This lets that moment pass at once.
SKIP_AHEAD = """
    window.skipped = 0;
    const now = performance.now.bind(performance);
    performance.now = () => now() + window.skipped;
"""
OVERHEAR = """
    window.latest = "{}";
    const parse = Response.prototype.json;
    Response.prototype.json = async function () {
        const answer = await parse.call(this);
        if (answer.shown) window.latest = JSON.stringify(answer.shown);
        return answer;
    };
"""
# So that a busy machine is not taken for a lost connection.
ENDLESS_PATIENCE = "Date.now = () => 1;"
OWN = "http://127.0.0.1:", "blob:http://127.0.0.1:", "data:"
IS_SETTLED = "!!document.querySelector('main[data-state=online]:not([aria-busy])')"


class Browsers:
    def __init__(self, chromium):
        self._chromium, self._opened = chromium, []

    def open(self, table, *names, size=PHONE, locale="en-GB", link=None, stopped_clock=False, script=""):
        """With no link, it joins and takes those seats."""
        viewport = dict(zip(("width", "height"), size, strict=True))
        touch = size != TV
        profile = self._chromium.new_context(
            viewport=viewport, locale=locale, has_touch=touch, is_mobile=touch
        )
        if stopped_clock:
            profile.clock.install(time=0)
            profile.clock.pause_at(3600)
        profile.add_init_script(SKIP_AHEAD + OVERHEAR + script + ("" if link else ENDLESS_PATIENCE))
        self._opened.append(browser := Browser(table, profile.new_page()))
        browser.page.goto(link or table.link)
        if not link:
            browser.settle()
        for name in names:
            browser.sit(name)
        return browser

    def close(self):
        for browser in self._opened:
            browser.page.context.close()
        for browser in self._opened:
            assert browser.errors == []
            assert {url for url in browser.requests if not url.startswith(OWN)} == set()


class Browser:
    def __init__(self, table, page):
        self.table, self.page = table, page
        self.errors, self.requests = [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: "Content Security" in said.text and self.errors.append(said.text))
        page.on("request", lambda request: self.requests.append(request.url))

    @property
    def state(self):
        return self.page.get_attribute("main", "data-state")

    @property
    def text(self):
        return self.page.inner_text("main")

    @property
    def overview(self):
        return self.page.text_content(".overview")

    def texts(self, selector):
        return self.page.locator(selector).all_inner_texts()

    @property
    def totals(self):
        totals = (int(total.replace("−", "-")) for total in self.texts(".players .total"))
        return dict(zip(self.texts(".players .name"), totals, strict=False))

    def settle(self):
        self.table.until(lambda: self.page.evaluate(IS_SETTLED))

    def sees(self, text):
        self.table.until(lambda: text in self.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str)).first

    def tap(self, *names, wait=True):
        """By what a screen reader would call each button."""
        for name in names:
            self.press(self.button(name), wait=wait)

    def press(self, button, *, wait=True):
        if wait:
            self.is_up_to_date()
        self.table.until(lambda: button.count() and button.is_enabled())
        self.page.evaluate("window.skipped += 2000")
        button.click()
        if wait:
            self.settle()

    def is_up_to_date(self):
        """Waits until the page has the latest screen that the table has made for it."""
        self.table.until(lambda: json.loads(self.page.evaluate("window.latest")) in self.table.screens_sent())

    def unfold(self, label):
        self.sees(label)
        summary = self.page.locator("details:not([open]) > summary", has_text=label)
        if summary.count():
            self.press(summary.first)

    def sit(self, name):
        if self.page.locator(".panel").count():
            self.press(self.page.locator(".seats summary"))
        self.tap(name)

    def save(self, name):
        downloads = []
        self.page.once("download", downloads.append)
        self.tap(name)
        self.table.until(lambda: self.text and downloads)
        return downloads[0].suggested_filename, Path(downloads[0].path()).read_bytes()

    def faults(self):
        """What axe-core objects to, sideways scrolling, and buttons too small for a finger."""
        if not self.page.evaluate("!!window.axe"):
            self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        return self.page.evaluate("""async () => {
            const { violations } = await axe.run({ preload: false });
            const faults = violations.map((one) => `${one.id}: ${one.nodes[0].html}`);
            const page = document.documentElement;
            if (page.scrollWidth > page.clientWidth) faults.push("the page scrolls sideways");
            const board = document.querySelector(".watching .board");
            const inSight = matchMedia("(pointer: coarse)").matches ? board : board?.firstChild;
            if (innerWidth > 1000 && inSight?.clientHeight > innerHeight) faults.push("the TV is cut off");
            for (const one of document.querySelectorAll(".name, .total, th"))
                if (one.scrollWidth > one.clientWidth + 1) faults.push(`cut off: ${one.textContent}`);
            for (const one of document.querySelectorAll("button, summary")) {
                const { width, height } = one.getBoundingClientRect();
                const small = one.checkVisibility() && Math.min(width, height) < 44;
                if (small) faults.push(`small: ${one.outerHTML}`);
            }
            return faults;
        }""")

    def look(self, name):
        """GALLERY names a folder for the pictures."""
        if folder := os.environ.get("GALLERY"):
            size = self.page.viewport_size
            self.page.screenshot(path=f"{folder}/phone-{name}-{size['width']}x{size['height']}.png")
