"""What a round of Kotatsu asks of each seat, but for the secret choice, which the capture asks."""

from functools import partial

from companion.kotatsu.events import Choose, Offer, Reveal
from companion.log import Edit
from ui.flow.asks.kinds import AskId, ButtonAsk, NumberAsk
from ui.games.kotatsu.correcting import index_of
from ui.games.kotatsu.moves import put_back
from ui.games.kotatsu.pending import KotatsuGame
from ui.games.kotatsu.tags import TILE, TILE_VALUES
from ui.games.kotatsu.words import tile_name
from ui.i18n import _


def offer_ask(game: KotatsuGame, seat: int, *, leads: bool) -> NumberAsk:
    def put(count: int) -> None:
        game.enter(Offer(seat, count), pending=game.pending.afresh(to_move=game.pending.to_move))

    return NumberAsk(
        AskId("offer", seat, game.round),
        "offer",
        _("{name}, how many oranges did you put out?", name=game.name(seat)),
        put,
        due=leads,
        folded_under="" if leads else _("I lead this round"),
        name=lambda count: _("An offer of {count}", count=count),
        allowed=range(game.state.supply + 1),
    )


def tile_ask(game: KotatsuGame) -> NumberAsk:
    if not game.live:
        title = _("What was round {number}'s tile worth?", number=game.round + 1)
    elif game.pending.new_tag:
        title = _("A new tag: what is this tile worth?")
    else:
        title = _("Turn the tile over. What is it worth?")
    return NumberAsk(
        AskId(TILE, game.state.suggested_lead, game.round),
        TILE,
        title,
        lambda value: game.enter(Reveal(value)),
        hint=put_back(game),
        about=game.state.leavers,
        name=tile_name,
        allowed=TILE_VALUES,
    )


def meant_to_leave(game: KotatsuGame, seat: int) -> ButtonAsk:
    leavers = tuple(sorted({*(game.state.leavers or ()), seat}))
    put = partial(choose_again, game, Choose(leavers))
    id = AskId("leave", seat, game.round)
    return ButtonAsk(id, "leave", "", lambda _nothing: put(), due=False, label=_("I meant to leave"))


def choose_again(game: KotatsuGame, *choice: Choose) -> None:
    at = index_of(game.match.log, game.round, Choose)
    game.edit(Edit(at, 1, choice), game.pending if choice else game.pending.afresh())


def moved_ask(game: KotatsuGame, seat: int) -> ButtonAsk:
    return ButtonAsk(
        AskId("moved", seat, game.round),
        "moved",
        _("Move these oranges"),
        lambda _nothing: game.update_pending(moving=False, to_move=()),
        about=game.pending.to_move,
        label=_("Done"),
        style="primary",
    )
