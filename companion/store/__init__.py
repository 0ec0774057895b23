"""Games, players and settings in SQLite. docs/storage.md says what survives what."""

from companion.store.history.league import LeaguePlayer
from companion.store.history.sittings import Tonight
from companion.store.history.statistics import Category, PlayerStats, Record, Rivalry, Statistics
from companion.store.items.games import Summary
from companion.store.items.roster import Player
from companion.store.repair.notices import Notice
from companion.store.store import Store

__all__ = [
    "Category",
    "LeaguePlayer",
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
