"""Which real oranges to move after a correction.

Players hold what the screen told them to pick up, so each is told a difference. The lead put out the true
number whatever was tapped, so for the kotatsu and the supply only the right amount can be told.
"""

from collections.abc import Sequence

from companion.kotatsu.events import Reveal
from companion.kotatsu.rules import apply
from companion.kotatsu.state import Kotatsu
from ui.flow.toolkit.views import Control, Prompt
from ui.games.kotatsu.pending import KotatsuGame
from ui.games.kotatsu.views import Holding, OrangesToMove
from ui.i18n import N_, _, listing, ngettext

LONGEST_NOTE = 60


def differences(was: Kotatsu, state: Kotatsu) -> tuple[int, ...]:
    """What each seat takes, or with a minus returns. It is empty if no orange has to move.

    None has to if the open round was only entered wrongly, nor if the table has counted its oranges since.
    """
    shared_alike = _shared(was) == _shared(state) or _before_the_offer(was) == _before_the_offer(state)
    if shared_alike and was.between_rounds == state.between_rounds:
        return ()
    return tuple(
        now - before for now, before in zip(state.totals, (*was.totals, *[0] * state.seats), strict=False)
    )


def fits_beside_the_scores(game: KotatsuGame, was: Kotatsu, to_move: Sequence[int]) -> bool:
    """Whether only the scores on show have changed, which the table may not have picked up yet."""
    earlier_rounds_stand = _shared(was)[:-1] == _shared(game.state)[:-1]
    return earlier_rounds_stand and 0 < len(_moves(game, to_move)) <= LONGEST_NOTE


def moves_in_words(game: KotatsuGame) -> str:
    return _moves(game, game.pending.to_move) or _("Everyone keeps what they have")


def already_picked_up(game: KotatsuGame) -> str:
    moves = _("Already picked up? {moves}", moves=moves_in_words(game))
    return f"{moves}\n{afterwards(game.state)}"


def put_back(game: KotatsuGame) -> str:
    """What to do with the oranges of a round whose tile has just been undone."""
    step, state = game.match.log.to_redo, game.state
    tile = step.inserted[0] if step and step.inserted and not step.removed else None
    if not (step and isinstance(tile, Reveal) and step.at == len(game.match.log.events)):
        return ""
    moves = _moves(game, [-score for score in apply(state, tile).rounds.last.scores])
    return moves and _("Already picked up? {moves}", moves=moves)


def moving_prompt(game: KotatsuGame, done: Control) -> Prompt:
    state = game.state
    changes = _by_seat(game, game.pending.to_move)
    holdings = tuple(
        Holding(game.name(seat), change, state.totals[seat - 1]) for seat, change in changes.items()
    )
    return Prompt(
        _("Move these oranges"),
        OrangesToMove(moves_in_words(game), holdings, afterwards(state)),
        note=_("The dark numbers are what each should have in the end"),
        buttons=(done,),
        lit=game.lamps(*(seat for seat, change in changes.items() if change)),
    )


def _shared(state: Kotatsu) -> list[object]:
    return [
        ({seat: chore.scores[seat - 1] for seat in chore.order}, chore.split.leftover, chore.returned)
        for chore in state.rounds
    ]


def _before_the_offer(state: Kotatsu) -> object:
    offered = state.offer.oranges if state.offer else 0
    held = {seat: total for seat, total in enumerate(state.totals, 1) if total}
    return held, state.supply + offered, state.on_kotatsu - offered


def _by_seat(game: KotatsuGame, to_move: Sequence[int]) -> dict[int, int]:
    """Those who are playing, and any who have left the table with too many or too few."""
    changes = dict(enumerate(to_move[: game.state.seats], 1))
    return {seat: changes.get(seat, 0) for seat in (*game.seats, *filter(changes.get, changes))}


def _moves(game: KotatsuGame, to_move: Sequence[int]) -> str:
    """ "Ben takes 3; the others return 1"."""
    changes = _by_seat(game, to_move)
    groups = {
        change: [game.name(seat) for seat in changes if changes[seat] == change]
        for change in sorted(set(changes.values()), reverse=True)
    }
    most = max(groups, key=lambda change: (len(groups[change]), -change))
    unnamed = most if len(groups[most]) > 1 and 0 not in groups else None
    parts = [_named(names, change) for change, names in groups.items() if change not in (0, unnamed)]
    if unnamed:
        takes = N_("the others take {count}") if parts else N_("Everyone takes {count}")
        returns = N_("the others return {count}") if parts else N_("Everyone returns {count}")
        parts.append(_(takes if unnamed > 0 else returns, count=abs(unnamed)))
    return _("; ").join(parts)


def _named(names: Sequence[str], change: int) -> str:
    values = {"names": listing(names), "count": abs(change)}
    if change > 0:
        return ngettext("{names} takes {count}", "{names} take {count} each", len(names), **values)
    return ngettext("{names} returns {count}", "{names} return {count} each", len(names), **values)


def afterwards(state: Kotatsu) -> str:
    return _(
        "That leaves {pot} on the kotatsu and {supply} in the supply",
        pot=state.on_kotatsu,
        supply=state.supply,
    )
