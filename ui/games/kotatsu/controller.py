"""Which of Kotatsu's prompts is due, and what buttons, undo and the menu do there."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.events import Set
from companion.kotatsu.events import Choose, Count, KotatsuEvent, Offer, Reveal
from companion.kotatsu.state import Kotatsu, KotatsuPhase
from companion.log import Edit
from hardware.signals import Edge, Tag
from ui.flow.choosing.capture import Capture, Choices
from ui.flow.controller import GameController
from ui.flow.controls import Action, Controls
from ui.flow.dialogs import AskNumber
from ui.flow.tags import JustLearnt
from ui.flow.views import Control, Prompt
from ui.games.kotatsu.choosing import choosing_prompt
from ui.games.kotatsu.counting import CountOranges
from ui.games.kotatsu.pending import KotatsuPage, KotatsuPending
from ui.games.kotatsu.room import oranges, pot, split_prompt, stock, where_hint, who_left
from ui.games.kotatsu.tags import TILE, TILE_VALUES, learn_tile, tile_of
from ui.games.kotatsu.views import Numbers, Room, Sitter
from ui.i18n import Phrase, _

NUMBER_KEYS = 30


class KotatsuController(GameController[Kotatsu, KotatsuEvent, KotatsuPending]):
    def __init__(self, page: KotatsuPage) -> None:
        super().__init__(page)
        self.capture = Capture(page, self._reveal)
        self._learnt = JustLearnt(page.match.log, self.context.tags, self.context.feedback)

    @property
    def state(self) -> Kotatsu:
        return self.page.state

    def prompt(self, controls: Controls) -> Prompt:
        if self.on_scores():
            return split_prompt(self.page, controls)
        if self.state.phase is KotatsuPhase.OFFER:
            return self._offer_prompt(controls)
        if self.state.phase is KotatsuPhase.CHOOSE:
            return (
                choosing_prompt(self.page, self.capture, controls)
                if self.is_capturing()
                else self._touch_prompt(controls)
            )
        return self._tile_prompt(controls) if self.page.pending.tile_turned else self._reveal_prompt(controls)

    def on_edge(self, edge: Edge) -> None:
        if self.is_capturing():
            self.capture.on_edge(edge)
        elif self.state.phase is KotatsuPhase.REVEAL and (seat := self.capture.late_seat(edge)):
            self.page.update_pending(late=(*self.page.pending.late, seat))
        elif self._anyone_may_lead() and edge.down and (seat := self.page.seat_at(edge.place)):
            self.page.update_pending(seat=seat)
            self.context.feedback.cue("accept")

    def on_tag(self, tag: Tag) -> None:
        # Before the choices are in, any reaction at all could give the tile away.
        if self.state.phase is not KotatsuPhase.REVEAL or not self.context.tags.accepts(tag, TILE):
            return
        if (value := tile_of(self.context.tags, tag.uid)) is None:
            self.page.update_pending(tile_turned=True, new_tag=tag.uid)
            self.context.feedback.cue("accept")
        else:
            self.page.enter(Reveal(value))

    def on_covered(self) -> None:
        self.capture.on_covered()

    def on_undo(self) -> None:
        self.capture.reset()

    def tick(self, now: float) -> None:
        self._learnt.forget_if_undone()
        if self.is_capturing():
            self.capture.tick(now)
        elif self.capture.begun:
            self.capture.reset()

    def due(self) -> float | None:
        return self.capture.due() if self.is_capturing() else None

    def between_rounds(self) -> bool:
        events = reversed(self.page.match.log.events)
        return isinstance(next((event for event in events if not isinstance(event, Set)), None), Reveal)

    def half_done(self) -> tuple[str, Action] | None:
        pending, update = self.page.pending, self.page.update_pending
        if self.capture.begun:
            return _("the countdown") if self.capture.countdown else _("the presses"), self.capture.reset
        if pending.by_touch is not None:
            return _("entering by touch"), partial(update, by_touch=None)
        if pending.tile_turned:
            return _("turning the tile"), partial(update, tile_turned=False, new_tag=None)
        return None

    def pending_before(self, events: Sequence[KotatsuEvent]) -> KotatsuPending:
        event = events[0] if events else None
        if self.state.phase is KotatsuPhase.REVEAL:
            return KotatsuPending(tile_turned=True)
        if isinstance(event, Choose) and not self.page.live:
            return KotatsuPending(by_touch=event.leavers)
        return KotatsuPending(moved_on=True, seat=event.seat if isinstance(event, Offer) else None)

    def menu_controls(self, controls: Controls) -> list[Control]:
        state = self.state

        def done(count: KotatsuEvent) -> None:
            self.page.enter(count)
            self.context.pages.back_to(self.page)

        def count() -> None:
            self.context.pages.open(
                CountOranges(self.page, Count(state.supply, state.on_kotatsu, state.totals), done)
            )

        possible = count if state.phase is KotatsuPhase.OFFER else None
        return [
            controls.add("count", possible, _("Count the oranges"), detail=_("between rounds"), icon="tick")
        ]

    def is_capturing(self) -> bool:
        return (
            self.state.phase is KotatsuPhase.CHOOSE and self.page.live and self.page.pending.by_touch is None
        )

    def lead(self) -> int:
        """The seat that leads this round, or is about to."""
        state, picked = self.state, self.page.pending.seat
        return state.lead or (picked if picked and picked in state.order else state.suggested_lead)

    def _reveal(self, choices: Choices) -> None:
        pending = KotatsuPending(early=choices.early, late=choices.late, held=choices.held)
        self.page.enter(Choose(choices.yes), pending=pending)

    def _anyone_may_lead(self) -> bool:
        return self.state.phase is KotatsuPhase.OFFER and self.state.lead is None

    def _keys(
        self, controls: Controls, name: str, allowed: range, question: Phrase, put: Callable[[int], object]
    ) -> list[Control]:
        """A key for each of the first numbers, and one that asks for any other."""
        shown = allowed if len(allowed) <= NUMBER_KEYS else allowed[: NUMBER_KEYS - 1]
        keys = [controls.add(f"{name}:{number}", partial(put, number), str(number)) for number in shown]
        if shown != allowed:
            ask = partial(self.context.pages.open, AskNumber(self.context.pages, question, str, allowed, put))
            keys.append(controls.add(f"{name}:more", ask, _("more")))
        return keys

    def _offer_prompt(self, controls: Controls) -> Prompt:
        page, state, anyone = self.page, self.state, self._anyone_may_lead()
        lead = self.lead()

        def question() -> str:
            return _("{name}, how many oranges did you put out?", name=page.name(lead))

        keys = self._keys(
            controls, "offer", range(state.supply + 1), question, lambda count: page.enter(Offer(lead, count))
        )
        if state.supply < NUMBER_KEYS:
            keys[-1] = keys[-1]._replace(detail=_("last round"), style="alert")
        sitters = tuple(
            Sitter(
                who,
                _("leads") if seat == lead else "",
                marked=seat == lead,
                tap=controls.add(
                    f"seat:{seat}", partial(page.update_pending, seat=seat) if anyone else None
                ).id,
            )
            for seat, who in page.seated().items()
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
            lit=page.lamps(lead),
        )

    def _choices(
        self, controls: Controls, leavers: Sequence[int], put: Callable[[tuple[int, ...]], object]
    ) -> Room:
        late = self.page.pending.late
        sitters = tuple(
            Sitter(
                who,
                _("leaves!") if seat in leavers else _("stays (late)") if seat in late else _("stays"),
                left=seat in leavers,
                tap=controls.add(
                    f"flip:{seat}", partial(put, tuple(sorted({*leavers} ^ {seat}))), about=seat in leavers
                ).id,
            )
            for seat, who in self.page.seated().items()
        )
        return Room(sitters, stock(self.state), pot(self.state))

    def _touch_prompt(self, controls: Controls) -> Prompt:
        page = self.page
        leavers = page.pending.by_touch or ()
        lock = partial(page.enter, Choose(leavers), pending=KotatsuPending(tile_turned=True))
        return Prompt(
            _("Choose all at once, then tap who left"),
            self._choices(controls, leavers, lambda flipped: page.update_pending(by_touch=flipped)),
            where_hint(page),
            buttons=(
                controls.add(
                    "turn", lock, _("Turn the tile over") if page.live else _("Done"), style="primary"
                ),
            ),
            help=_(
                "Count down together, and on the beat everyone shows whether they leave, with their piece "
                "or a raised hand. Then tap each player who left."
            ),
            lit=page.lamps(*leavers),
        )

    def _reveal_prompt(self, controls: Controls) -> Prompt:
        page, leavers = self.page, self.state.leavers or ()
        return Prompt(
            who_left(page, leavers),
            self._choices(controls, leavers, lambda flipped: self._choose_again(Choose(flipped))),
            where_hint(page),
            note=_("Wrong? Tap a name to flip it"),
            buttons=(
                controls.add("again", self._choose_again, _("Go again")),
                controls.add(
                    "turn",
                    partial(page.update_pending, tile_turned=True),
                    _("Turn the tile over"),
                    style="primary",
                ),
            ),
            help=_(
                "These are everyone's choices. A late press counts as staying. If a button let someone "
                "down, tap their name or go again. Once the tile is turned over, the choices stand."
            ),
            lit=page.lamps(*leavers),
        )

    def _choose_again(self, *choice: Choose) -> None:
        events = self.page.match.log.events
        at = next(index for index in reversed(range(len(events))) if isinstance(events[index], Choose))
        self.page.edit(Edit(at, 1, choice), self.page.pending if choice else KotatsuPending())

    def _tile_prompt(self, controls: Controls) -> Prompt:
        page, state, uid = self.page, self.state, self.page.pending.new_tag
        leavers = state.leavers or ()

        def question() -> str:
            return (
                _("A new tag: what is this tile worth?")
                if uid
                else _("Turn the tile over. What is it worth?")
            )

        def put(value: int) -> None:
            if uid:
                learn_tile(self.context.tags, uid, value)
                self._learnt.note(uid)
            page.enter(Reveal(value))

        sitters = tuple(
            Sitter(
                who,
                _("leaves!") if seat in leavers else _("stays"),
                left=seat in leavers,
            )
            for seat, who in page.seated().items()
        )
        return Prompt(
            question(),
            Numbers(sitters, stock(state), tuple(self._keys(controls, "tile", TILE_VALUES, question, put))),
            _("{oranges} on the kotatsu", oranges=oranges(state.on_kotatsu)),
            help=_("Tap the number on the chore tile. That is how many oranges those who left will share."),
            lit=page.lamps(*leavers),
        )
