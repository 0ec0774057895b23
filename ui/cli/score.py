"""`companion score`: checks a game file and prints its score sheet."""

import json
from typing import Any

from companion.match import Match
from ui.cli.terminal import read_game, table


def run(file: str, *, as_json: bool) -> None:
    match = read_game(file)
    print(json.dumps(match.result()) if as_json else sheet(match))


def sheet(match: Match) -> str:
    result, names = match.result(), match.players
    rows: list[list[Any]] = [["", *names]]
    for number, done in enumerate(result["rounds"], 1):
        rows.append([f"Round {number}", *done["scores"]])
        parts = ((key, part) for key, part in done.items() if key != "scores" and isinstance(part, list))
        rows += [[f"  {key}", *part] for key, part in parts]
    rows.append(["Total", *result["totals"]])
    lines = [match.log.game.title, "", table(rows, right=range(1, len(names) + 1)), ""]
    if "supply" in result:
        lines.append(f"Supply: {result['supply']}. On the kotatsu: {result['on_kotatsu']}.")
    lines += [
        f"Warning: revoke at event {warning['event']}: {names[warning['seat'] - 1]} played a colour "
        "that they had failed to follow."
        for warning in result.get("warnings", ())
    ]
    winners = [names[seat - 1] for seat in match.winners]
    verdict = f"Winner{'s' * (len(winners) > 1)}: {', '.join(winners)}" if winners else "Not finished."
    return "\n".join([*lines, verdict])
