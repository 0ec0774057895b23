"""Reading game files and writing to standard output, for the commands that open no window."""

import gc
import sys
from collections.abc import Collection, Sequence
from pathlib import Path

from companion import gamefile
from companion.errors import BadInput
from companion.letters import columns
from companion.match import Match


def file_name(argument: str) -> str:
    return "standard input" if argument == "-" else argument


def read_game(argument: str) -> Match:
    gc.disable()  # A game has no cycles, and searching a long one for them is a third of the work.
    try:
        # No more is needed to refuse, however long the file or pipe goes on.
        if argument == "-":
            return gamefile.read(sys.stdin.buffer.read(gamefile.MOST_READ) if sys.stdin else b"")
        with Path(argument).open("rb") as file:
            return gamefile.read(file.read(gamefile.MOST_READ))
    except OSError as error:
        raise BadInput(f"{file_name(argument)}: {error.strerror}") from None
    except BadInput as error:
        raise BadInput(f"{file_name(argument)}: {error}") from None
    finally:
        gc.enable()


def write_data(text: str) -> None:
    """JSON and CSV are UTF-8, whatever the terminal's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())


def table(rows: Sequence[Sequence[object]], *, right: Collection[int] = ()) -> str:
    """Lines up columns. Those numbered in `right`, from 0, are set flush right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(columns, column)) for column in zip(*cells, strict=True)]

    def padded(index: int, cell: str) -> str:
        gap = " " * (widths[index] - columns(cell))
        return gap + cell if index in right else cell + gap

    return "\n".join("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in cells)
