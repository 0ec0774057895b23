"""A secret choice on phones, for any game that captures one."""

from ui.flow.choosing.capture import Capture
from ui.flow.game.phone_screens import add_number_keypad
from ui.flow.toolkit.blocks import SeatPanel, SecretChoice, Words
from ui.flow.toolkit.controls import Controls
from ui.i18n import _


def choosing(capture: Capture, question: str) -> tuple[str, dict[int, str]]:
    """The title, and each seat's status. In a countdown, nothing shows that anyone has done anything."""
    if count := capture.count_word():
        return count, {}
    return question, dict.fromkeys(capture.ready, _("ready")) | dict.fromkeys(
        capture.locked_in, _("has chosen")
    )


def choice_panel(capture: Capture, seat: int, controls: Controls, no: str, yes: str) -> SeatPanel:
    name = capture.page.name(seat)
    if not capture.takes_choices:
        return SeatPanel(name, (Words(_("Everyone has chosen…")),))

    def choose(option: int) -> None:
        capture.lock_in(seat, bool(option))

    # Digits, so that the two messages are even of one length.
    keypad = add_number_keypad(controls, f"choice{seat}", (0, 1), choose, (capture, capture.attempt))
    chosen = seat in capture.locked_in
    choice = SecretChoice(keypad, (no, yes), chosen)
    return SeatPanel(_("{name}, choose in secret", name=name), (choice,), due=not chosen)
