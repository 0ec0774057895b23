"""Itadakisashiage Pancake."""

from typing import get_args

from companion.errors import N_
from companion.pancake import rules
from companion.pancake.events import PancakeEvent, Play, Rules
from companion.pancake.highlights import highlights
from companion.pancake.refit import refit
from companion.pancake.simulate import simulate
from companion.protocol import Game

GAME = Game(
    name="pancake",
    title=N_("Itadakisashiage Pancake"),
    rules=Rules,
    events=get_args(PancakeEvent),
    start=rules.start,
    apply=rules.apply,
    refit=refit,
    report=rules.report,
    lead=Play,
    highlights=highlights,
    simulate=simulate,
)
