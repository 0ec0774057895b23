"""The score pad: rounds of points, for any other game."""

from typing import get_args

from companion.errors import N_
from companion.pad import rules
from companion.pad.events import SEATS, PadEvent, PadRules
from companion.pad.highlights import highlights
from companion.pad.rebase import rebase
from companion.pad.simulate import simulate
from companion.pad.state import Pad
from companion.protocol import Game
from companion.standings import rank_by_totals

GAME = Game[Pad, PadEvent](
    name="pad",
    title=N_("Score pad"),
    seats=SEATS,
    rules=PadRules,
    events=get_args(PadEvent),
    start=rules.start,
    apply=rules.apply,
    rebase=rebase,
    ranks=lambda state: rank_by_totals(state, lowest_wins=state.rules.lowest_wins),
    report=rules.report,
    highlights=highlights,
    simulate=simulate,
    lowest_wins=lambda state: state.rules.lowest_wins,
    own_title=lambda state: state.rules.title,
    file_format=2,
)
