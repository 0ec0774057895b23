"""Kotatsu's part in the list of things to do with the real pieces.

Players hold what the screen told them to pick up, so each is told a difference. The lead put out the true
number whatever was tapped, so for the kotatsu and the supply only the right amount can be told.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from companion.events import Event
from companion.kotatsu.events import Choose, Count, Offer
from companion.kotatsu.state import KotatsuPhase
from ui.flow.game.controller import AnyController
from ui.flow.pieces.game_pieces import NOBODY, GamePieces
from ui.flow.toolkit.to_do import ToDo, ToDoList
from ui.games.kotatsu import moves
from ui.games.kotatsu.own_tiles import face_down
from ui.games.kotatsu.pending import KotatsuGame, released_moves
from ui.i18n import _

LONGEST_LINE = 60


class Pile(NamedTuple):
    now: int = 0
    before: int = 0
    """Before the latest round was shared out."""


class Middle(NamedTuple):
    """The oranges that are nobody's."""

    rounds: int
    given_out: Pile
    left_over: Pile
    offer: tuple[int, int] | None
    """The lead, and how many they put out."""


class OrangeLayout(NamedTuple):
    piles: tuple[Pile, ...]
    middle: Middle
    counted: tuple[int, ...] = ()
    """The figures of the latest count, from which all later ones follow."""

    def pile(self, seat: int) -> Pile:
        return self.piles[seat - 1] if seat <= len(self.piles) else Pile()


