"""What a move would do to the scores, and what the latest entry did. Only what lies face up counts."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.pancake.events import Card, Move, Uncover
from companion.pancake.state import Top, round_score
from companion.pancake.view import PancakeView
from ui.flow.asks.sums import signed
from ui.flow.toolkit.blocks import Stake
from ui.flow.toolkit.to_do import Picture
from ui.games.pancake.deck import Deck
from ui.games.pancake.pending import PancakeGame
from ui.games.pancake.views import FACE_DOWN
from ui.i18n import _


def live_total(view: PancakeView, seat: int) -> int:
    """The seat's total if the round ended now."""
    return view.totals[seat - 1] + view.scores[seat - 1]


def latest_changes(game: PancakeGame, view: PancakeView) -> dict[int, Stake]:
    """What the latest entry did to each seat's score.

    That tells of a covered card, so it shows only until the next entry, and not again after an undo.
    """
    log = game.match.log
    if not game.pending.shows_outcome or not (game.live and view.begun):
        return {}
    before = log.states[-3 if isinstance(log.events[-1], Uncover) else -2].round  # A move ends with that.
    now, changes = log.state.round, {}
    for seat in view.order:
        if (now.towers[seat - 1], now.moves[seat - 1]) == (before.towers[seat - 1], before.moves[seat - 1]):
            continue
        points = view.scores[seat - 1] - round_score(view.rules, before.tops(seat), before.moves[seat - 1])
        if points:
            changes[seat] = _stake(points, uncovers=bool(view.unseen and view.unseen[0] == seat))
    return changes


def for_the_mover(view: PancakeView, moves: Sequence[Move], deck: Deck) -> Stake:
    """What moving one card is worth to the mover. A card that is taken is valued on the best tower for it."""
    if moves[0].seat == moves[0].giver:
        return for_giver(view, moves[0])
    best = max(moves, key=partial(_received, view))
    covered = deck.piece(view.tops[best.receiver - 1][best.target - 1])
    picture = Picture(covered.text, covered.look, _("onto {card}", card=covered.spoken))
    return replace(for_receiver(view, best), picture=picture)


def for_receiver(view: PancakeView, move: Move) -> Stake:
    return _stake(_received(view, move))


def for_giver(view: PancakeView, move: Move) -> Stake:
    """The card beneath is left out, even if the companion has seen it. With none, the tower is lost."""
    moved = view.tops[move.giver - 1][move.source - 1]
    points = (move.seat == move.giver) - _worth(view, moved)
    if moved.height == 1:
        return _stake(points - 1)
    beneath = Picture("?", FACE_DOWN, _("plus the card beneath"))
    return replace(_stake(points, uncovers=True), picture=beneath, lifts=True)


def _received(view: PancakeView, move: Move) -> int:
    moved, covered = view.tops[move.giver - 1][move.source - 1], view.tops[move.receiver - 1][move.target - 1]
    return _worth(view, moved) - _worth(view, covered) + (move.seat == move.receiver)


def for_last_card(view: PancakeView, card: Card, covered: Top) -> Stake:
    return _stake(_worth(view, card) - _worth(view, covered))


def _worth(view: PancakeView, card: Card | Top) -> int:
    return view.rules.bonus(card.value or 0)


def _stake(points: int, *, uncovers: bool = False) -> Stake:
    """One that uncovers a card is not yet known to be a gain or a loss."""
    if not points:
        return Stake("0")
    return Stake(signed(points), "" if uncovers else "gain" if points > 0 else "loss")
