"""From the talk to the reveal, in Kotatsu's words."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.kotatsu.events import Choose
from companion.log import Edit
from ui.flow.choosing.capture import Capture
from ui.flow.choosing.prompts import ChoiceWords, Chooser, CountdownWord, capture_prompt
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Prompt
from ui.games.kotatsu.correcting import index_of
from ui.games.kotatsu.pending import KotatsuPage, KotatsuPending
from ui.games.kotatsu.room import pot, stock, where_hint, who_left
from ui.games.kotatsu.views import Counting, Room, ShownChoice, ShownChoices, Sitter
from ui.i18n import _


def choosing_prompt(page: KotatsuPage, capture: Capture, controls: Controls) -> Prompt:
    def room(choosers: dict[int, Chooser], count: CountdownWord | None) -> Room:
        sitters = tuple(
            Sitter(who, choosers[seat].status, choosers[seat].marked, tap=choosers[seat].tap)
            for seat, who in page.seated().items()
        )
        if count:
            return Room(sitters, stock(page, None), Counting(count.word, _caption(page, capture), count.beat))
        return Room(sitters, stock(page, controls), pot(page, controls))

    def by_touch() -> None:
        capture.reset()
        page.update_pending(by_touch=(), corrected=False)

    touch = controls.add("touch", by_touch, _("Enter by touch"))
    return capture_prompt(capture, controls, _words(), room, where_hint(page), (touch,))


def touch_prompt(page: KotatsuPage, controls: Controls) -> Prompt:
    """For a table that shows its choices with its hands, and for correcting them."""
    leavers = tuple(seat for seat in sorted(page.seats) if seat in (page.pending.by_touch or ()))
    done = partial(page.enter, Choose(leavers), pending=KotatsuPending(tile_turned=True))
    return Prompt(
        _("Choose all at once, then tap who left")
        if page.live
        else _("Who left in round {number}?", number=len(page.state.rounds) + 1),
        _choices(page, controls, leavers, lambda flipped: page.update_pending(by_touch=flipped)),
        where_hint(page),
        note=_("Tap a name to flip it"),
        buttons=(
            controls.add("turn", done, _("Turn the tile over") if page.live else _("Done"), style="primary"),
        ),
        help=_(
            "Count down together, and on the beat everyone shows whether they leave, with their piece "
            "or a raised hand. Then tap each player who left."
        ),
        lit=page.lamps(*leavers),
    )


def reveal_prompt(page: KotatsuPage, controls: Controls) -> Prompt:
    leavers = page.state.leavers or ()
    shown = _choices(page, controls, leavers, lambda flipped: _choose_again(page, Choose(flipped)))
    doubted = [choice.who.name for choice in shown.choices if choice.doubt]
    turn = partial(page.update_pending, tile_turned=True, corrected=False)
    return Prompt(
        who_left(page, leavers),
        shown,
        where_hint(page),
        note=_("Meant to leave? Tap your name") if doubted else _("Wrong? Tap a name to flip it"),
        buttons=(
            controls.add("again", partial(_choose_again, page), _("Go again")),
            controls.add("turn", turn, _("Turn the tile over"), style="primary"),
        ),
        help=_(
            "These are everyone's choices. A press that came too early or too late counts as staying, and "
            "is marked. If a button let someone down, tap their name or go again, before the tile is seen."
        ),
        lit=page.lamps(*leavers),
    )


def _choices(
    page: KotatsuPage, controls: Controls, leavers: Sequence[int], put: Callable[[tuple[int, ...]], object]
) -> ShownChoices:
    choices = tuple(
        ShownChoice(
            who,
            _("leaves!") if seat in leavers else _("stays"),
            seat in leavers,
            "" if seat in leavers else doubt(page.pending, seat),
            controls.add(
                f"flip:{seat}", partial(put, tuple(sorted({*leavers} ^ {seat}))), about=seat in leavers
            ).id,
        )
        for seat, who in page.seated().items()
    )
    return ShownChoices(choices, pot(page, controls))


def doubt(pending: KotatsuPending, seat: int) -> str:
    if seat in pending.late:
        return _("pressed too late")
    if seat in pending.early:
        return _("pressed too early")
    return _("button held down") if seat in pending.held else ""


def _choose_again(page: KotatsuPage, *choice: Choose) -> None:
    at = index_of(page.match.log, len(page.state.rounds), Choose)
    page.edit(Edit(at, 1, choice), page.pending if choice else KotatsuPending())


def _caption(page: KotatsuPage, capture: Capture) -> str:
    if not (capture.countdown and capture.countdown.is_time_to_press):
        return _("Not yet")
    return _("Pull out to leave") if page.context.devices.wiring.switches else _("Press to leave")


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
