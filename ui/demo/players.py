"""How players enter each event of a game, with as few taps as the screens allow."""

from collections.abc import Iterable

from companion.events import Event
from companion.kotatsu.events import Choose, Offer, Reveal
from companion.pancake.events import Card, Last, Move, Open, Play, Skip, Uncover
from companion.pancake.view import public_view
from ui.demo.hands import Hands
from ui.flow.pancake.cards import next_seat
from ui.flow.play import Play as Playing


def playing(hands: Hands) -> Playing:
    assert hands.table.play
    return hands.table.play


def type_number(hands: Hands, number: int) -> None:
    hands.tap(*(f"key:{digit}" for digit in str(number)), "ok")


def play_through(hands: Hands, events: Iterable[Event]) -> None:
    """Enters the events, and stops on the last round's scores if the last of them ends a round."""
    for event in events:
        play = playing(hands)
        if play.prompts.on_scores():
            hands.tap("next")
        enter(hands, event)
        if play.prompts.on_scores():
            hands.look(f"{play.flow.game.name}-scores")


def enter(hands: Hands, event: Event) -> None:
    match event:
        case Open() | Play() | Uncover() | Last():
            _card(hands, event)
        case Move():
            _move(hands, event)
        case Skip() if "skip" in hands.controls():  # One tap skips every match that is left.
            hands.tap("skip")
        case Offer():
            if f"seat:{event.seat}" in hands.controls():
                hands.press(playing(hands).place(event.seat))
            hands.look("kotatsu-offer")
            _number(hands, "offer", event.oranges)
        case Choose():
            _choose(hands, event)
        case Reveal():
            if "turn" in hands.controls():
                hands.tap("turn")
            hands.look("kotatsu-tile")
            _number(hands, "tile", event.value)


def tap_card(hands: Hands, card: Card) -> None:
    key = f"card:{card.colour}:{card.value}"
    hands.tap(*([] if key in hands.controls() else [f"colour:{card.colour}"]), key)


def _card(hands: Hands, event: Open | Play | Uncover | Last) -> None:
    play = playing(hands)
    view = public_view(play.state)
    if next_seat(play, view) != event.seat:
        hands.tap(f"seat:{event.seat}")
    if isinstance(event, Play) and view.tricks_done > 1:
        hands.look("pancake-stack" if view.stacked else "pancake-trick" if len(view.trick) > 1 else "")
    elif not isinstance(event, Play):
        hands.look(f"pancake-{type(event).__name__.lower()}")
    tap_card(hands, event.card)
    if isinstance(event, Last) and len(view.tops[event.seat - 1]) > 1:
        hands.look("pancake-last-tower")
        hands.tap(f"onto:{event.seat}:{event.tower}")


def _move(hands: Hands, event: Move) -> None:
    log = playing(hands).match.log
    entered = len(log.events)
    hands.look("pancake-chance")
    hands.tap(f"tower:{event.giver}:{event.source}")
    if len(log.events) == entered:
        hands.look("pancake-move")
        hands.tap(f"tower:{event.receiver}:{event.target}")


def _number(hands: Hands, keys: str, number: int) -> None:
    if f"{keys}:{number}" in hands.controls():
        hands.tap(f"{keys}:{number}")
    else:
        hands.tap(f"{keys}:more")
        type_number(hands, number)


def _choose(hands: Hands, event: Choose) -> None:
    play = playing(hands)
    in_secret = "count" not in hands.controls()
    for seat in play.seats:
        if seat == play.seats[-1]:
            hands.look("kotatsu-choose")
        hands.press(play.place(seat), stay=in_secret and seat not in event.leavers)
    if not in_secret:
        if not hands.view.prompt.beats:
            hands.tap("count")
        hands.wait(hands.view.prompt.beats[-1] - hands.clock.now)
        for down in (True, False):
            for seat in event.leavers:
                hands.button(play.place(seat), down)
            hands.wait(0.1)
        hands.look("kotatsu-beat", pause=False)
    while play.state.leavers is None:
        hands.wait(0.1)
    hands.look("kotatsu-reveal")
