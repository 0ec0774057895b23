"""The table's prompts for a card: opening towers, tricks, uncovered cards and last cards."""

from functools import partial

from companion.pancake.events import Card, Move
from companion.pancake.state import PancakePhase, opening_cards
from companion.pancake.view import PancakeView
from ui.flow.asks.answers import TABLE
from ui.flow.asks.kinds import CardAsk, Tower, TowerAsk
from ui.flow.asks.sums import signed
from ui.flow.game.drafts import Drafts
from ui.flow.game.gate import Gate
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Banner, Control, Prompt
from ui.games.pancake.deck import Deck, card_name, colour_name
from ui.games.pancake.layouts.colours import CARD_LOOKS
from ui.games.pancake.pending import PancakeGame
from ui.games.pancake.stakes import latest_changes, live_total
from ui.games.pancake.tricks.asks import CardAsks
from ui.games.pancake.turns import may_go_next, next_seat
from ui.games.pancake.views import Journey, Keypad, News, PlayerPanel, Stack, TowerChoice, TowerRow, Trick
from ui.games.pancake.words import CardEvent, brief, move_words, stack_the_trick
from ui.i18n import _


def why_not_next(game: PancakeGame, view: PancakeView, seat: int) -> str:
    due = next_seat(view, game.pending.seat)
    name, other = brief(game.name(seat)), brief(game.name(due))
    if seat == due:
        return _("{name}, tap your card's key below", name=name)
    if view.unseen:
        return _("First {name}: tap the card that shows now", name=other)
    if view.phase is not PancakePhase.PLAY:
        return _("{name}'s card is in. If it is wrong, tap it", name=name)
    if not view.trick:
        return _("{name} won the last trick, and so leads", name=other)
    if not view.tricks_done:
        return _("{name} is next. Wrong leader? Tap the first card", name=other)
    return _("{name} is next: play goes clockwise", name=other)


def where_hint(view: PancakeView) -> str:
    return _("Round {number} of {rounds}", number=view.round_number, rounds=view.rules.rounds)


def trick_hint(view: PancakeView) -> str:
    where, number = where_hint(view), view.tricks_done + 1
    if view.phase in (PancakePhase.OPEN, PancakePhase.LAST):
        return where
    return _("{round} · trick {number} of {tricks}", round=where, number=number, tricks=view.tricks_a_round)


def banner(game: PancakeGame, view: PancakeView) -> Banner:
    """There is one at every card, so that the players' panels never move."""
    if view.phase is PancakePhase.OPEN:
        return Banner(
            _("Everyone stacks {cards} cards from their hand", cards=opening_cards(len(view.order)))
        )
    if view.phase is PancakePhase.UNCOVER:
        return Banner(_("The move uncovered a card of your opening tower"))
    if view.stacked:
        return Banner(stack_the_trick(game.name(view.stacked[-1].seat), game.name(view.stacked[0].seat)))
    if view.phase is PancakePhase.LAST:
        return Banner(_("Your last card goes on top of one of your towers"))
    if view.trick:
        led = view.trick[0].card.colour
        return Banner(_("Follow {colour} if you can", colour=colour_name(led)), CARD_LOOKS.get(led))
    if view.turn:
        return Banner(_("Any card may be led"))
    if view.round_number == 1:
        return Banner(_("Whoever ate pancakes last leads: tap their name"))
    return Banner(_("If someone else leads, tap their name"))


def statuses_of(view: PancakeView) -> dict[int, str]:
    statuses = {play.seat: _("layer {number}", number=n) for n, play in enumerate(view.stacked, 1)}
    if view.stacked:
        statuses |= {view.stacked[0].seat: _("top"), view.stacked[-1].seat: _("bottom")}
    if view.winning:
        statuses[view.winning] = _("winning")
    return statuses | dict.fromkeys(view.laid_last, _("done"))


def card_keys(deck: Deck, controls: Controls, gate: Gate, ask: CardAsk[Card]) -> Keypad:
    drafts, give = Drafts(gate, TABLE), partial(gate.give, ask, enterer=gate.at_the_table)
    return deck.keypad(controls, drafts.text(ask), lambda colour: drafts.put(ask, text=colour), give)


def card_prompt(asks: CardAsks, ask: CardAsk[Card], controls: Controls, side: tuple[Control, ...]) -> Prompt:
    game, gate, view, seat = asks.game, asks.gate, asks.view, ask.seat
    keypad = card_keys(asks.deck, controls, gate, ask)
    body = Trick(_panels(asks, controls, seat), keypad, _journeys(asks), side, news=_news(asks))
    title, hint = _title(game, view, ask), trick_hint(view)
    if game.pending.new_tag:
        title, hint = _("A new tag: which card is this?"), _("Tap it once, and it is remembered")
    alert = "" if game.pending.new_tag or view.stacked else _latest_move(game, view)
    return Prompt(
        title,
        body,
        hint,
        alert,
        help=_help(view),
        our_reading=True,
        lit=game.lamps(seat),
        banner=banner(game, view),
    )


def trick_body(
    asks: CardAsks, seat: int, controls: Controls, side: tuple[Control, ...], instead: object
) -> Trick:
    """The players as at any card, with something else in place of the keys."""
    return Trick(_panels(asks, controls, seat), asks.deck.keys(), _journeys(asks), side, instead, _news(asks))


