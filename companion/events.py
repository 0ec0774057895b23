"""What every event is, and the two that every game has."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from companion.errors import N_, Refused

Value = Annotated[int, Meta(ge=0, le=99)]
R = TypeVar("R", bound=Struct)


class Event(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type", tag=str.lower):
    pass


class Set(Event, frozen=True):
    rules: dict[str, Any]

    def applied_to(self, rules: R) -> R:
        try:
            return msgspec.convert({**msgspec.to_builtins(rules), **self.rules}, type(rules), str_keys=True)
        except msgspec.ValidationError as error:
            raise Refused(N_("That is not a rule of this game: {why}"), why=error) from None


class End(Event, frozen=True):
    pass
