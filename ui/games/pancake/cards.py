"""The prompts at which a card is tapped in: opening towers, tricks, uncovered cards and last cards."""

from collections.abc import Callable
from functools import partial

from companion.pancake.events import Card, Last, Move, Open, Play, Uncover
from companion.pancake.state import PancakePhase, opening_cards
from companion.pancake.view import PancakeView
from companion.seats import clockwise
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pancake.deck import Deck
from ui.games.pancake.pending import PancakePage
from ui.games.pancake.views import Hand, Journey, PausedKeys, Stack, TowerRow, Towers, Trick
from ui.games.pancake.words import brief, card_name, colour_name, move_words
from ui.i18n import _


def candidates(view: PancakeView) -> list[int]:
    """Who may enter the next card, the likeliest first."""
    if view.unseen:
        return [view.unseen[0]]
    if view.phase is PancakePhase.OPEN:
        return [seat for seat in view.order if not view.tops[seat - 1]]
    if view.phase is PancakePhase.LAST:
        return [
            seat for seat in clockwise(view.turn or view.order[0], view.order) if seat not in view.laid_last
        ]
    return [view.turn] if view.turn else clockwise(view.suggested_leader, view.order)


def next_seat(page: PancakePage, view: PancakeView) -> int:
    seats = candidates(view)
    picked = page.pending.seat
    return picked if picked and picked in seats else seats[0]


def may_go_next(view: PancakeView) -> list[int]:
    """Those who may be picked to enter the next card: nobody, where there is no choice."""
    choice = candidates(view)
    return choice if len(choice) > 1 else []


def why_not_next(page: PancakePage, view: PancakeView, seat: int) -> str:
    due = next_seat(page, view)
    name, other = brief(page.name(seat)), brief(page.name(due))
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


def enter_card(page: PancakePage, view: PancakeView, card: Card) -> None:
    seat = next_seat(page, view)
    if view.phase is PancakePhase.OPEN:
        page.enter(Open(seat, card))
    elif view.phase is PancakePhase.UNCOVER:
        page.enter(Uncover(seat, card))
    elif view.phase is PancakePhase.PLAY:
        page.enter(Play(seat, card))
    elif len(view.tops[seat - 1]) == 1:
        page.enter(Last(seat, card, 1))
    else:
        page.update_pending(last_card=card, seat=seat, colour=None, new_tag=None, moved_on=True)


def where_hint(view: PancakeView) -> str:
    return _("Round {number} of {rounds}", number=view.round_number, rounds=view.rules.rounds)


def card_prompt(
    page: PancakePage,
    controls: Controls,
    view: PancakeView,
    deck: Deck,
    on_card: Callable[[Card], None],
    side: tuple[Control, ...],
) -> Prompt:
    seat = next_seat(page, view)
    if page.pending.moved_on:
        view = view._replace(stacked=())
    keypad = deck.keypad(
        controls, page.pending.colour or "", lambda look: page.update_pending(colour=look), on_card
    )
    body = Trick(_hands(page, controls, view, deck, seat), keypad, _journeys(page, view, deck), side)
    title, hint, help = _words(page, view, page.name(seat))
    if page.pending.new_tag:
        title, hint = _("A new tag: which card is this?"), _("Tap it once, and it is remembered")
    alert = "" if page.pending.new_tag or view.stacked else _latest_move(page, view)
    return Prompt(title, body, hint, alert, help=help, our_reading=True, lit=page.lamps(seat))


def _latest_move(page: PancakePage, view: PancakeView) -> str:
    """One tap can record a move, so it is read back: the wrong tower would turn a take into a give."""
    events = page.match.log.events
    if not (events and isinstance(move := events[-1], Move)):
        return ""
    return move_words(move, view.tops[move.receiver - 1][move.target - 1], page.match.players)


def last_tower_prompt(
    page: PancakePage,
    controls: Controls,
    view: PancakeView,
    deck: Deck,
    card: Card,
    side: tuple[Control, ...],
) -> Prompt:
    seat = next_seat(page, view)
    towers = tuple(
        Stack(
            deck.face(top),
            controls.add(
                f"onto:{seat}:{number}", partial(page.enter, Last(seat, card, number)), style="alert"
            ),
        )
        for number, top in enumerate(view.tops[seat - 1], 1)
    )
    name = page.name(seat)
    held = Stack(deck.face(card), controls.add("held", partial(page.update_pending, last_card=None)))
    notice = controls.add(
        "keys",
        None,
        _("Which tower is {card} on? Tap it above", card=card_name(card)),
        why_not=lambda: _("First {name}: tap the tower", name=brief(name)),
    )
    return Prompt(
        _("{name}, tap the tower you put it on", name=name),
        Towers((TowerRow(name, "", towers, card=held),), PausedKeys(deck.keys(), notice), side),
        _("Your last card, {card}, becomes its top", card=card_name(card)),
        help=_last_card_help(),
        lit=page.lamps(seat),
    )


