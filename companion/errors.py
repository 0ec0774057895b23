"""The two kinds of error that a person reads."""

from collections.abc import Sequence


def N_(template: str) -> str:
    """Marks a template for translation; whoever shows it translates it."""
    return template


class Refused(Exception):
    """The rules do not allow an event. The template and its values stay apart, for translation."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self._values = values
        super().__init__(template.format(**self.values()))

    def values(self, names: Sequence[str] = ()) -> dict[str, object]:
        """The table calls a seat by its player's name, and a file's reader by its number."""
        worded = dict(self._values)
        for key in ("seat", "other", "turn"):
            if isinstance(seat := worded.get(key), int):
                worded[key] = names[seat - 1] if names else f"seat {seat}"
        return worded


class BadInput(Exception):
    """A file, name or argument cannot be used. The message is one line that names the cause."""
