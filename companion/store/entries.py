"""Small JSON values by key: settings, tags, and the store's own marks. Reads come from memory."""

import sqlite3
from typing import Any, Literal

from msgspec import json

from companion.store.schema import Statement

Scope = Literal["setting", "tag", "store"]


class Entries:
    """Values are kept encoded, so that a caller who changes one has not changed the store's."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        rows = connection.execute("SELECT scope, key, CAST(value AS TEXT) FROM entries")
        self._values: dict[tuple[str, str], str] = {(scope, key): value for scope, key, value in rows}
        for value in self._values.values():
            json.decode(value)  # Damage has to show now, while it can be dealt with.

    def get(self, scope: Scope, key: str, default: Any = None) -> Any:
        value = self._values.get((scope, key))
        return default if value is None else json.decode(value)

    def all(self, scope: Scope) -> dict[str, Any]:
        return {key: json.decode(value) for (own, key), value in self._values.items() if own == scope}

    def put(self, scope: Scope, key: str, value: Any) -> list[Statement]:
        encoded = json.encode(value).decode()
        if self._values.get((scope, key)) == encoded:
            return []
        self._values[scope, key] = encoded
        return [_saving(scope, key, encoded)]

    def remove(self, scope: Scope, key: str) -> list[Statement]:
        self._values.pop((scope, key), None)
        return [("DELETE FROM entries WHERE scope = ? AND key = ?", (scope, key))]

    def statements(self) -> list[Statement]:
        return [_saving(scope, key, value) for (scope, key), value in self._values.items()]


def _saving(scope: str, key: str, value: str) -> Statement:
    return "INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", (scope, key, value)
