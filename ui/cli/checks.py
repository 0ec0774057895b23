"""The checks of `companion doctor`. They only look: none of them changes or locks anything."""

import os
import shutil
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from companion.errors import BadInput
from companion.store import reader
from hardware.host.display import find_screen, find_touch_devices, why_unusable
from hardware.host.paths import NAME, is_appliance
from hardware.host.power import forgets_at_reboot
from hardware.signals import Button, Fault, Role, Status
from hardware.sound_cards import DEFAULT_DEVICE, SoundCards
from hardware.wiring import Wiring, header_pin

LOW_SPACE = 20_000_000

_SET_UP_READER = (
    "Pick its port on the screen, under Set up the table. A USB reader that types needs no setting."
)
_STOP = f"If it is the companion, close it or run `sudo systemctl stop {NAME}`."
CURES: dict[str, str] = {
    Fault.NO_HEADER: "Keys 1 to 5 and q w e r t stand in for the buttons.",
    Fault.NO_LGPIO: "Run `sudo apt install python3-lgpio`, and make the venv with --system-site-packages.",
    Fault.PINS_FORBIDDEN: "Run `sudo adduser $USER gpio`, then log in again.",
    Fault.PINS_BUSY: f"`gpioinfo` names the program. {_STOP}",
    Fault.PINS_FAILED: "Upgrade the system, python3-lgpio included, and reboot.",
    Fault.NO_EDGES: "Presses still count, timed less exactly. Restart the app, or else the Pi.",
    Fault.PORT_MISSING: "Plug it in, and compare reader.port with `ls /dev/serial/by-id`. "
    "A reader on the header needs `sudo systemd/install.sh --uart` and a reboot.",
    Fault.PORT_FORBIDDEN: "Run `sudo adduser $USER dialout`, then log in again.",
    Fault.PORT_BUSY: _STOP,
    Fault.PORT_FAILED: "Check that reader.port names a serial port, and try another cable or socket.",
    Fault.READER_SILENT: "Set the board's switches to HSU, check its power, and that TX goes to RX and RX "
    "to TX. On the header, `sudo systemd/install.sh --uart` turns the serial console off.",
}


class Finding(NamedTuple):
    level: Literal["ok", "note", "FAULT"]
    part: str
    text: str
    cure: str = ""


def app_is_running(data_dir: Path) -> bool:
    """Reads the kernel's list of locks, as even a try at the lock could turn away an app that is starting."""
    try:
        inode = data_dir.stat().st_ino
        locks = Path("/proc/locks").read_text().splitlines()
    except OSError:
        return False
    # The device is not compared: an overlay file system gives it another number there.
    return any("FLOCK" in lock and f":{inode} " in lock for lock in locks)


def left_to_the_app(root: Path) -> Finding:
    stop = "close it"
    if is_appliance(root):
        stop = f"run `sudo systemctl stop {NAME}` (afterwards, `sudo systemctl start {NAME}`)"
    cure = f"Use the app's hardware screen, or {stop} and try again."
    return Finding("note", "pins", "The app is running, so the pins and the reader were left alone.", cure)


def display(root: Path, *, running: bool, needed: bool) -> Iterator[Finding]:
    if desktop := os.environ.get("DISPLAY"):
        yield Finding("ok", "display", f"A desktop is named by DISPLAY={desktop}.")
        yield Finding("ok", "touch", "Taps and clicks come through the desktop.")
        return
    level: Literal["note", "FAULT"] = "FAULT" if needed else "note"
    screen = find_screen(root)
    if screen is None:
        cure = (
            "Connect one with the power off, or see the app without one: `companion demo --screenshots DIR`."
        )
        yield Finding(level, "display", "No screen is connected, and there is no desktop.", cure)
    elif not running and (reason := why_unusable(screen)):
        cure = "Boot to the console (`sudo raspi-config`), as a user in the group video."
        yield Finding(level, "display", f"The screen is connected, but {reason}.", cure)
    else:
        yield Finding("ok", "display", f"{screen.connector}, {screen.size[0]}x{screen.size[1]}.")

    touch = next(iter(find_touch_devices(root)), None)
    if touch is None and screen is None:
        yield Finding("note", "touch", "No touch screen was found.")
    elif touch is None:
        cure = "Reseat the ribbon cable. An HDMI screen sends touch by a USB lead of its own."
        yield Finding(level, "touch", "No touch screen was found.", cure)
    elif touch.is_readable or is_appliance(root):  # The kiosk has a user of its own, with the group.
        yield Finding("ok", "touch", f"{touch.name} on {touch.device}.")
    else:
        cure = "Run `sudo adduser $USER input`, then log in again."
        yield Finding(level, "touch", f"This user may not read {touch.device} ({touch.name}).", cure)


def button_name(wiring: Wiring, place: int, role: Role) -> str:
    return _pin_name(wiring, wiring.buttons[place, role])


def _pin_name(wiring: Wiring, pin: int) -> str:
    uses = {number: f"place {place} lamp" for place, number in wiring.lamps.items()}
    uses |= {number: f"place {place} {role}" for (place, role), number in wiring.buttons.items()}
    return f"{uses.get(pin, 'the buzzer')} (GPIO{pin}, header pin {header_pin(pin)})"


