"""I Don't Wanna Leave Kotatsu."""

from typing import get_args

from companion.errors import N_
from companion.kotatsu import rules
from companion.kotatsu.events import KotatsuEvent, Offer, Rules
from companion.kotatsu.highlights import highlights
from companion.kotatsu.rebase import rebase
from companion.kotatsu.simulate import simulate
from companion.kotatsu.state import Kotatsu
from companion.protocol import Game
from companion.seats import ranks

GAME = Game[Kotatsu, KotatsuEvent](
    name="kotatsu",
    title=N_("I Don't Wanna Leave Kotatsu"),
    seats=range(3, 6),
    rules=Rules,
    events=get_args(KotatsuEvent),
    start=rules.start,
    apply=rules.apply,
    rebase=rebase,
    ranks=lambda state: ranks(state.totals),
    report=rules.report,
    lead=Offer,
    highlights=highlights,
    simulate=simulate,
)
