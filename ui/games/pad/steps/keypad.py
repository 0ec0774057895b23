"""The table's keys for a number."""

from collections.abc import Callable
from functools import partial

from ui.flow.asks import sums
from ui.flow.asks.kinds import NumberAsk
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control
from ui.games.pad.views import NumberPad

KEY_ROWS = f"789{sums.ERASE}", "456-", "123+"
_ICONS = {sums.ERASE: "erase", "+": "plus", "-": "minus"}


def keypad(
    controls: Controls, ask: NumberAsk, typed: str, press: Callable[[str], object], enter: str
) -> NumberPad:
    def key(key: str) -> Control:
        if icon := _ICONS.get(key):
            return controls.add(icon, partial(press, key), icon=icon, instant=True)
        return controls.add(f"key:{key}", partial(press, key), key, instant=True)

    fault = sums.fault(typed, ask.allowed)
    action = None if fault else partial(press, sums.ENTER)
    return NumberPad(
        *sums.shown(typed, subtracts=ask.subtracts),
        tuple(key(one) for row in KEY_ROWS for one in row),
        key("0"),
        controls.add("ok", action, enter, style="primary", instant=True, about=ask.id, why_not=fault),
    )
