"""I Don't Wanna Leave Kotatsu."""

from typing import get_args

from companion.errors import N_
from companion.kotatsu import rules
from companion.kotatsu.events import SEATS, KotatsuEvent, KotatsuRules, Offer
from companion.kotatsu.highlights import highlights
from companion.kotatsu.rebase import rebase
from companion.kotatsu.simulate import simulate
from companion.kotatsu.state import Kotatsu
from companion.protocol import Game
from companion.standings import rank_by_totals

GAME = Game[Kotatsu, KotatsuEvent](
    name="kotatsu",
    title=N_("I Don't Wanna Leave Kotatsu"),
    seats=SEATS,
    rules=KotatsuRules,
    events=get_args(KotatsuEvent),
    start=rules.start,
    apply=rules.apply,
    rebase=rebase,
    ranks=rank_by_totals,
    report=rules.report,
    highlights=highlights,
    simulate=simulate,
    starter=lambda events: next((event.seat for event in events if isinstance(event, Offer)), None),
    rounds_by_turns=True,
    bgg_id=311183,
    remarks=rules.remarks,
)
