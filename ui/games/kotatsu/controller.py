"""Which of Kotatsu's prompts is due, and what buttons, undo and the menu do there."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from msgspec.structs import replace

from companion.events import Set
from companion.kotatsu.events import Choose, KotatsuEvent, Offer, Reveal
from companion.kotatsu.state import Kotatsu, KotatsuPhase
from hardware.signals import Edge, Tag
from ui.flow.choosing.capture import Capture, Choices
from ui.flow.game.controller import GameController
from ui.flow.services.tags import JustLearnt
from ui.flow.toolkit.controls import Action, Controls, TapRefused
from ui.flow.toolkit.views import Control, Prompt
from ui.games.kotatsu.choosing import choosing_prompt, reveal_prompt, touch_prompt
from ui.games.kotatsu.counting import count_the_oranges
from ui.games.kotatsu.moves import differences, fits_beside_the_scores, moving_prompt
from ui.games.kotatsu.offer_and_tile import offer_prompt, tile_prompt
from ui.games.kotatsu.pending import KotatsuPage, KotatsuPending
from ui.games.kotatsu.sharing import sharing_prompt
from ui.games.kotatsu.tags import TILE, learn_tile, tile_of
from ui.i18n import _


class KotatsuController(GameController[Kotatsu, KotatsuEvent, KotatsuPending]):
    def __init__(self, page: KotatsuPage) -> None:
        super().__init__(page)
        self.capture = Capture(page, self._reveal)
        self._learnt = JustLearnt(page.match.log, self.context.tags, self.context.feedback)
        self._not_yet_moved: tuple[int, ...] = ()
        """What the table was still being asked to move when the latest correction began."""

    @property
    def state(self) -> Kotatsu:
        return self.page.state

    def lead(self) -> int:
        """The seat that leads this round, or is about to."""
        state, picked = self.state, self.page.pending.seat
        return state.lead or (picked if picked and picked in state.order else state.suggested_lead)

    def is_capturing(self) -> bool:
        page = self.page
        choosing = self.state.phase is KotatsuPhase.CHOOSE
        return choosing and page.live and page.pending.by_touch is None and not page.pending.moving

    def prompt(self, controls: Controls) -> Prompt:
        page = self.page
        if page.pending.moving:
            return moving_prompt(page, controls)
        if self.on_scores():
            return sharing_prompt(page, controls)
        if self.state.phase is KotatsuPhase.OFFER:
            return offer_prompt(page, controls, self.lead())
        if self.is_capturing():
            return choosing_prompt(page, self.capture, controls)
        if self.state.phase is KotatsuPhase.CHOOSE:
            return touch_prompt(page, controls)
        if page.pending.tile_turned:
            return tile_prompt(page, controls, self._put_tile)
        return reveal_prompt(page, controls)

    def menu_controls(self, controls: Controls) -> list[Control]:
        count = controls.add(
            "count",
            partial(count_the_oranges, self.page) if self.state.phase is KotatsuPhase.OFFER else None,
            _("Count the oranges"),
            detail=_("between rounds"),
            icon="tick",
            why_not=lambda: _("Oranges can be counted only between rounds"),
        )
        return [count]

    def between_rounds(self) -> bool:
        events = reversed(self.page.match.log.events)
        return isinstance(next((event for event in events if not isinstance(event, Set)), None), Reveal)

    def has_more_to_show(self) -> bool:
        return self.page.pending.moving or self.on_scores()

    # Buttons, tags and time

    def on_edge(self, edge: Edge) -> None:
        if self.is_capturing():
            self.capture.on_edge(edge)
        elif self.state.phase is KotatsuPhase.REVEAL:
            if not self.page.pending.tile_turned and (late := self.capture.late_seat(edge)):
                self.page.update_pending(late=(*self.page.pending.late, late))
        elif edge.down and not self.state.finished and (seat := self.page.seat_at(edge.place)):
            self._on_press_out_of_turn(seat)

    def on_tag(self, tag: Tag) -> None:
        # Before the choices are in, any reaction at all could give the tile away.
        if self.state.phase is not KotatsuPhase.REVEAL or not self.context.tags.accepts(tag, TILE):
            return
        self._check_oranges_are_moved()
        if (value := tile_of(self.context.tags, tag.uid)) is None:
            self.page.update_pending(tile_turned=True, new_tag=tag.uid, corrected=False)
            self.context.feedback.cue("accept")
        else:
            self.page.enter(Reveal(value))

    def on_covered(self) -> None:
        self.capture.on_covered()

    def tick(self, now: float) -> None:
        self._learnt.forget_if_undone()
        if self.is_capturing():
            self.capture.tick(now)
        elif self.capture.begun:
            self.capture.reset()

    def due(self) -> float | None:
        return self.capture.due() if self.is_capturing() else None

    def _on_press_out_of_turn(self, seat: int) -> None:
        """It may pick the lead. If not, whoever pressed must not think that they have chosen."""
        offering = self.state.phase is KotatsuPhase.OFFER
        if offering and self.state.lead is None and not self.page.pending.moving:
            self.page.update_pending(seat=seat)
            self.context.feedback.cue("accept")
        elif not self.context.devices.wiring.switches:
            self._check_oranges_are_moved()
            if offering:
                lead = self.page.name(self.lead())
                raise TapRefused(lambda: _("Too soon: first {name} puts out oranges", name=lead))
            raise TapRefused(lambda: _("Tap who left, or Undo to use the buttons"))

    def _check_oranges_are_moved(self) -> None:
        if self.page.pending.moving:
            raise TapRefused(lambda: _("First move the oranges, and tap Done"))

    def _reveal(self, choices: Choices) -> None:
        pending = KotatsuPending(early=choices.early, late=choices.late, held=choices.held)
        self.page.enter(Choose(choices.yes), pending=pending)

    def _put_tile(self, value: int) -> None:
        if uid := self.page.pending.new_tag:
            learn_tile(self.context.tags, uid, value)
            self._learnt.note(uid)
        self.page.enter(Reveal(value))

    # Undo and corrections

    def on_undo(self) -> None:
        self.capture.reset()
        self._not_yet_moved = self.page.pending.to_move if self.page.pending.moving else ()

    def half_done(self) -> tuple[str, Action] | None:
        pending, update = self.page.pending, self.page.update_pending
        if self.capture.at_the_screen:
            return _("tapping the name"), partial(self.capture.hand_the_screen_to, None)
        if self.capture.begun:
            return _("the countdown") if self.capture.countdown else _("the presses"), self.capture.reset
        if pending.corrected:
            return None
        if pending.by_touch is not None:
            return _("entering by touch"), partial(update, by_touch=None)
        if pending.tile_turned:
            return _("turning the tile"), partial(update, tile_turned=False, new_tag=None)
        return None

    def pending_before(self, events: Sequence[KotatsuEvent]) -> KotatsuPending:
        event, correcting = events[0] if events else None, not self.page.live
        if self.state.phase is KotatsuPhase.REVEAL:
            entered = event.value if correcting and isinstance(event, Reveal) else None
            return KotatsuPending(tile_turned=True, entered=entered)
        if isinstance(event, Choose) and correcting:
            return KotatsuPending(by_touch=event.leavers)
        if isinstance(event, Offer):
            return KotatsuPending(
                moved_on=True, seat=event.seat, entered=event.oranges if correcting else None
            )
        return KotatsuPending(moved_on=True)

    def pending_after_correction(self, was: Kotatsu, pending: KotatsuPending) -> KotatsuPending:
        return replace(pending if was.phase is self.state.phase else KotatsuPending(), moved_on=True)

    def on_corrected(self, was: Kotatsu) -> None:
        both = zip_longest(self._not_yet_moved, differences(was, self.state), fillvalue=0)
        to_move = tuple(earlier + now for earlier, now in both)
        in_a_note = (
            not self._not_yet_moved and self.on_scores() and fits_beside_the_scores(self.page, was, to_move)
        )
        self.page.update_pending(corrected=True, to_move=to_move, moving=bool(to_move) and not in_a_note)
