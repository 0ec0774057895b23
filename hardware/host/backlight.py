"""Dims the appliance's panel. Does nothing on HDMI, which has no backlight control, or on a laptop."""

from contextlib import suppress
from pathlib import Path

from hardware.host.paths import ROOT, is_appliance

DIM_FRACTION = 0.1


class Backlight:
    def __init__(self, root: Path = ROOT) -> None:
        self._levels: dict[Path, tuple[int, int]] = {}
        for panel in (root / "sys/class/backlight").glob("*") if is_appliance(root) else ():
            with suppress(OSError, ValueError):
                brightest = int((panel / "max_brightness").read_text())
                current = int((panel / "brightness").read_text())
                dim = max(1, round(brightest * DIM_FRACTION))
                # A panel this dark was left so by a crash, or by a shutdown while it was dimmed.
                self._levels[panel / "brightness"] = dim, current if current > dim else brightest
        self.restore()

    def dim(self) -> None:
        for control, (dim, _) in self._levels.items():
            _set(control, dim)

    def restore(self) -> None:
        for control, (_, normal) in self._levels.items():
            _set(control, normal)


def _set(control: Path, level: int) -> None:
    with suppress(OSError):
        control.write_text(str(level))
