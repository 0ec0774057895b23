"""Games, players and settings in SQLite. docs/storage.md says what survives what."""

from companion.store.games import Summary
from companion.store.notices import Notice
from companion.store.roster import Player
from companion.store.sittings import Tonight
from companion.store.statistics import Category, PlayerStats, Record, Rivalry, Statistics
from companion.store.store import Store

__all__ = [
    "Category",
    "Notice",
    "Player",
    "PlayerStats",
    "Record",
    "Rivalry",
    "Statistics",
    "Store",
    "Summary",
    "Tonight",
]
