"""The games that the table has named, each with its rules. The latest is first."""

from typing import Any

import msgspec

from companion.errors import Refused
from companion.pad import GAME
from companion.pad.events import PadRules, clean_title
from companion.text import name_key
from ui.flow.services.preferences import Preferences


def known_games(preferences: Preferences) -> list[PadRules]:
    """Settings may have come from any stick, so one that cannot be read is passed over."""
    stored, games = preferences.of_game(GAME.name).get("games"), []
    for plain in stored if isinstance(stored, list) else ():
        try:
            rules = msgspec.convert(plain, PadRules)
            games.append(msgspec.structs.replace(rules, title=clean_title(rules.title)))
        except (msgspec.ValidationError, Refused):
            continue
    return games


def find(preferences: Preferences, title: str) -> PadRules | None:
    return next((one for one in known_games(preferences) if name_key(one.title) == name_key(title)), None)


def remembered_rules(preferences: Preferences, seats: int) -> PadRules:
    return next(iter(known_games(preferences)), PadRules(GAME.title))


def remember(preferences: Preferences, seats: int, rules: dict[str, Any]) -> None:
    """Changes the game with the title among `rules`, or else the latest, and makes it the latest."""
    title = rules.get("title") or remembered_rules(preferences, seats).title
    changed = msgspec.structs.replace(find(preferences, title) or PadRules(title), **rules)
    preferences.remember(GAME.name, games=[changed, *_all_but(preferences, title)])


def forget(preferences: Preferences, title: str) -> None:
    preferences.remember(GAME.name, games=_all_but(preferences, title))


def _all_but(preferences: Preferences, title: str) -> list[PadRules]:
    return [one for one in known_games(preferences) if name_key(one.title) != name_key(title)]