def pins(wiring: Wiring, status: Status, down: Iterable[Button]) -> Iterator[Finding]:
    fault, lost = status.pin_fault, status.lost_pins
    if fault and not lost:
        yield Finding("note" if fault == Fault.NO_HEADER else "FAULT", "pins", fault, CURES[fault])
    else:
        buttons, lamps = ({*used.values()} - lost for used in (wiring.buttons, wiring.lamps))
        yield Finding("ok", "pins", f"Open for {len(buttons)} buttons and {len(lamps)} lamps.")
    for pin in sorted(lost):
        yield Finding("FAULT", "pins", f"Left out: {_pin_name(wiring, pin)}. {fault}", CURES[fault])
    for pin in sorted(status.noisy_pins):
        cure = 'See "Long leads" in wiring.md.'
        yield Finding("note", "pins", f"The lead of {_pin_name(wiring, pin)} picks up noise.", cure)
    for button in down:
        name = button_name(wiring, *button)
        if wiring.switches:
            cure = "If there is one, check that the wires are on the switch's COM and NO legs."
            yield Finding("note", "pins", f"No piece stands on {name}.", cure)
        else:
            cure = "If nobody is pressing it, free it, or move its wires: they are on legs that are joined."
            yield Finding("FAULT", "pins", f"The button of {name} is down.", cure)


def apps_sound_cards(root: Path) -> SoundCards:
    """As the app sees them. The service has ALSA settings of its own, and no sound server."""
    if not is_appliance(root):
        return SoundCards(root)
    settings = {"HOME": "/nonexistent", "XDG_CONFIG_HOME": str(root / "etc" / NAME)}
    return SoundCards(root, {"PATH": os.environ.get("PATH", os.defpath), **settings})


def sound(root: Path, wiring: Wiring, status: Status) -> Iterator[Finding]:
    cards = apps_sound_cards(root)
    card = cards.card_of(status.speaker)
    where = f"{card.name} ({card.id})" if card else f'ALSA\'s "{status.speaker}"'
    choose = "Choose the speaker on the screen, under Set up the table, or set sound.card in the config."
    if status.sound == "speaker":
        yield Finding("ok", "sound", f"Sent to {where}.")
    elif status.speaker:
        level: Literal["note", "FAULT"] = "FAULT" if wiring.sound == "speaker" or wiring.speaker else "note"
        cure = f"Install alsa-utils, join the group audio, and try `speaker-test -D {status.speaker} -l 1`."
        yield Finding(level, "sound", f"{where} does not play.", cure)
    if status.sound == "buzzer":
        yield Finding("ok", "sound", "Sent to the buzzer.")
    elif status.sound == "none":
        yield Finding("note", "sound", "None; the screen shows the beat.")
    if not status.speaker:
        return
    if wiring.speaker and not (card and card.id.casefold() == wiring.speaker.casefold()):
        present = ", ".join(other.id for other in cards.present()) or "none"
        text = f"The chosen sound card, {wiring.speaker}, is not plugged in. Present: {present}."
        yield Finding("FAULT", "sound", text, choose)
    elif not wiring.speaker and (own := SoundCards(root).card_of(DEFAULT_DEVICE)) and own != card:
        text = f"This user's ALSA settings name {own.name} ({own.id}), but the service does not read them."
        yield Finding("FAULT", "sound", text, choose)


def card_reader(wiring: Wiring, status: Status) -> Finding:
    if status.reader == "none":
        return Finding("note", "reader", "No PN532 is set up.", _SET_UP_READER)
    if status.reader == "ready":
        return Finding("ok", "reader", f"A PN532 answers on {wiring.reader_port}.")
    fault = status.reader_fault or Fault.READER_SILENT
    return Finding("FAULT", "reader", f"{wiring.reader_port}: {fault}", CURES[fault])


def storage(root: Path, data_dir: Path) -> Iterator[Finding]:
    yield _database(data_dir)
    folder = next(path for path in (data_dir, *data_dir.parents) if os.access(path, os.F_OK))
    # The kiosk's folder is meant to be read-only for everyone else.
    is_kiosks = is_appliance(root) and data_dir.name == NAME
    if os.statvfs(folder).f_flag & os.ST_RDONLY or not (is_kiosks or os.access(folder, os.W_OK)):
        cure = "Check who owns it. If the whole card has gone read-only, export the games and replace it."
        yield Finding("FAULT", "storage", f"{folder} cannot be written, so games are not saved.", cure)
    if (free := shutil.disk_usage(folder).free) < LOW_SPACE:
        cure = "Make room, for example with `sudo apt clean`."
        yield Finding("FAULT", "storage", f"Only {free // 1_000_000} MB are free.", cure)
    if forgets_at_reboot(root):
        cure = "Turn it off in `sudo raspi-config`, under Performance Options."
        yield Finding("FAULT", "storage", "The overlay file system throws games away at every reboot.", cure)


def _database(data_dir: Path) -> Finding:
    try:
        games, backups = reader.check(data_dir)
    except BadInput as error:
        return Finding("FAULT", "storage", f"{error}.", "Or name another folder with --data-dir.")
    return Finding("ok", "storage", f"{data_dir} (games: {games}, backups: {backups}).")


def clock(root: Path, now: datetime) -> Finding:
    shown = f"{now:%Y-%m-%d %H:%M}"
    cure = "Only the dates in the history suffer. Join a network, or set it under Settings, Set up the table."
    installed = datetime.fromtimestamp(Path(__file__).stat().st_mtime)
    if now < installed - timedelta(days=1):
        return Finding("FAULT", "clock", f"{shown} is before this program was installed.", cure)
    timesync = root / "run/systemd/timesync"
    if timesync.exists() and not (timesync / "synchronized").exists():
        return Finding("note", "clock", f"{shown}, not set from a network since boot.", cure)
    return Finding("ok", "clock", f"{shown}.")
