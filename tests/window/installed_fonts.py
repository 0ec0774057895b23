"""Makes the machine look as if it had only some of the font packages."""

from contextlib import contextmanager
from functools import cache
from unittest import mock

from fontTools.ttLib import TTFont

from ui.window import fonts, runs

PYPI = "noto-cjk-sans-jp-bold"
DEBIAN = {
    "fonts-mplus": "opentype/mplus/*",
    "fonts-noto-cjk": "opentype/noto/NotoSansCJK-*",
    "fonts-noto-core": "truetype/noto/NotoSans*",
    "fonts-noto-color-emoji": "truetype/noto/NotoColorEmoji.ttf",
}


@contextmanager
def installed(folder, *packages):
    for package in set(packages) - {PYPI}:
        files = list(fonts.DEBIAN_FONTS.glob(DEBIAN[package]))
        assert files, f"{package} is not installed: run `make test-setup`"
        for file in files:
            link = folder / file.relative_to(fonts.DEBIAN_FONTS)
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(file)
    with mock.patch.multiple(
        fonts,
        DEBIAN_FONTS=folder,
        PACKAGED_NOTO=fonts.PACKAGED_NOTO if PYPI in packages else "not_installed",
    ):
        _forget()
        yield
    _forget()


def _forget():
    for one in (*vars(fonts).values(), *vars(runs).values()):
        if hasattr(one, "cache_clear"):
            one.cache_clear()


@cache
def characters_in(file):
    """By the font's own table, which is not how the app finds out."""
    return set(map(chr, TTFont(file, lazy=True, fontNumber=0).getBestCmap()))
