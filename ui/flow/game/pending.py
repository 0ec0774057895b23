"""Half-entered input: a seat picked, a move begun. It is stored, so it outlasts a restart."""

from typing import Any, ClassVar, Self

import msgspec


class PendingInput(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each game adds its own fields, every one with a default."""

    VERSION: ClassVar[int] = 2

    moved_on: bool = False
    """The table has moved on from what the last event left on show: a round's scores, a stacked trick."""

    @classmethod
    def upgrade(cls, fields: dict[str, Any], version: int) -> dict[str, Any]:
        """Turns the fields of an earlier version into today's."""
        return renamed(fields, passed="moved_on")

    @classmethod
    def read(cls, notes: dict[str, Any]) -> Self:
        """What cannot be read is asked for again, having moved on so that nothing covered shows."""
        try:
            fields = dict(notes["pending"] if "pending" in notes else notes.get("mark", {}))
            version = fields.pop("version", 1)
            return msgspec.convert(fields if version == cls.VERSION else cls.upgrade(fields, version), cls)
        except (TypeError, ValueError, msgspec.ValidationError):
            return cls(moved_on=True)

    def write(self, notes: dict[str, Any]) -> None:
        notes.pop("mark", None)  # Where version 1 was kept.
        notes["pending"] = {"version": self.VERSION, **msgspec.to_builtins(self)}

    @property
    def is_empty(self) -> bool:
        return self == type(self)()


def renamed(fields: dict[str, Any], /, **new_names: str) -> dict[str, Any]:
    return {new_names.get(name, name): value for name, value in fields.items()}
