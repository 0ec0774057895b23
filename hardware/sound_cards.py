"""The sound cards that are present, and which of them to play on."""

import contextlib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from hardware.host import sysfs

# Likeliest first. Nobody plugs in the first two without meaning to hear them.
CardKind = Literal["usb", "board", "headphones", "hdmi"]
DEFAULT_DEVICE = "default"

_CARD = r"(?m)^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$"
_NAMED_CARD = r'(?im)^[^#\n]*?\bcard[ =]+"?(\w+)'
# What gives ALSA's default a meaning, under the folder that each variable names.
_USERS_SETTINGS = {
    "HOME": (".asoundrc", ".config/alsa/asoundrc"),
    "XDG_CONFIG_HOME": ("alsa/asoundrc",),
    "XDG_RUNTIME_DIR": ("pipewire-0", "pulse/native"),
}


class SoundCard(NamedTuple):
    number: int  # Can change at every boot.
    id: str
    name: str
    kind: CardKind

    @property
    def device(self) -> str:
        # Unlike plughw, this is right for every card: the Pi's HDMI needs a format of its own.
        return f"sysdefault:CARD={self.id}"


class SoundCards:
    """ALSA as a process with this environment sees it."""

    def __init__(self, root: Path = Path("/"), environment: Mapping[str, str] = os.environ) -> None:
        self._root = root
        self.environment = environment

    def present(self) -> list[SoundCard]:
        """Those that can play, likeliest first."""
        try:
            listing = (self._root / "proc/asound/cards").read_text(errors="replace")
        except OSError:
            return []
        cards = [
            SoundCard(int(number), card_id, name.strip(), _kind(driver, name))
            for number, card_id, driver, name in re.findall(_CARD, listing)
            if any(self._root.glob(f"dev/snd/pcmC{number}D*p"))
        ]
        return sorted(cards, key=lambda card: (get_args(CardKind).index(card.kind), self._is_unplugged(card)))

    def device(self, chosen: str | None) -> str | None:
        """The ALSA device for a card's id. With none chosen, or that card gone, the likeliest."""
        cards = self.present()
        for card in cards:
            if chosen and card.id.casefold() == chosen.casefold():
                return card.device
        if not cards:
            return None
        # Unless somebody has set it, the default is card 0, which on a Pi 5 is HDMI.
        return DEFAULT_DEVICE if self._default_settings() else cards[0].device

    def card_of(self, device: str) -> SoundCard | None:
        """The card behind a device, where that can be told. raspi-config's default names it in a file."""
        cards = self.present()
        if device != DEFAULT_DEVICE:
            return next((card for card in cards if card.device == device), None)
        for path in reversed(self._default_settings()):
            with contextlib.suppress(OSError):  # A sound server's socket cannot be read.
                if named := re.search(_NAMED_CARD, path.read_text(errors="replace")):
                    return next((card for card in cards if named[1] in (str(card.number), card.id)), None)
        return None

    def _default_settings(self) -> list[Path]:
        """In the order in which ALSA reads them, so that the last wins."""
        paths = [self._root / "etc/asound.conf"]
        for variable, names in _USERS_SETTINGS.items():
            if folder := self.environment.get(variable):
                paths += (Path(folder, name) for name in names)
        return [path for path in paths if os.access(path, os.R_OK)]

    def _is_unplugged(self, card: SoundCard) -> bool:
        """A Pi 4 or 5 has a card for each HDMI socket, in use or not."""
        if not (socket := re.fullmatch(r"vc4hdmi(\d)", card.id)):
            return False
        states = self._root.glob(f"sys/class/drm/card*-HDMI-A-{int(socket[1]) + 1}/status")
        return not any(sysfs.read(state) == "connected" for state in states)


def _kind(driver: str, name: str) -> CardKind:
    words = f"{driver} {name}".lower()
    if "usb-audio" in words:
        return "usb"
    return "hdmi" if "hdmi" in words else "headphones" if "headphones" in words else "board"
