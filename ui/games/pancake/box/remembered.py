"""The house rules kept from game to game. They may have come from any stick, so each is checked."""

from contextlib import suppress

import msgspec

from companion.pancake.events import PancakeRules
from companion.pancake.state import smallest_hand
from ui.flow.services.preferences import Preferences


def remembered_rules(preferences: Preferences, seats: int) -> PancakeRules:
    hand = preferences.of_game("pancake").get(f"hand of {seats}")
    fits = isinstance(hand, int) and hand >= smallest_hand(seats)
    rules = _readable({**_stored(preferences), "hand": hand if fits else None})
    return msgspec.convert(rules, PancakeRules, str_keys=True)


def remember(preferences: Preferences, seats: int, rules: dict[str, object]) -> None:
    merged = {**_stored(preferences), **rules}
    hand = {f"hand of {seats}": merged.pop("hand")} if "hand" in merged else {}
    preferences.remember("pancake", rules=merged, **hand)


def _stored(preferences: Preferences) -> dict[str, object]:
    rules = preferences.of_game("pancake").get("rules")
    readable = _readable(rules) if isinstance(rules, dict) else {}
    return {name: rule for name, rule in readable.items() if name != "hand"}


def _readable(rules: dict[str, object]) -> dict[str, object]:
    readable = {}
    for name, rule in rules.items():
        with suppress(msgspec.ValidationError):
            msgspec.convert({name: rule}, PancakeRules, str_keys=True)
            readable[name] = rule
    return readable
