"""Everyone who has played. It is small, so it is read once and then kept in memory."""

import os
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct, json
from msgspec.structs import replace

from companion.errors import N_, Refused
from companion.store.items.item import DELETED, Item
from companion.text import name_key


class Player(NamedTuple):
    id: int
    name: str


class StoredPlayer(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    listed: bool = True
    played: int = 0
    """Counts up with each seating, so that the order does not depend on the clock."""
    renamed: int = 0
    """The stamp of the name."""
    other_ids: tuple[int, ...] = ()
    """Of those merged into this player, and of the same person on other machines."""

    def item(self) -> Item:
        return Item("player", str(self.id), json.encode(self))


def new_player_id() -> int:
    """Random, so that what was played in memory fits whatever database turns up later."""
    return int.from_bytes(os.urandom(6))


class Roster:
    """Each change returns the items that store it."""

    def __init__(self, items: Iterable[Item]) -> None:
        players = (item.value(StoredPlayer) for item in items)
        self._by_id = {player.id: player for player in players}
        self._by_name = {name_key(player.name): player.id for player in self._by_id.values()}
        self._latest = max((player.played for player in self._by_id.values()), default=0)

    def players(self, *, unlisted_too: bool = False) -> list[Player]:
        ordered = sorted(self._by_id.values(), key=lambda player: (-player.played, name_key(player.name)))
        return [Player(player.id, player.name) for player in ordered if player.listed or unlisted_too]

    def all(self) -> list[StoredPlayer]:
        return list(self._by_id.values())

    def names(self) -> dict[int, str]:
        return {player.id: player.name for player in self._by_id.values()}

    def find(self, name: str) -> StoredPlayer | None:
        found = self._by_name.get(name_key(name))
        return None if found is None else self._by_id[found]

    def id_of(self, name: str) -> int:
        return self._by_name[name_key(name)]

    def __contains__(self, player: int) -> bool:
        return player in self._by_id

    def __getitem__(self, player: int) -> StoredPlayer:
        if player not in self._by_id:
            raise Refused(N_("That player is no longer on the list"))
        return self._by_id[player]

    def enlist(self, names: Sequence[str], *, playing: bool) -> list[Item]:
        """A name that was here before is the same player, with the same history."""
        items = []
        for name in reversed(names):
            player = self.find(name) or StoredPlayer(new_player_id(), name)
            items += self.put(
                replace(player, listed=True, played=self._latest + 1 if playing else player.played)
            )
        return items

    def put(self, player: StoredPlayer) -> list[Item]:
        if player.id in self._by_id and self._by_id[player.id].name != player.name:
            self._forget(player.id)
        self._by_id[player.id], self._by_name[name_key(player.name)] = player, player.id
        self._latest = max(self._latest, player.played)
        return [player.item()]

    def remove(self, player: int) -> list[Item]:
        self._forget(player)
        return [Item("player", str(player), DELETED)]

    def items(self) -> list[Item]:
        return [player.item() for player in self._by_id.values()]

    def _forget(self, player: int) -> None:
        # Two players can share a name after games were played with the disk away, until they are merged.
        if gone := self._by_id.pop(player, None):
            name = name_key(gone.name)
            self._by_name.pop(name, None)
            for twin in self._by_id.values():
                if name_key(twin.name) == name:
                    self._by_name[name] = twin.id
