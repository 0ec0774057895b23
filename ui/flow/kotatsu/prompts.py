"""Which of Kotatsu's prompts is due, and what buttons, undo and the menu do there."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.events import Event, Set
from companion.kotatsu.events import Choose, Count, Offer, Reveal
from companion.kotatsu.state import Kotatsu, Phase
from companion.log import Edit
from companion.seats import left_of
from hardware.signals import Edge, Tag
from ui.flow.dialogs import AskNumber
from ui.flow.kotatsu.capture import Capture
from ui.flow.kotatsu.counting import CountOranges
from ui.flow.kotatsu.room import oranges, pot, split_prompt, stock, where_hint, who_left
from ui.flow.kotatsu.views import Numbers, Room, Sitter
from ui.flow.protocol import PASSED, Desk, Mark, Prompts
from ui.flow.reading import JustTaught, card_of, is_teachable, teach_tile, tile_of
from ui.flow.views import Control, Prompt
from ui.i18n import Phrase, _

NUMBER_KEYS = 30
TILE_VALUES = range(100)


class KotatsuPrompts(Prompts):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._capture = Capture(desk)
        self._taught = JustTaught(desk)

    @property
    def state(self) -> Kotatsu:
        state: Kotatsu = self.desk.state
        return state

    def prompt(self) -> Prompt:
        if self.on_scores():
            return split_prompt(self.desk)
        if self.state.phase is Phase.OFFER:
            return self._offer_prompt()
        if self.state.phase is Phase.CHOOSE:
            return self._capture.prompt() if self._is_capturing() else self._touch_prompt()
        return self._tile_prompt() if self.desk.mark.get("locked") else self._reveal_prompt()

    def on_edge(self, edge: Edge) -> None:
        if self._is_capturing():
            self._capture.on_edge(edge)
        elif self._anyone_may_lead() and edge.down and (seat := self.desk.seat_at(edge.place)):
            self.desk.remark(seat=seat)
            self.table.cue("accept")

    def on_tag(self, tag: Tag) -> None:
        # Before the choices are in, any reaction at all could give the tile away.
        if self.state.phase is not Phase.REVEAL or not is_teachable(self.table, tag):
            return
        if card_of(self.table, tag.uid):
            self.table.refuse(lambda: _("That is a card from the other game"))
        elif (value := tile_of(self.table, tag.uid)) is None:
            self.desk.remark(locked=True, teach=tag.uid)
            self.table.cue("accept")
        else:
            self.desk.enter(Reveal(value))

    def on_covered(self) -> None:
        # Secret choices survive a look at the help; a countdown that nobody can see does not.
        if self._capture.counting:
            self._capture.reset()

    def on_undo(self) -> None:
        self._capture.reset()

    def tick(self, now: float) -> None:
        self._taught.forget_if_undone()
        if self._is_capturing():
            self._capture.tick(now)
        elif self._capture.begun:
            self._capture.reset()

    def due(self) -> float | None:
        return self._capture.due() if self._is_capturing() else None

    def between_rounds(self) -> bool:
        events = reversed(self.desk.match.log.events)
        return isinstance(next((event for event in events if not isinstance(event, Set)), None), Reveal)

    def half_done(self) -> tuple[str, Callable[[], object]] | None:
        mark, remark = self.desk.mark, self.desk.remark
        if self._capture.begun:
            return _("the countdown") if self._capture.counting else _("the presses"), self._capture.reset
        if "touch" in mark:
            return _("entering by touch"), partial(remark, touch=None)
        if "locked" in mark:
            return _("turning the tile"), partial(remark, locked=None, teach=None)
        return None

    def mark_before(self, events: Sequence[Event]) -> Mark:
        event = events[0] if events else None
        if self.state.phase is Phase.REVEAL:
            return {"locked": True}
        if isinstance(event, Choose) and not self.desk.live:
            return {"touch": list(event.leavers)}
        return {**PASSED, "seat": event.seat} if isinstance(event, Offer) else PASSED

    def actions(self) -> list[Control]:
        state = self.state

        def done(count: Event) -> None:
            self.desk.enter(count)
            self.table.back_to(self.desk)

        def count() -> None:
            self.table.open(
                CountOranges(self.desk, Count(state.supply, state.on_kotatsu, state.totals), done)
            )

        possible = count if state.phase is Phase.OFFER else None
        return [
            self.control("count", possible, _("Count the oranges"), detail=_("between rounds"), icon="tick")
        ]

    def _is_capturing(self) -> bool:
        return self.state.phase is Phase.CHOOSE and self.desk.live and "touch" not in self.desk.mark

    def _anyone_may_lead(self) -> bool:
        return self.state.phase is Phase.OFFER and self.state.lead is None

    def _keys(
        self, name: str, allowed: range, question: Phrase, put: Callable[[int], object]
    ) -> list[Control]:
        """A key for each of the first numbers, and one that asks for any other."""
        shown = allowed if len(allowed) <= NUMBER_KEYS else allowed[: NUMBER_KEYS - 1]
        keys = [self.control(f"{name}:{number}", partial(put, number), str(number)) for number in shown]
        if shown != allowed:
            ask = partial(self.table.open, AskNumber(self.table, question, str, allowed, put))
            keys.append(self.control(f"{name}:more", ask, _("more")))
        return keys

    def _offer_prompt(self) -> Prompt:
        desk, state, anyone = self.desk, self.state, self._anyone_may_lead()
        in_turn = left_of(state.rounds.last.offer.seat, state.seats) if state.rounds else 1
        lead: int = state.lead or desk.mark.get("seat", in_turn)

        def question() -> str:
            return _("{name}, how many oranges did you put out?", name=desk.name(lead))

        keys = self._keys(
            "offer", range(state.supply + 1), question, lambda count: desk.enter(Offer(lead, count))
        )
        if state.supply < NUMBER_KEYS:
            keys[-1] = keys[-1]._replace(detail=_("last round"), style="alert")
        sitters = tuple(
            Sitter(
                who,
                _("leads") if seat == lead else "",
                marked=seat == lead,
                tap=self.control(f"seat:{seat}", partial(desk.remark, seat=seat) if anyone else None).id,
            )
            for seat, who in enumerate(desk.everyone(), 1)
        )
        number = len(state.rounds) + 1
        return Prompt(
            question(),
            Numbers(sitters, stock(state), tuple(keys)),
            _("Round {number} · first look at the top tile in secret", number=number),
            note=_("If someone else leads, tap their name") if anyone else "",
            help=_(
                "The lead looks at the top chore tile in secret, then puts any number of oranges from the "
                "supply on the kotatsu. Bluffing is the point! The round that empties the supply is the "
                "last."
            ),
            lit=desk.lamps(lead),
        )

    def _choices(self, leavers: Sequence[int], put: Callable[[list[int]], object]) -> Room:
        late = self.desk.mark.get("late", ())
        sitters = tuple(
            Sitter(
                who,
                _("leaves!") if seat in leavers else _("stays (late)") if seat in late else _("stays"),
                left=seat in leavers,
                tap=self.control(
                    f"flip:{seat}", partial(put, sorted({*leavers} ^ {seat})), about=seat in leavers
                ).id,
            )
            for seat, who in enumerate(self.desk.everyone(), 1)
        )
        return Room(sitters, stock(self.state), pot(self.state))

    def _touch_prompt(self) -> Prompt:
        desk = self.desk
        leavers: list[int] = desk.mark.get("touch", [])
        lock = partial(desk.enter, Choose(tuple(leavers)), mark={"locked": True})
        return Prompt(
            _("Choose all at once, then tap who left"),
            self._choices(leavers, lambda flipped: desk.remark(touch=flipped)),
            where_hint(desk),
            buttons=(
                self.control(
                    "turn", lock, _("Turn the tile over") if desk.live else _("Done"), style="primary"
                ),
            ),
            help=_(
                "Count down together, and on the beat everyone shows whether they leave, with their piece "
                "or a raised hand. Then tap each player who left."
            ),
            lit=desk.lamps(*leavers),
        )

    def _reveal_prompt(self) -> Prompt:
        desk, leavers = self.desk, self.state.leavers or ()
        return Prompt(
            who_left(desk, leavers),
            self._choices(leavers, lambda flipped: self._choose_again(Choose(tuple(flipped)))),
            where_hint(desk),
            note=_("Wrong? Tap a name to flip it"),
            buttons=(
                self.control("again", self._choose_again, _("Go again")),
                self.control(
                    "turn", partial(desk.remark, locked=True), _("Turn the tile over"), style="primary"
                ),
            ),
            help=_(
                "These are everyone's choices. A late press counts as staying. If a button let someone "
                "down, tap their name or go again. Once the tile is turned over, the choices stand."
            ),
            lit=desk.lamps(*leavers),
        )

    def _choose_again(self, *choice: Choose) -> None:
        events = self.desk.match.log.events
        at = next(index for index in reversed(range(len(events))) if isinstance(events[index], Choose))
        self.desk.edit(Edit(at, 1, choice), self.desk.mark if choice else {})

    def _tile_prompt(self) -> Prompt:
        desk, state, uid = self.desk, self.state, self.desk.mark.get("teach")
        leavers = state.leavers or ()

        def question() -> str:
            return (
                _("A new tag: what is this tile worth?")
                if uid
                else _("Turn the tile over. What is it worth?")
            )

        def put(value: int) -> None:
            if uid:
                teach_tile(self.table, uid, value)
                self._taught.note(uid)
            desk.enter(Reveal(value))

        sitters = tuple(
            Sitter(
                who,
                _("leaves!") if seat in leavers else _("stays"),
                left=seat in leavers,
            )
            for seat, who in enumerate(desk.everyone(), 1)
        )
        return Prompt(
            question(),
            Numbers(sitters, stock(state), tuple(self._keys("tile", TILE_VALUES, question, put))),
            _("{oranges} on the kotatsu", oranges=oranges(state.on_kotatsu)),
            help=_("Tap the number on the chore tile. That is how many oranges those who left will share."),
            lit=desk.lamps(*leavers),
        )
