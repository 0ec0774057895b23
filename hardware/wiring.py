"""Which wire goes where. Pins are GPIO (BCM) numbers; a place's pin is its entry in each list."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from hardware.signals import Role

SoundOutput = Literal["auto", "buzzer", "speaker", "none"]

PLACES = (1, 2, 3, 4, 5)
GPIO_PINS = range(28)
POWER_BUTTON = 25
READER_TX, READER_RX = 14, 15
RESERVED = {
    0: "the ID chip of add-on boards",
    1: "the ID chip of add-on boards",
    2: "I2C, which some touch screens use",
    3: "I2C, which some touch screens use",
    READER_TX: "the serial port",
    READER_RX: "the serial port",
    POWER_BUTTON: "the power button",
}

# What each header pin carries, from pin 1 to pin 40.
HEADER: tuple[int | str, ...] = (
    "3.3 V", "5 V", 2, "5 V", 3, "ground", 4, 14, "ground", 15,
    17, 18, 27, "ground", 22, 23, "3.3 V", 24, 10, "ground",
    9, 25, 11, 8, "ground", 7, 0, 1, 5, "ground",
    6, 12, 13, "ground", 19, 16, 26, 20, "ground", 21,
)  # fmt: skip


class Wiring(NamedTuple):
    per_seat: int = 1
    switches: bool = False  # A microswitch under each playing piece: closed while the piece is in.
    debounce: float = 0.015
    reader_port: str | None = None
    leave_pins: tuple[int, ...] = (17, 22, 5, 19, 26)
    stay_pins: tuple[int, ...] = (4, 23, 6, 16, 20)
    # Outputs sit on pins that pull down at boot, so nothing glows or whines before the app starts.
    lamp_pins: tuple[int, ...] = (27, 24, 12, 13, 21)
    buzzer_pin: int = 18
    sound: SoundOutput = "auto"

    @property
    def buttons(self) -> dict[tuple[int, Role], int]:
        """The pin of each button in use, by place and role."""
        pins: dict[Role, tuple[int, ...]] = {"leave": self.leave_pins}
        if self.per_seat == 2:
            pins["stay"] = self.stay_pins
        return {(place, role): pin for role in pins for place, pin in enumerate(pins[role], 1)}

    @property
    def uses_buzzer(self) -> bool:
        return self.sound in ("auto", "buzzer")


def header_pin(gpio: int) -> int:
    return HEADER.index(gpio) + 1


def pin_mistake(uses: Iterable[tuple[str, int]]) -> str | None:
    """The first thing wrong with these named uses of pins, starting with the name at fault."""
    taken: dict[int, str] = {}
    for name, pin in uses:
        if pin not in GPIO_PINS:
            return f"{name}: there is no GPIO{pin}; give a GPIO number from 0 to 27, not a header position"
        if pin in RESERVED:
            return f"{name}: GPIO{pin} is reserved for {RESERVED[pin]}"
        if pin in taken:
            return f"{name}: GPIO{pin} is already used by {taken[pin]}"
        taken[pin] = name
    return None
