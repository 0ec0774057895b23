"""The config file: how the table is wired and how the screen is mounted. docs/config.md lists the keys."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from companion.errors import BadInput
from companion.text import decode, did_you_mean, fold, printable, quoted
from hardware.wiring import PLACES, Wiring, pin_mistake

MAX_BYTES = 64 * 1024
# The TOML parser's time and memory grow with the square of a dotted key's depth.
_DEEP_KEY = re.compile(r"^[^#=\n.]*(?:\.[^#=\n.]*){16}", re.MULTILINE)
_MAX_LINE = 1000


class Display(NamedTuple):
    rotation: int | None = None  # None turns a portrait panel to landscape and leaves others alone.
    dim_after_minutes: int = 10  # 0 is never.


class Config(NamedTuple):
    wiring: Wiring = Wiring()
    display: Display = Display()


def load_config(path: Path) -> Config:
    try:
        return _config(dict(_settings(_parse(_read(path)))))
    except BadInput as error:
        raise BadInput(printable(f"{path}: {error}")) from None


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise BadInput(f"larger than {MAX_BYTES // 1024} KB, the limit for a config file")
    return decode(data)


def _parse(text: str) -> dict[str, Any]:
    import tomllib

    # Text pasted from a web page or typed in Japanese brings spaces that TOML does not know.
    lines = [line.replace("\xa0", " ").replace("\u3000", " ") for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if len(line.strip()) > _MAX_LINE and not line.lstrip().startswith("#"):
            raise BadInput(f"line {number} is longer than {_MAX_LINE} characters")
        if _DEEP_KEY.match(line):
            raise BadInput(f"line {number} is nested too deeply")
    # TOML has only lower-case true and false; Python and spreadsheets have taught people otherwise.
    text = re.sub(r"(?im)=[ \t]*(true|false)\b", lambda found: found[0].lower(), "\n".join(lines))
    try:
        return tomllib.loads(text + "\n")
    except RecursionError:
        raise BadInput("nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        where = re.search(r"at line (\d+)", str(error))
        culprit = f": {quoted(lines[int(where[1]) - 1].strip())}" if where else ""
        raise BadInput(f"not valid TOML: {str(error)[:200]}{culprit}") from None


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return quoted(value) if isinstance(value, str) else str(value).lower()[:40]


def _plain(value: object) -> object:
    """A value without the differences that mean nothing: case, spaces, quotes around a number, "2.0"."""
    if isinstance(value, str):
        word = fold(value)
        return int(word) if re.fullmatch(r"[0-9]{1,9}", word) else word
    if isinstance(value, bool):
        return str(value).lower()
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _one_of(meanings: dict[Any, object]) -> Callable[[object], object]:
    def read(value: object) -> object:
        plain = _plain(value)
        if isinstance(plain, int | str) and plain in meanings:
            return meanings[plain]
        *others, last = words = [str(choice) for choice in meanings]
        hint = did_you_mean(plain, words) if isinstance(plain, str) else ""
        raise BadInput(f"must be {', '.join(others)} or {last}, not {_shown(value)}{hint}")

    return read


def _whole(value: object, low: int, high: int) -> int:
    number = _plain(value)
    if not isinstance(number, int) or not low <= number <= high:
        raise BadInput(f"must be a whole number from {low} to {high}, not {_shown(value)}")
    return number


def _pin(value: object) -> int:
    found = re.fullmatch(r"(?:gpio|bcm)?[ _]?([0-9]{1,9})", str(_plain(value)))
    if not found:
        raise BadInput(f'a pin is a GPIO number such as 17 or "GPIO17", not {_shown(value)}')
    return int(found[1])


def _pins(value: object) -> tuple[int, ...]:
    if not isinstance(value, list):
        raise BadInput(f"must be a list with a pin for each place, such as [17, 22, 5], not {_shown(value)}")
    if len(value) > len(PLACES):
        raise BadInput(f"has {len(value)} pins, but there are only {len(PLACES)} places")
    return tuple(_pin(pin) for pin in value)


def _port(value: object) -> str | None:
    if not isinstance(value, str) or printable(value.strip()) != value.strip():
        raise BadInput(f'must be a serial port such as "/dev/ttyUSB0", not {_shown(value)}')
    return None if fold(value) in ("", "none") else value.strip()


class _Key(NamedTuple):
    field: str  # Of Wiring or of Display.
    read: Callable[[object], object]


KEYS = {
    "buttons.per_seat": _Key("per_seat", _one_of({1: 1, 2: 2})),
    "buttons.switches": _Key("switches", _one_of({"true": True, "false": False})),
    "buttons.debounce_ms": _Key("debounce", lambda value: _whole(value, 1, 100) / 1000),
    "buttons.leave_pins": _Key("leave_pins", _pins),
    "buttons.stay_pins": _Key("stay_pins", _pins),
    "lamps.pins": _Key("lamp_pins", _pins),
    "sound.output": _Key("sound", _one_of({word: word for word in ("auto", "buzzer", "speaker", "none")})),
    "sound.buzzer_pin": _Key("buzzer_pin", _pin),
    "reader.port": _Key("reader_port", _port),
    "display.rotation": _Key("rotation", _one_of({"auto": None, 0: 0, 90: 90, 180: 180, 270: 270})),
    "display.dim_after_minutes": _Key("dim_after_minutes", lambda value: _whole(value, 0, 1440)),
}
_SECTIONS = {key.partition(".")[0] for key in KEYS}


def _settings(document: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each key that the file sets, by its proper name, with its checked value."""
    seen = set()
    for heading, table in document.items():
        section = fold(heading)
        if section not in _SECTIONS:
            if isinstance(table, dict):
                raise BadInput(f"unknown section {quoted(heading)}{did_you_mean(heading, _SECTIONS)}")
            raise _unknown_key(heading, None)
        if not isinstance(table, dict):
            raise BadInput(f"{section}: must be a section, headed [{section}]")
        for name, value in table.items():
            key = f"{section}.{re.sub('[ -]', '_', fold(name))}"
            if key not in KEYS:
                raise _unknown_key(name, section)
            if key in seen:
                raise BadInput(f"{key}: is set twice")
            seen.add(key)
            try:
                yield key, KEYS[key].read(value)
            except BadInput as error:
                raise BadInput(f"{key}: {error}") from None


