"""`companion history`: the stored games, newest first."""

import csv
import io
import json
from pathlib import Path

from companion.seats import MOST
from companion.store import Summary, reader
from companion.text import fold, printable
from ui.cli.terminal import table, write_data


def run(data_dir: Path, *, as_json: bool, as_csv: bool) -> None:
    games = reader.history(data_dir)
    if as_json:
        entries = ",".join(f"\n  {json.dumps(game._asdict(), ensure_ascii=False)}" for game in games)
        write_data(f"[{entries}\n]\n" if games else "[]\n")
    elif as_csv:
        write_data(_csv(games))
    elif games:
        print(table([("ID", "Started", "Game", "Scores", "Winner"), *map(_row, games)]))
    else:
        print("No games are stored.")


def _winners(game: Summary) -> str:
    return " & ".join(game.players[seat - 1] for seat in game.winners)


def _row(game: Summary) -> list[str]:
    scores = ", ".join(f"{name} {total}" for name, total in zip(game.players, game.totals, strict=True))
    started = (game.started or "")[:16].replace("T", " ")
    return [
        printable(cell) for cell in (game.id, started, game.game, scores, _winners(game) or "(unfinished)")
    ]


def _csv(games: list[Summary]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    seats = [f"{column}_{seat}" for seat in range(1, MOST + 1) for column in ("player", "total")]
    writer.writerow(["id", "game", "started", "ended", "finished", "rounds", "winners", *seats])
    for game in games:
        scores = [cell for seat in zip(game.players, game.totals, strict=True) for cell in seat]
        head = [game.id, game.game, game.started, game.ended, str(game.finished).lower(), game.rounds]
        writer.writerow(map(_inert, [*head, _winners(game), *scores, *[None] * (len(seats) - len(scores))]))
    return text.getvalue()


def _inert(cell: object) -> object:
    """An apostrophe stops a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and fold(cell).startswith(("=", "+", "-", "@")) else cell
