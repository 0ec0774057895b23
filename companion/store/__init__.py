"""Games, players and settings in SQLite. docs/storage.md says what survives what."""

from companion.store.database import Notice
from companion.store.games import Summary
from companion.store.roster import Player
from companion.store.statistics import PlayerStats, Record, Rivalry, Statistics
from companion.store.store import Store

__all__ = ["Notice", "Player", "PlayerStats", "Record", "Rivalry", "Statistics", "Store", "Summary"]
