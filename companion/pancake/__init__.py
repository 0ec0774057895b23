"""Itadakisashiage Pancake."""

from typing import get_args

from companion.errors import N_
from companion.pancake import rules
from companion.pancake.events import PancakeEvent, Play, Rules
from companion.pancake.highlights import highlights
from companion.pancake.rebase import rebase
from companion.pancake.simulate import simulate
from companion.pancake.state import Pancake
from companion.protocol import Game
from companion.seats import ranks

GAME = Game[Pancake, PancakeEvent](
    name="pancake",
    title=N_("Itadakisashiage Pancake"),
    seats=range(3, 6),
    rules=Rules,
    events=get_args(PancakeEvent),
    start=rules.start,
    apply=rules.apply,
    rebase=rebase,
    ranks=lambda state: ranks(state.totals),
    report=rules.report,
    lead=Play,
    highlights=highlights,
    simulate=simulate,
)
