"""What a round of Kotatsu asks of each seat, but for the secret choice, which the capture asks."""

from typing import cast

from msgspec.structs import replace

from companion.kotatsu.events import Choose, Offer, Reveal
from companion.log import Edit
from ui.flow.asks.kinds import AskId, ButtonAsk, NumberAsk
from ui.flow.game.rounds import span
from ui.games.kotatsu.correcting import index_of
from ui.games.kotatsu.own_tiles import in_play
from ui.games.kotatsu.pending import KotatsuGame
from ui.games.kotatsu.tags import TILE, TILE_VALUES
from ui.games.kotatsu.words import tile_name
from ui.i18n import _


def offer_ask(game: KotatsuGame, seat: int, *, leads: bool) -> NumberAsk:
    def put(count: int) -> None:
        game.enter(Offer(seat, count), pending=game.pending.afresh())

    return NumberAsk(
        game.ask_id("offer", seat),
        put,
        _("{name}, put out oranges. How many?", name=game.name(seat)),
        due=leads,
        folded_under="" if leads else _("I lead this round"),
        name=lambda count: _("an offer of {count}", count=count),
        allowed=range(game.state.supply + 1),
        ends_the_game=game.state.supply,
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
        about=game.state.leavers,
        offered_to=game.people if game.state.suggested_lead in game.computer_seats else None,
        name=tile_name,
        allowed=TILE_VALUES,
    )


def answered_ask(game: KotatsuGame, id: AskId) -> NumberAsk | None:
    """The offer or the tile of that round, if it is in. Nobody's late answer is about Bear's own."""
    if id.round in in_play(game.match):
        return None
    log, kind = game.match.log, {"offer": Offer, TILE: Reveal}.get(id.step)
    found = (n for n in span(log, id.round) if kind and isinstance(log.events[n], kind))
    if (index := next(found, None) if game.live and id.round <= game.round else None) is None:
        return None

    def put(number: int) -> None:
        game.replace_event(index, Offer(id.seat, number) if kind is Offer else Reveal(number))

    if isinstance(event := log.events[index], Reveal):
        return replace(tile_ask(game), id=id, put=put, due=False, hint="", answer=event.value)
    offered, allowed = cast("Offer", event).oranges, range(log.states[index].supply + 1)
    return replace(offer_ask(game, id.seat, leads=False), id=id, put=put, answer=offered, allowed=allowed)


def meant_the_other(game: KotatsuGame, seat: int) -> ButtonAsk:
    leavers = {*(game.state.leavers or ())} ^ {seat}
    step, label = ("leave", _("I meant to leave")) if seat in leavers else ("stay", _("I meant to stay"))
    choice = Choose(tuple(sorted(leavers)))
    return ButtonAsk(
        game.ask_id(step, seat), lambda _nothing: choose_again(game, choice), due=False, label=label
    )


def choose_again(game: KotatsuGame, *choice: Choose) -> None:
    at = index_of(game.match.log, game.round, Choose)
    flipped = {*(game.state.leavers or ())} ^ {*choice[0].leavers} if choice else ()
    late = tuple(seat for seat in game.pending.late if seat not in flipped)
    game.edit(Edit(at, 1, choice), replace(game.pending, late=late) if choice else game.pending.afresh())
