"""The brightness of the appliance's panel. Does nothing on HDMI, which has no control, or on a laptop."""

from contextlib import suppress
from pathlib import Path

from hardware.host import sysfs
from hardware.host.paths import ROOT, is_appliance

DIM_PERCENT = 10
DARKEST_PERCENT = 15
"""The lowest that can be chosen, so that the screen stays readable enough to turn it up again."""


class Backlight:
    def __init__(self, root: Path = ROOT) -> None:
        self._folder = root / "sys/class/backlight" if is_appliance(root) else None
        self._chosen: int | None = None
        self._dimmed = False
        self._found_at: dict[Path, int] = {}
        self.restore()

    @property
    def adjustable(self) -> bool:
        return bool(self._panels())

    @property
    def brightness(self) -> int:
        """In percent, when not dimmed."""
        levels = (100 * self._normal(panel, top) / top for panel, top in self._panels().items())
        return self._chosen or round(next(levels, 100))

    def set_brightness(self, percent: int | None) -> None:
        """None goes back to the level that the panel was found at. The caller remembers the choice."""
        self._chosen = None if percent is None else min(max(percent, DARKEST_PERCENT), 100)
        self.apply()

    def dim(self) -> None:
        self._dimmed = True
        self.apply()

    def restore(self) -> None:
        self._dimmed = False
        self.apply()

    def apply(self) -> None:
        for panel, top in self._panels().items():
            normal = self._normal(panel, top)
            with suppress(OSError):
                (panel / "brightness").write_text(str(_level(DIM_PERCENT, top) if self._dimmed else normal))

    def _panels(self) -> dict[Path, int]:
        """Each with its highest level. Looked for every time: at boot, a panel may come after the app."""
        panels = self._folder.glob("*") if self._folder else ()
        tops = {panel: _number(panel / "max_brightness") for panel in panels}
        return {panel: top for panel, top in tops.items() if top}

    def _normal(self, panel: Path, top: int) -> int:
        if panel not in self._found_at:
            level = _number(panel / "brightness")
            # A panel this dark was left so by a crash, or by a shutdown while it was dimmed.
            self._found_at[panel] = level if level > _level(DIM_PERCENT, top) else top
        return _level(self._chosen, top) if self._chosen else self._found_at[panel]


def _level(percent: int, top: int) -> int:
    return max(1, round(top * percent / 100))


def _number(file: Path) -> int:
    text = sysfs.read(file)
    return int(text) if text.isdecimal() else 0