def _latest_move(game: PancakeGame, view: PancakeView) -> str:
    """One tap can record a move, so it is read back: the wrong tower would turn a take into a give."""
    events = game.match.log.events
    if not (events and isinstance(move := events[-1], Move)):
        return ""
    return move_words(move, view.tops[move.receiver - 1][move.target - 1], game.match.players)


def last_tower_prompt(
    asks: CardAsks, ask: TowerAsk[Tower], controls: Controls, side: tuple[Control, ...]
) -> Prompt:
    game, view, deck, seat = asks.game, asks.view, asks.deck, ask.seat
    card, name, (caption, options) = game.pending.last_cards[seat], game.name(seat), ask.rows(None).rows[seat]
    towers = tuple(
        Stack(
            deck.face(top),
            controls.add(
                f"onto:{seat}:{option.tower[1]}",
                partial(asks.gate.give, ask, option.tower, TABLE),
                style=option.style,
            ),
            option.top.stake,
        )
        for option, top in zip(options, view.tops[seat - 1], strict=True)
    )
    held = Stack(deck.face(card), controls.add("held", partial(asks.drop_last_card, seat)))
    notice = controls.add(
        "keys",
        None,
        _("Which tower is {card} on? Tap it above", card=card_name(card)),
        why_not=lambda: _("First {name}: tap the tower", name=brief(name)),
    )
    own = TowerRow(name, "", towers, True, held, live_total(view, seat))
    return Prompt(
        ask.title,
        TowerChoice((own,), deck.keys(), notice, side),
        caption,
        help=_last_card_help(),
        lit=game.lamps(seat),
    )


def _last_card_help() -> str:
    return _(
        "Everyone has one card left. All at the same time, put it on top of one of your own towers. "
        "Then tap them in one by one. Tap a name to go in another order. Under each tower is what the "
        "card would gain or cost there."
    )


def _title(game: PancakeGame, view: PancakeView, ask: CardAsk[Card]) -> str:
    name = game.name(ask.seat)
    if view.stacked and view.phase is not PancakePhase.UNCOVER:
        winner = game.name(view.stacked[-1].seat)
        if view.phase is not PancakePhase.LAST:
            return _("{name} wins the trick, and leads", name=winner)
        if winner == name:
            return _("{name} wins it. Now tap your last card", name=name)
        return _("{winner} wins it. {name}, tap your last card", winner=winner, name=name)
    if view.phase is PancakePhase.PLAY and not view.trick:
        return _("{name}, lead a card and tap it", name=name)
    return ask.title


def _help(view: PancakeView) -> str:
    if view.phase is PancakePhase.OPEN:
        return _(
            "All at the same time, stack {cards} cards from your hand as your first tower. Only its top "
            "card shows: tap that one in. Tap a name to go in another order.",
            cards=opening_cards(len(view.order)),
        )
    if view.phase is PancakePhase.UNCOVER:
        return _(
            "The companion has never seen the cards under an opening tower's top. Tap the one that now shows."
        )
    if view.phase is PancakePhase.LAST:
        return _last_card_help()
    return _(
        "Play a card in the led colour if you have one, then tap it in. The highest card of that colour "
        "wins; of equals, the first. Match a number already in the trick, and you get a pancake chance. "
        "With no card of that colour, play any. If a card on the screen is wrong, tap it."
    )


def _panels(asks: CardAsks, controls: Controls, active: int) -> tuple[PlayerPanel, ...]:
    game, view, deck = asks.game, asks.view, asks.deck
    cards = {play.seat: deck.face(play.card) for play in view.trick or view.stacked}
    statuses, choice, changes = statuses_of(view), may_go_next(view), latest_changes(game, view)

    def tap(seat: int) -> str:
        pick = partial(asks.gate.pick, seat) if seat in choice else None
        return controls.add(f"seat:{seat}", pick, why_not=partial(why_not_next, game, view, seat)).id

    return tuple(
        PlayerPanel(
            seat,
            who._replace(total=live_total(view, seat)),
            cards.get(seat),
            statuses.get(seat, ""),
            tuple(map(deck.face, view.tops[seat - 1])),
            _("this round {points}", points=signed(view.scores[seat - 1])) if who.total else "",
            changes.get(seat),
            seat == active,
            tap(seat),
            game.live,
        )
        for seat, who in game.seated().items()
    )


def _news(asks: CardAsks) -> News:
    game, view, entered = asks.game, asks.view, asks.game.just_entered
    news = News(starts_the_round=view.phase is PancakePhase.PLAY and not (view.trick or view.tricks_done))
    if getattr(game.latest_entry, "seat", 0) in game.computer_seats:
        return news  # The list tells what a computer seat has done, in the order to do it.
    return news._replace(
        entered=(entered.seat, asks.deck.face(entered.card))
        if isinstance(entered, CardEvent) and view.begun
        else None,
        winner=view.stacked[-1].seat if view.stacked else 0,
    )


def _journeys(asks: CardAsks) -> tuple[Journey, ...]:
    game, view, deck = asks.game, asks.view, asks.deck
    move, journeys = game.just_entered, []
    if isinstance(move, Move):
        card = deck.face(view.tops[move.receiver - 1][move.target - 1])
        journeys.append(Journey(card._replace(height=0), move.giver, move.source, move.receiver, move.target))
    if game.just_entered and view.stacked:
        winner = view.stacked[-1].seat
        tower = len(view.tops[winner - 1])
        journeys += [
            Journey(deck.face(play.card), play.seat, 0, winner, tower) for play in reversed(view.stacked)
        ]
    return tuple(journeys)
