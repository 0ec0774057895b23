"""What phones cost the table, side by side with a table that has none."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from bench import processes

Figure = tuple[str, str, float, float, float]
"""What is measured, its unit, ours, what that is held against, and the goal as a multiple of that."""


def figures(command: processes.Command, folder: Path, pairs: int, noise: float) -> Iterator[Figure]:
    """`command` starts the app with phones off."""
    config = folder / "phones.toml"
    config.write_text(
        (folder / "config.toml").read_text() + '[phones]\nenabled = true\naddress = "127.0.0.1"\nport = 0\n'
    )
    starts = [
        (processes.start_up((*command, "--config", config)), processes.start_up(command))
        for _ in range(pairs)
    ]
    with_phones, without = map(median, zip(*starts, strict=True))
    yield "Start with phones on, against off", "ms", with_phones, without, noise

    runs: dict[str, list[Any]] = {"absent": [], "off": [], "on": []}
    for seed in range(max(3, pairs // 2)):
        for way, results in runs.items():
            results.append(processes.figures("bench.phone_game", way, folder / f"phones-{way}", seed))

    def typical(way: str, key: str) -> float:
        values = (run[key] for run in runs[way])
        return float(median(quantiles(one, n=20)[-1] if isinstance(one, list) else one for one in values))

    memory = typical("off", "megabytes"), typical("absent", "megabytes")
    yield "Memory with phones off, against no phone service", "MB", *memory, 1.01
    touch = typical("off", "touch")
    yield "Touch to frame with eight phones and a TV, against none", "ms", typical("on", "touch"), touch, 1.15
    yield "A phone's tap to the table's frame, against a touch", "ms", typical("on", "phone"), touch, 3
    yield "A phone's first page, against 60 kB", "kB", typical("on", "page") / 1000, 60, 1
