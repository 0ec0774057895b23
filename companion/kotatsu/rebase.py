"""How Kotatsu's later events read once an earlier one has been corrected."""

from companion.errors import N_
from companion.kotatsu.events import KotatsuEvent, Offer
from companion.kotatsu.state import Kotatsu, KotatsuPhase
from companion.rebasing import Missing, Unsure


def rebase(was: Kotatsu, state: Kotatsu, event: KotatsuEvent) -> KotatsuEvent:
    if not isinstance(event, Offer) or state.finished:
        return event
    if state.phase is not KotatsuPhase.OFFER:
        raise Missing(N_("Round {number} is not complete yet"), number=len(state.rounds) + 1)
    # The screen offered no more than its mistaken supply, so all of that may have meant all of the real one.
    emptied = event.oranges == was.supply != state.supply
    amounts = sorted({min(event.oranges, state.supply), state.supply}) if emptied else [event.oranges]
    if was.lead and not state.lead:
        readings = (Offer(seat, amounts[-1]) for seat in state.order)
        raise Unsure(N_("Anyone may have led this round now. Who did?"), *readings)
    # A round put in or taken out moves the lead of every later one, unless the table named that lead itself.
    seat = state.lead if was.lead and state.lead else event.seat
    if emptied:
        readings = (Offer(seat, oranges) for oranges in amounts)
        raise Unsure(N_("That was the whole supply, which is now {supply}"), *readings, supply=state.supply)
    return Offer(seat, event.oranges)
