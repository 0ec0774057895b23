"""The unit of storage: a piece of JSON that carries its own name, age and checksum.

So an item can be trusted wherever it turns up, even among the raw bytes of a file that SQLite cannot open.
"""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Raw, json

Kind = Literal["game", "changes", "deleted game", "player", "setting", "tag", "local", "store"]
SAVED_KINDS: tuple[Kind, ...] = ("game", "changes", "player", "setting", "tag")
"""What goes onto a stick."""
T = TypeVar("T")

DELETED = b"null"
"""The body of an item that was deleted. It is kept, so that an older copy cannot bring the item back."""

# JSON holds no raw control character, so nothing inside an item can pass for the start or end of one.
_SEALED = re.compile(rb"\x1e[0-9a-f]{8}\[[^\x00-\x1f]*\]\n")
_FIELDS = json.Decoder(tuple[int, Kind, str, int, Raw])


class Damaged(ValueError):
    """What is stored is not what was written."""


class Item(NamedTuple):
    kind: Kind
    key: str
    body: bytes
    part: int = 0
    """Only a game's changes come in parts, numbered from 1."""
    revision: int = 0
    """Counts up with each item that a database stores, so the newer of two copies is known with no clock."""

    @property
    def deleted(self) -> bool:
        return self.body == DELETED

    def value(self, expected: type[T]) -> T:
        try:
            return json.decode(self.body, type=expected)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise Damaged(f"{self.kind} {self.key!r}: {error}") from None


def seal(item: Item) -> bytes:
    text = json.encode((item.revision, item.kind, item.key, item.part, Raw(item.body)))
    return b"\x1e%08x%b\n" % (zlib.crc32(text), text)


def unseal(sealed: object) -> Item:
    """Raises Damaged."""
    if isinstance(sealed, bytes) and sealed == b"\x1e%08x%b\n" % (zlib.crc32(text := sealed[9:-1]), text):
        try:
            revision, kind, key, part, body = _FIELDS.decode(text)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise Damaged(f"an item cannot be read: {error}") from None
        return Item(kind, key, bytes(body), part, revision)
    raise Damaged("an item does not match its checksum")


def search(data: bytes) -> Iterator[Item]:
    """Every intact item that lies in one piece anywhere in the data."""
    for found in _SEALED.finditer(data):
        with suppress(Damaged):
            yield unseal(found[0])
