"""With phones enabled, the demo begins by showing how to join it."""

from ui.app.phones import PhoneService
from ui.flow.services.phones import join_link
from ui.simulation.hands import Hands

SCANNING_SECONDS = 10


def invite(hands: Hands, phones: PhoneService) -> None:
    phones.hub.follow()  # The window's next frame would be too late.
    access = hands.table.phones
    origins = access.serving.origins() if access.serving.origins else ()
    print(
        join_link(origins[0], access.code) if origins else "Phones cannot join: see the screen.", flush=True
    )
    hands.tap("menu", "phones")
    hands.look("phones")
    hands.wait(SCANNING_SECONDS)
    hands.tap("back", "back")
