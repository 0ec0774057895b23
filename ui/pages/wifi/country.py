"""Picking one of some 250 countries: the time zone's at once, and any other by its first letter."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from hardware.host.wifi import client
from ui.flow.toolkit.stack import PageStack
from ui.i18n import _
from ui.pages.setup.picker import Pick, Picker


def ask_country(pages: PageStack, root: Path, chosen: Callable[[str], None]) -> None:
    from anyascii import anyascii

    names, likely = client.countries(root), client.likely_country(root)
    by_letter: dict[str, list[Pick]] = {}
    for code in sorted(names, key=lambda code: anyascii(names[code])):
        pick = Pick(code, names[code], partial(chosen, code))
        by_letter.setdefault(anyascii(pick.label)[0], []).append(pick)

    def show(picks: list[Pick], columns: int) -> None:
        pages.open(Picker(pages, lambda: _("Which country is this table in?"), lambda: picks, columns, _why))

    first = [Pick(likely, names[likely], partial(chosen, likely), chosen=True)] if likely in names else []
    show(
        [*first, *(Pick(letter, f"{letter}…", partial(show, by_letter[letter], 3)) for letter in by_letter)],
        6,
    )


def _why() -> str:
    return _("The law sets the Wi-Fi's channels by country")