def _last_card_help() -> str:
    return _(
        "Everyone has one card left. All at the same time, put it on top of one of your own towers. "
        "Then tap them in one by one. Tap a name to go in another order."
    )


def _words(page: PancakePage, view: PancakeView, name: str) -> tuple[str, str, str]:
    """The title, the hint and the help."""
    where = where_hint(view)
    if view.phase is PancakePhase.OPEN:
        cards = opening_cards(len(view.order))
        return (
            _("{name}, which card tops your tower?", name=name),
            _("{round} · everyone stacks {cards} cards from their hand", round=where, cards=cards),
            _(
                "All at the same time, stack {cards} cards from your hand as your first tower. Only its top "
                "card shows: tap that one in. Tap a name to go in another order.",
                cards=cards,
            ),
        )
    if view.phase is PancakePhase.UNCOVER:
        return (
            _("{name}, which card shows now?", name=name),
            _("The move uncovered a card of your opening tower"),
            _(
                "The companion has never seen the cards under an opening tower's top. Tap the one that now "
                "shows."
            ),
        )
    last = view.phase is PancakePhase.LAST
    help = (
        _last_card_help()
        if last
        else _(
            "Play a card in the led colour if you have one, then tap it in. The highest card of that colour "
            "wins; of equals, the first. Match a number already in the trick, and you get a pancake chance. "
            "With no card of that colour, play any. If a card on the screen is wrong, tap it."
        )
    )
    if view.stacked:
        top, winner = page.name(view.stacked[0].seat), page.name(view.stacked[-1].seat)
        if last and winner == name:
            title = _("{name} wins it. Now tap your last card", name=name)
        elif last:
            title = _("{winner} wins it. {name}, tap your last card", winner=winner, name=name)
        else:
            title = _("{name} wins the trick, and leads", name=winner)
        return title, _("Stack it clockwise, with {top}'s card on top", top=top), help
    if last:
        return (
            _("{name}, tap your last card", name=name),
            _("{round} · it goes on top of one of your towers", round=where),
            help,
        )
    trick = _(
        "{round} · trick {number} of {tricks}",
        round=where,
        number=view.tricks_done + 1,
        tricks=view.tricks_a_round,
    )
    if view.trick:
        led = _("{trick} · {colour} led", trick=trick, colour=colour_name(view.trick[0].card.colour))
        return _("{name}, tap the card you played", name=name), led, help
    if view.turn is None and view.round_number == 1:
        trick = _("Whoever ate pancakes last leads: tap their name")
    elif view.turn is None:
        trick = _("{round} · if someone else leads, tap their name", round=where)
    return _("{name}, lead a card and tap it", name=name), trick, help


def _hands(
    page: PancakePage, controls: Controls, view: PancakeView, deck: Deck, active: int
) -> tuple[Hand, ...]:
    cards = {play.seat: deck.face(play.card) for play in view.trick or view.stacked}
    statuses = {play.seat: _("layer {number}", number=n) for n, play in enumerate(view.stacked, 1)}
    if view.stacked:
        statuses |= {view.stacked[0].seat: _("top"), view.stacked[-1].seat: _("bottom")}
    if view.winning:
        statuses[view.winning] = _("winning")
    statuses |= dict.fromkeys(view.laid_last, _("done"))
    choice = may_go_next(view)

    def tap(seat: int) -> str:
        pick = partial(page.update_pending, seat=seat) if seat in choice else None
        return controls.add(f"seat:{seat}", pick, why_not=partial(why_not_next, page, view, seat)).id

    return tuple(
        Hand(
            seat,
            who,
            cards.get(seat),
            statuses.get(seat, ""),
            tuple(map(deck.face, view.tops[seat - 1])),
            _("chance +{points}", points=view.moves[seat - 1]) if view.moves[seat - 1] else "",
            seat == active,
            tap(seat),
            page.live,
        )
        for seat, who in page.seated().items()
    )


def _journeys(page: PancakePage, view: PancakeView, deck: Deck) -> tuple[Journey, ...]:
    move, journeys = page.just_entered, []
    if isinstance(move, Move):
        card = deck.face(view.tops[move.receiver - 1][move.target - 1])
        journeys.append(Journey(card._replace(height=0), move.giver, move.source, move.receiver, move.target))
    if page.just_entered and view.stacked:
        winner = view.stacked[-1].seat
        tower = len(view.tops[winner - 1])
        journeys += [
            Journey(deck.face(play.card), play.seat, 0, winner, tower) for play in reversed(view.stacked)
        ]
    return tuple(journeys)
