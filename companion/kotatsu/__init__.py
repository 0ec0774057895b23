"""I Don't Wanna Leave Kotatsu."""

from typing import get_args

from companion.errors import N_
from companion.kotatsu import rules
from companion.kotatsu.events import KotatsuEvent, Offer, Rules
from companion.kotatsu.highlights import highlights
from companion.kotatsu.simulate import simulate
from companion.protocol import Game

GAME = Game(
    name="kotatsu",
    title=N_("I Don't Wanna Leave Kotatsu"),
    rules=Rules,
    events=get_args(KotatsuEvent),
    start=rules.start,
    apply=rules.apply,
    refit=rules.refit,
    report=rules.report,
    lead=Offer,
    highlights=highlights,
    simulate=simulate,
)
