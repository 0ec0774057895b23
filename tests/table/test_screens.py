"""Every screen, in each language and at each size: nothing cut off, overlapping, faint or hard to tap."""

import os
from pathlib import Path

import pytest

from tests.gallery.stops import LONG_NAMES, walks
from tests.table.inspection import faults, fitted, missing_glyphs
from ui.flow import keyboard
from ui.flow.page import Page
from ui.screens.box import Box
from ui.screens.frame import screen
from ui.screens.widgets import body
from ui.window import fonts

SIZES = ((800, 480), (1024, 600), (1280, 720), (1920, 1080))


def leaves(kind):
    return {leaf for child in kind.__subclasses__() for leaf in leaves(child)} or {kind}


@pytest.fixture
def font(request, monkeypatch):
    def forget():
        for cached in (fonts._m_plus, fonts.font_file, fonts._word, fonts.width, fitted):
            cached.cache_clear()

    if request.param == "packaged":
        monkeypatch.setattr(fonts, "M_PLUS", Path("/no/such/folder"))
    forget()
    yield
    forget()


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("players", "flat", "font"),
    [(5, False, "M+"), (5, True, "M+"), (3, False, "M+"), (3, True, "M+"), (4, False, "packaged")],
    indirect=["font"],
)
def test_every_screen_is_fit_to_be_seen(evening, request, language, players, flat, font):
    views, pages = {}, set()
    # Set GALLERY to a folder to get a picture of each screen as well.
    pictures = Path(os.environ["GALLERY"], request.node.callspec.id) if "GALLERY" in os.environ else None

    def look(name, pause=True):
        if name:
            views[name] = table.view
            pages.add(type(table.table.pages.top))
            if pictures:
                pictures.mkdir(parents=True, exist_ok=True)
                table.screenshot(pictures / f"{name}.png")

    for walk in walks():
        table = evening(per_seat=1 if flat else 2, pins=players == 5)
        table.table.preferences.speak(language)
        table.table.preferences.flat = flat
        table.step()
        table.look = look
        walk(table, LONG_NAMES[:players])
        table.close()

    found = {}
    for width, height in SIZES:
        scale = height / 480
        sheet = Box(0, 0, width / scale, 480)
        for name, view in views.items():
            for fault in faults(list(screen(view, sheet)), sheet, scale):
                found.setdefault(f"{name}: {fault}", width)
    assert not found, "\n".join(f"{width} {fault}" for fault, width in found.items())
    assert {type(view.prompt.body) for view in views.values()} == set(body.registry) - {object}
    assert leaves(Page) <= pages


@pytest.mark.parametrize("font", ["M+", "packaged"], indirect=True)
def test_every_key_and_every_translation_has_its_glyphs(font):
    keys = "".join("".join(rows) for rows in keyboard.LAYOUTS.values())
    voiced = "".join(map(keyboard.next_form, keys))
    catalogue = (Path(keyboard.__file__).parents[1] / "locale/ja/LC_MESSAGES/companion.po").read_text()
    assert not missing_glyphs(keys + keys.upper() + voiced + catalogue)
