"""How Kotatsu's later events read once an earlier one has been corrected."""

from msgspec.structs import replace

from companion.kotatsu.events import KotatsuEvent, Offer
from companion.kotatsu.state import Kotatsu


def rebase(was: Kotatsu, state: Kotatsu, event: KotatsuEvent) -> KotatsuEvent:
    """A round put in or taken out moves the lead of every later one."""
    return replace(event, seat=state.lead) if isinstance(event, Offer) and state.lead else event
