"""What a game of Pancake adds to a file's result and to its limits."""

from collections.abc import Sequence
from typing import Any

from companion.errors import N_, Refused
from companion.pancake.state import Pancake
from companion.text import is_printable

MAX_COLOURS = 100  # Each state notes who lacks which colour, so they multiply the memory.
MAX_COLOUR = 40


def report(state: Pancake) -> dict[str, Any]:
    return {
        "rounds": [
            {
                "scores": list(done.scores),
                "towers": [len(tops) for tops in done.tops],
                "moves": list(done.moves),
                "bonus": list(done.bonus),
            }
            for done in state.rounds
        ],
        "warnings": [{"kind": "revoke", "event": one.event, "seat": one.seat} for one in state.revokes],
    }


def remarks(state: Pancake, names: Sequence[str]) -> list[str]:
    return [
        f"Warning: revoke at event {revoke.event}: {names[revoke.seat - 1]} played a colour "
        "that they had failed to follow."
        for revoke in state.revokes
    ]


def check_limits(before: Pancake, after: Pancake) -> None:
    for colour in after.colours - before.colours:
        if len(after.colours) > MAX_COLOURS:
            raise Refused(N_("A game cannot have more than {most} different colours"), most=MAX_COLOURS)
        if not 0 < len(colour) <= MAX_COLOUR or not all(map(is_printable, colour)):
            raise Refused(N_("A colour needs a name of 1 to {most} characters"), most=MAX_COLOUR)
