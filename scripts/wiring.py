"""Redraws the picture and the pin table of wiring.md from the default pin map.

.venv/bin/python scripts/wiring.py
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hardware.wiring import BUZZER, HEADER, PLACES, POWER_BUTTON, READER_RX, READER_TX, Wiring, header_pin

ROOT = Path(__file__).parents[1]
GUIDE = ROOT / "wiring.md"
PICTURE = ROOT / "docs/images/header.svg"

WIRING = Wiring(per_seat=2)
GROUNDS = dict(zip(PLACES, (9, 14, 30, 34, 39), strict=True))
SHARED_GROUND, READER_GROUND, READER_POWER, PULL_UP_POWER = 20, 25, 17, 1
COLOURS = dict(zip(PLACES, ("#b3261e", "#1f5fb0", "#2b7030", "#9a5200", "#7a3ba3"), strict=True))
INK, FAINT, PAPER, OTHER = "#2b2118", "#6f665c", "#fffaf0", "#37535e"


class Use(NamedTuple):
    label: str
    colour: str = OTHER


def place_pins(place: int) -> tuple[int, int, int]:
    return WIRING.buttons[place, "leave"], WIRING.buttons[place, "stay"], WIRING.lamps[place]


def uses() -> dict[int, Use]:
    """What is plugged into each header pin."""
    found = {
        PULL_UP_POWER: Use("pull-ups for long leads"),
        **dict.fromkeys((2, 4, 6), Use("kept for the display", FAINT)),
        header_pin(BUZZER): Use("buzzer +"),
        header_pin(POWER_BUTTON): Use("power button"),
        SHARED_GROUND: Use("buzzer −, power button"),
        header_pin(READER_TX): Use("reader RX"),
        header_pin(READER_RX): Use("reader TX"),
        READER_POWER: Use("reader VCC"),
        READER_GROUND: Use("reader GND"),
    }
    for place in PLACES:
        pins = (*map(header_pin, place_pins(place)), GROUNDS[place])
        for pin, part in zip(pins, ("leave", "stay", "lamp", "ground"), strict=True):
            found[pin] = Use(f"place {place} {part}", COLOURS[place])
    return found


def table() -> str:
    def cell(gpio: int) -> str:
        return f"**{header_pin(gpio)}** (GPIO{gpio})"

    rows = [
        "| place | leave button | stay button | lamp | ground |",
        "|---|---|---|---|---|",
        *(f"| {n} | {' | '.join(map(cell, place_pins(n)))} | **{GROUNDS[n]}** |" for n in PLACES),
        "",
        "| part | wire | ground |",
        "|---|---|---|",
        f"| Buzzer | + to {cell(BUZZER)} | **{SHARED_GROUND}** |",
        f"| Power button | {cell(POWER_BUTTON)} | **{SHARED_GROUND}** |",
        f"| Card reader | its RX to {cell(READER_TX)}, its TX to {cell(READER_RX)}, "
        f"VCC to **{READER_POWER}** (3.3 V) | **{READER_GROUND}** |",
    ]
    return "\n".join(rows)


def guide(text: str) -> str:
    return re.sub(r"(<!-- pins.*?-->\n).*?(<!-- end -->)", rf"\1\n{table()}\n\n\2", text, flags=re.DOTALL)


def text(x: int, y: int, words: object, colour: str = INK, size: int = 14, anchor: str = "start") -> str:
    """Centred on `y`."""
    style = f'fill="{colour}" font-size="{size}" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y + size // 3}" {style}>{words}</text>'


def box(x: int, y: int, width: int, height: int, fill: str, stroke: str = "none", radius: int = 8) -> str:
    size = f'x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"'
    return f'<rect {size} fill="{fill}" stroke="{stroke}" stroke-width="2"/>'


def line(path: str, fill: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{INK}" stroke-width="2" stroke-linejoin="round"/>'


def pin_dot(x: int, y: int, number: int, colour: str | None) -> str:
    shape = box(x - 13, y - 13, 26, 26, colour or "white", radius=2 if number == 1 else 13)
    return shape + text(x, y, number, "white" if colour else FAINT, anchor="middle")


def header() -> Iterator[str]:
    middle, top, pitch = 280, 106, 33
    yield text(middle, 30, "The header, from above", size=20, anchor="middle")
    yield text(middle, 66, "↑ SD card end", FAINT, anchor="middle")
    yield text(540, 66, "edge of the board →", FAINT, anchor="end")
    yield box(middle - 38, top - 22, 76, 19 * pitch + 44, "#ddd3c2")
    yield text(middle, top + 19 * pitch + 40, "↓ USB end", FAINT, anchor="middle")
    plugged = uses()
    for number, carries in enumerate(HEADER, 1):
        side, anchor = (-1, "end") if number % 2 else (1, "start")
        y, use = top + (number - 1) // 2 * pitch, plugged.get(number)
        name = f"GPIO{carries}" if isinstance(carries, int) else carries
        yield pin_dot(middle + 17 * side, y, number, use.colour if use else None)
        yield text(middle + 45 * side, y, name, FAINT, 12, anchor)
        if use:
            yield text(middle + 102 * side, y, use.label, use.colour, anchor=anchor)


def button(x: int, y: int, label: str) -> Iterator[str]:
    yield line(f"M{x} {y}h140m36 0h84M{x + 138} {y - 8}h40m-20 0v-7m-7 0h14")
    yield from (box(x + offset - 3, y - 3, 6, 6, INK) for offset in (140, 176))
    yield text(x + 22, y - 11, label, size=13)


def lamp(x: int, y: int) -> Iterator[str]:
    yield line(f"M{x} {y}h260")
    yield box(x + 26, y - 9, 56, 18, "#f0ddb4", INK, 2)
    yield text(x + 54, y, "470 Ω", size=12, anchor="middle")
    yield line(f"M{x + 150} {y - 9}v18l16 -9zm16 0v18", "#ffc933")
    yield text(x + 144, y - 10, "long leg", size=12, anchor="end")
    yield text(x + 174, y - 10, "LED", size=12)


def places() -> Iterator[str]:
    left, x = 580, 680
    yield text(left + 220, 30, "The five places, with their header pins", size=20, anchor="middle")
    for place in PLACES:
        top, colour = 56 + (place - 1) * 146, COLOURS[place]
        rows = [top + 34 + 38 * row for row in range(3)]
        yield box(left, top, 440, 134, "white", colour)
        yield text(left + 42, rows[1] - 24, "place", colour, anchor="middle")
        yield text(left + 42, rows[1] + 4, place, colour, 36, "middle")
        yield from button(x, rows[0], "leave button")
        yield from button(x, rows[1], "stay button")
        yield from lamp(x, rows[2])
        yield line(f"M{x + 260} {rows[0]}V{rows[2]}M{x + 260} {rows[1]}h44")
        yield from (
            pin_dot(x, y, header_pin(pin), colour) for y, pin in zip(rows, place_pins(place), strict=True)
        )
        yield pin_dot(x + 304, rows[1], GROUNDS[place], colour)
        yield text(x + 304, rows[1] + 26, "ground", size=13, anchor="middle")


def picture() -> str:
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1040 794" font-family="sans-serif">',
        "<title>The Raspberry Pi's header, and the wiring of the five places</title>",
        box(0, 0, 1040, 794, PAPER),
        *header(),
        *places(),
        "</svg>\n",
    ]
    return "\n".join(parts)


if __name__ == "__main__":
    PICTURE.write_text(picture(), encoding="utf-8")
    GUIDE.write_text(guide(GUIDE.read_text(encoding="utf-8")), encoding="utf-8")