def _unknown_key(name: str, section: str | None) -> BadInput:
    keys = [key.split(".") for key in KEYS]
    hint = did_you_mean(name, (known for home, known in keys if home == section))
    for home, known in keys:
        if known == fold(name):
            hint = hint or f" (it belongs under [{home}])"
    return BadInput(
        f"unknown key {quoted(name)} {f'in [{section}]' if section else 'before any section'}{hint}"
    )


def _config(settings: dict[str, Any]) -> Config:
    fields = {KEYS[key].field: value for key, value in settings.items()}
    wiring = Wiring(**{field: fields[field] for field in Wiring._fields if field in fields})
    display = Display(**{field: fields[field] for field in Display._fields if field in fields})
    if wiring.per_seat == 2 and wiring.switches:
        raise BadInput("buttons.switches: a switch under each piece needs per_seat = 1")
    if wiring.per_seat == 2 and len(wiring.stay_pins) < len(wiring.leave_pins):
        raise BadInput(f"buttons.stay_pins: needs a pin for each of the {len(wiring.leave_pins)} places")
    if mistake := pin_mistake(_pin_uses(wiring, settings)):
        raise BadInput(mistake)
    return Config(wiring, display)


def _pin_uses(wiring: Wiring, settings: dict[str, Any]) -> list[tuple[str, int]]:
    """Every pin in use, by key. Defaults come first, so that a clash is blamed on a line of the file."""
    uses = [
        (f"buttons.{role}_pins", f" (place {place})", pin) for (place, role), pin in wiring.buttons.items()
    ]
    uses += [("lamps.pins", f" (place {place})", pin) for place, pin in enumerate(wiring.lamp_pins, 1)]
    if wiring.uses_buzzer:
        uses.append(("sound.buzzer_pin", "", wiring.buzzer_pin))
    defaults = [(f"the default {key}{place}", pin) for key, place, pin in uses if key not in settings]
    return defaults + [(key + place, pin) for key, place, pin in uses if key in settings]
