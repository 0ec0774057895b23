"""Itadakisashiage Pancake."""

from typing import get_args

from companion.errors import N_
from companion.pancake import rules
from companion.pancake.events import PancakeEvent, Rules
from companion.protocol import Game

GAME = Game(
    name="pancake",
    title=N_("Itadakisashiage Pancake"),
    rules=Rules,
    events=get_args(PancakeEvent),
    start=rules.start,
    apply=rules.apply,
    refit=rules.refit,
    report=rules.report,
)
