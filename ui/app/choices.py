"""The config's keys as they are chosen on the screen. Each is stored as a setting of that name."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import Any

from companion.errors import BadInput
from companion.store import Store
from hardware.serial_ports import is_serial_port
from hardware.wiring import GPIO_PINS, RESERVED
from ui.app.config import KEYS, Config, read_value, with_values

CHOOSABLE = tuple(key for key in KEYS if not key.startswith("phones."))
# Restored from another Pi, it would turn the picture with nobody asked to confirm.
_LOCAL = "display.rotation"
# Where two want one pin, the earlier keeps it, so that a lamp is never driven against a button.
_PIN_KEYS = ("buttons.leave_pins", "buttons.stay_pins", "lamps.pins", "sound.buzzer_pin")
_KEY_KEYS = ("buttons.leave_keys", "buttons.stay_keys")


class ScreenChoices:
    def __init__(
        self, file: Config, store: Store, root: Path, apply: Callable[[Config, Config], None]
    ) -> None:
        """`apply` is given the config as it was and as it is, now and at every change."""
        self._file, self._store, self._root, self._apply = file, store, root, apply
        self._config = file
        self.reload()

    def value(self, key: str) -> Any:
        return _value(self._config, key)

    def is_in_file(self, key: str) -> bool:
        return key in self._file.written

    def chosen(self) -> dict[str, object]:
        stored = {
            key: (self._store.local if key == _LOCAL else self._store.setting)(key) for key in CHOOSABLE
        }
        return {key: value for key, value in stored.items() if value is not None}

    def choose(self, values: Mapping[str, object]) -> None:
        for key, value in values.items():
            if value is None or not self.is_in_file(key):
                (self._store.put_local if key == _LOCAL else self._store.put_setting)(key, value)
        self.reload()

    def try_out(self, values: Mapping[str, object]) -> None:
        before, self._config = self._config, with_choices(self._file, {**self.chosen(), **values}, self._root)
        self._apply(before, self._config)

    def reload(self) -> None:
        self.try_out({})


def with_choices(file: Config, stored: Mapping[str, object], root: Path) -> Config:
    """The file wins, then the screen, then the defaults. A stored value may have come from any stick."""
    values = {}
    for key in CHOOSABLE:
        if stored.get(key) is not None and key not in file.written:
            with suppress(BadInput):
                values[key] = read_value(key, stored[key])
    if (port := values.get("reader.port")) and not is_serial_port(str(port), root):
        del values["reader.port"]
    if not values:
        return file
    config = with_values(file, values)
    if config.wiring.switches and config.wiring.per_seat == 2:
        giving_way = (
            {"buttons.per_seat": 1} if "buttons.switches" in file.written else {"buttons.switches": False}
        )
        config = with_values(config, giving_way)
    unused = {
        "buttons.stay_pins": config.wiring.per_seat == 1,
        "sound.buzzer_pin": config.wiring.buzzer is None,
    }
    pin_keys = sorted(
        (key for key in _PIN_KEYS if not unused.get(key)), key=lambda key: key not in file.written
    )
    config = _without_clashes(config, pin_keys, lambda pin: pin in GPIO_PINS and pin not in RESERVED)
    key_keys = sorted(_KEY_KEYS, key=lambda key: (key not in file.written, key not in values))
    return _without_clashes(config, key_keys, lambda _name: True)


def _without_clashes(config: Config, keys: Iterable[str], is_allowed: Callable[[object], bool]) -> Config:
    taken = set()

    def kept(source: object) -> object:
        if source in taken or not is_allowed(source):
            return None
        taken.add(source)
        return source

    for key in keys:
        value = _value(config, key)
        config = with_values(
            config, {key: tuple(map(kept, value)) if isinstance(value, tuple) else kept(value)}
        )
    return config


def _value(config: Config, key: str) -> Any:
    return attrgetter(KEYS[key].field)(config)
