"""From the talk to the reveal, in Kotatsu's words."""

from ui.flow.choosing.capture import Capture
from ui.flow.choosing.prompts import ChoiceWords, Chooser, CountdownWord, capture_prompt
from ui.flow.controls import Controls
from ui.flow.views import Prompt
from ui.games.kotatsu.pending import KotatsuPage
from ui.games.kotatsu.room import pot, stock, where_hint
from ui.games.kotatsu.views import Room, Sitter
from ui.i18n import _


def choosing_prompt(page: KotatsuPage, capture: Capture, controls: Controls) -> Prompt:
    def room(choosers: dict[int, Chooser], count: CountdownWord | None) -> Room:
        sitters = tuple(
            Sitter(who, choosers[seat].status, choosers[seat].marked, tap=choosers[seat].tap)
            for seat, who in page.seated().items()
        )
        return Room(sitters, stock(page.state), count or pot(page.state))

    def by_touch() -> None:
        capture.reset()
        page.update_pending(by_touch=())

    touch = controls.add("touch", by_touch, _("Enter by touch"))
    return capture_prompt(capture, controls, _words(), room, where_hint(page), (touch,))


def _words() -> ChoiceWords:
    return ChoiceWords(
        yes=_("Leave"),
        no=_("Stay"),
        question=_("Stay or leave?"),
        untimed_rule=_("To leave, press any time in the count. To stay, keep still"),
        timed_rule=_("On the beat: press to leave, keep still to stay"),
        switch_rule=_("On the beat: pull your piece out to leave"),
        help=_("Only the lead knows what the chore is worth. Will you leave to do it, or stay in the warm?"),
    )
