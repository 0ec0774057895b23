"""Answers, and who gives them. These are plain values."""

from typing import Any, Literal, NamedTuple

from ui.flow.asks.kinds import AskId


class Enterer(NamedTuple):
    device: Literal["table", "button", "reader", "phone", "computer"]
    seat: int = 0
    """Whose button or phone it is. The others answer for whomever the table's screen is asking."""

    @property
    def screen(self) -> "Enterer":
        """Where its questions are shown."""
        return self if self.device == "phone" else TABLE


TABLE, READER, COMPUTER = Enterer("table"), Enterer("reader"), Enterer("computer")


class Answer(NamedTuple):
    ask: AskId
    value: Any
    enterer: Enterer
    about: object = None
    replaces: str = ""
    shown_count: int = 0
    """These three are what the enterer's screen showed: the ask's `about`, `answer_key` and `count`."""
    tag: str | None = None
    """The tag that gave the value, or that is to learn it."""
    is_sure: bool = False
    """Whether it has been vouched for, so that it raises no question about a repeat or a slip."""
    has_waited: bool = False
    """Whether it was given before its turn."""
