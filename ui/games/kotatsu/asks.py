"""What a round of Kotatsu asks of each seat, but for the secret choice, which the capture asks."""

from companion.kotatsu.events import Choose, Offer, Reveal
from companion.log import Edit
from ui.flow.asks.kinds import ButtonAsk, NumberAsk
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
        game.ask_id("offer", seat),
        put,
        _("{name}, how many oranges did you put out?", name=game.name(seat)),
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
        game.ask_id(TILE, game.state.suggested_lead),
        lambda value: game.enter(Reveal(value)),
        title,
        hint=put_back(game),
        about=game.state.leavers,
        name=tile_name,
        allowed=TILE_VALUES,
    )


def meant_to_leave(game: KotatsuGame, seat: int) -> ButtonAsk:
    choice, id = Choose(tuple(sorted({*(game.state.leavers or ()), seat}))), game.ask_id("leave", seat)
    return ButtonAsk(id, lambda _nothing: choose_again(game, choice), due=False, label=_("I meant to leave"))


def choose_again(game: KotatsuGame, *choice: Choose) -> None:
    at = index_of(game.match.log, game.round, Choose)
    game.edit(Edit(at, 1, choice), game.pending if choice else game.pending.afresh())


def moved_ask(game: KotatsuGame, seat: int) -> ButtonAsk:
    return ButtonAsk(
        game.ask_id("moved", seat),
        lambda _nothing: game.update_pending(moving=False, to_move=()),
        _("Move these oranges"),
        about=game.pending.to_move,
        label=_("Done"),
        style="primary",
    )
