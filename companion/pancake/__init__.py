"""Itadakisashiage Pancake."""

from typing import get_args

from companion.errors import N_
from companion.pancake import file, rules
from companion.pancake.events import SEATS, PancakeEvent, PancakeRules, Play
from companion.pancake.highlights import highlights
from companion.pancake.rebase import make_room, rebase
from companion.pancake.simulate import simulate
from companion.pancake.state import Pancake
from companion.protocol import Game
from companion.standings import rank_by_totals

GAME = Game[Pancake, PancakeEvent](
    name="pancake",
    title=N_("Itadakisashiage Pancake"),
    seats=SEATS,
    rules=PancakeRules,
    events=get_args(PancakeEvent),
    start=rules.start,
    apply=rules.apply,
    rebase=rebase,
    ranks=rank_by_totals,
    report=file.report,
    highlights=highlights,
    simulate=simulate,
    starter=lambda events: next((event.seat for event in events if isinstance(event, Play)), None),
    make_room=make_room,
    bgg_id=392201,
    remarks=file.remarks,
    check_limits=file.check_limits,
)