class RealOranges(GamePieces[OrangeLayout]):
    layout_type = OrangeLayout
    each_their_own = True

    def __init__(self, controller: AnyController) -> None:
        self._controller = controller
        self._game: KotatsuGame = controller.game

    def layout(self) -> OrangeLayout:
        state, events = self._game.state, self._game.match.log.events
        chore, offer = state.rounds.last if state.rounds else None, state.offer
        scores = chore.scores if chore else (0,) * state.seats
        middle = Middle(
            len(state.rounds),
            Pile(sum(state.totals), sum(state.totals) - sum(scores)),
            Pile(
                state.on_kotatsu - (offer.oranges if offer else 0),
                chore.split.pot - chore.offer.oranges if chore else 0,
            ),
            (offer.seat, offer.oranges) if offer else None,
        )
        count = next((event for event in reversed(events) if isinstance(event, Count)), None)
        return OrangeLayout(
            tuple(Pile(total, total - score) for total, score in zip(state.totals, scores, strict=True)),
            middle,
            (count.supply, count.on_kotatsu, *filter(None, count.oranges)) if count else (),
        )

    def are_same_pieces(self, layout: OrangeLayout, wanted: OrangeLayout) -> bool:
        return layout.counted == wanted.counted

    def shown_by(self, events: Sequence[Event]) -> Collection[int]:
        everyone = range(NOBODY, self._game.state.seats + 1)
        if any(isinstance(event, Count) for event in events):
            return everyone
        if any(isinstance(event, Choose) for event in events):  # Bear chooses without looking at its pile.
            return [seat for seat in everyone if seat not in self._game.computer_seats]
        # An offer shows that the lead picked up, but it may have been on its way when a correction came.
        is_corrected = self._game.pending.corrected
        return [event.seat for event in events if isinstance(event, Offer) and not is_corrected]

    def once_moved(self, layout: OrangeLayout, wanted: OrangeLayout, seats: Collection[int]) -> OrangeLayout:
        piles = tuple(pile if n in seats else layout.pile(n) for n, pile in enumerate(wanted.piles, 1))
        return layout._replace(piles=piles, middle=(wanted if NOBODY in seats else layout).middle)

    def unstored(self) -> list[OrangeLayout]:
        """A released version kept the oranges to move in the pending input."""
        to_move, waits = released_moves(self._game.match)
        if not to_move:
            return []
        wanted, changes = self.layout(), dict(enumerate(to_move, 1))

        def was(pile: Pile, change: int) -> Pile:
            return Pile(pile.now - change, pile.before - change * waits)

        piles = tuple(was(pile, changes.get(seat, 0)) for seat, pile in enumerate(wanted.piles, 1))
        # How the middle lay was not kept, so it is given a figure that no table has.
        middle = wanted.middle._replace(left_over=Pile(-1, -1 if waits else wanted.middle.left_over.before))
        return [wanted._replace(piles=piles, middle=middle)]

    def to_do(self, may_lie: Sequence[OrangeLayout], wanted: OrangeLayout) -> ToDoList | None:
        game, middles = self._game, [layout.middle for layout in may_lie]
        is_picking_up = _all_piles(may_lie, wanted, _is_picking_up)
        offers = list(self._offers(middles, wanted.middle))
        items = (*self._piles(may_lie, wanted), *offers, *self._the_middle(middles, wanted.middle))
        if not items:
            return None
        if offers or not (line := self._line(may_lie, wanted, is_picking_up)):
            return ToDoList(_("Move these oranges"), items, "page")
        return (
            None
            if game.state.finished and not self._controller.on_scores()
            else ToDoList(line, items, "line")
        )

    def footnote(self) -> str:
        if not face_down(self._game):
            return ""
        name = self._game.name(self._game.state.suggested_lead)
        return _("Our variant: {name} has a tile of its own, so leave the real stack alone", name=name)

    def _piles(self, may_lie: Sequence[OrangeLayout], wanted: OrangeLayout) -> Iterator[ToDo]:
        for seat, pile in enumerate(wanted.piles, 1):
            held = {layout.pile(seat).now for layout in may_lie}
            if held == {pile.now}:
                continue
            if held <= {pile.before, pile.now} or len(held) == 1:
                yield moves.change_pile(self._game, seat, pile.now - min(held - {pile.now}))
            else:
                yield moves.check_pile(self._game, seat)

    def _offers(self, middles: Sequence[Middle], wanted: Middle) -> Iterator[ToDo]:
        game, computers = self._game, self._game.match.computer
        if wanted.offer:
            if wanted.offer[0] in computers and any(
                one.rounds <= wanted.rounds and not (one.offer and one.offer[0] == wanted.offer[0])
                for one in middles
            ):
                yield moves.put_out(game, *wanted.offer)
            return
        gone = [one.offer for one in middles if one.offer and one.rounds == wanted.rounds]
        # A person who undoes their own offer knows whether those oranges were put out.
        if gone and (gone[-1][0] in computers or not game.match.log.to_redo):
            yield moves.take_offer_back(game)

    def _the_middle(self, middles: Sequence[Middle], wanted: Middle) -> Iterator[ToDo]:
        state = self._game.state
        if not all(_is_picking_up(*pair) for one in middles for pair in _middle_piles(one, wanted)):
            yield moves.check_the_middle(state)
        elif any(0 <= one.rounds < wanted.rounds for one in middles) and state.rounds.last.returned:
            yield moves.return_the_leftover(state)

    def _line(self, may_lie: Sequence[OrangeLayout], wanted: OrangeLayout, is_picking_up: bool) -> str:
        """The whole list in one line. Empty if it needs a page, for which the game waits."""
        game, seats = self._game, range(1, len(wanted.piles) + 1)
        if is_picking_up and not (self._controller.on_scores() and game.pending.corrected):
            if self._controller.on_scores():
                return moves.pick_up()
            left = [max(wanted.pile(n).now - layout.pile(n).now for layout in may_lie) for n in seats]
            if not any(left):
                return moves.afterwards(game.state)
            return _("Still to pick up: {moves}", moves=moves.in_brief(game, left))
        if self._controller.on_scores():
            is_latest_round = _all_piles(may_lie, wanted, _is_shared_otherwise)
        else:
            is_latest_round = game.state.phase is KotatsuPhase.REVEAL and moves.tile_was_undone(game)
            is_latest_round &= _all_piles(may_lie, wanted, _is_shared_too_soon)
        shared = [layout for layout in may_lie if layout.middle.rounds >= wanted.middle.rounds] or may_lie
        told = next((layout for layout in reversed(shared) if layout.piles != wanted.piles), wanted)
        brief = moves.in_brief(game, [wanted.pile(n).now - told.pile(n).now for n in seats])
        # After a second correction, nobody knows which of two amounts a player holds.
        latest = wanted.middle.rounds + (not self._controller.on_scores())
        is_in_doubt = len({layout.piles for layout in may_lie if layout.middle.rounds >= latest}) > 1
        if is_in_doubt or not is_latest_round or (self._controller.on_scores() and len(brief) > LONGEST_LINE):
            return ""
        return _("Already picked up? {moves}", moves=brief) if brief else moves.afterwards(game.state)


def _middle_piles(middle: Middle, wanted: Middle) -> list[tuple[Pile, Pile]]:
    return [(middle.given_out, wanted.given_out), (middle.left_over, wanted.left_over)]


def _all_piles(
    may_lie: Sequence[OrangeLayout], wanted: OrangeLayout, holds: Callable[[Pile, Pile], bool]
) -> bool:
    return all(
        all(holds(layout.pile(seat), pile) for seat, pile in enumerate(wanted.piles, 1))
        and all(holds(*pair) for pair in _middle_piles(layout.middle, wanted.middle))
        for layout in may_lie
    )


def _is_picking_up(pile: Pile, wanted: Pile) -> bool:
    """Whether the pile is right, or lacks only its share of the latest round."""
    return pile.now in (wanted.before, wanted.now)


def _is_shared_otherwise(pile: Pile, wanted: Pile) -> bool:
    return _is_picking_up(pile, wanted) or pile.before == wanted.before


def _is_shared_too_soon(pile: Pile, wanted: Pile) -> bool:
    return wanted.now in (pile.before, pile.now)
