"""What the store has to tell the table."""

from typing import Any, NamedTuple


class Notice(NamedTuple):
    template: str
    values: dict[str, Any]

    def __str__(self) -> str:
        return self.template.format(**self.values)
