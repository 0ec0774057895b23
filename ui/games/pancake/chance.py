"""A pancake chance: tap the card that moved and, if there is a choice, where it went."""

from functools import partial

from companion.errors import Refused
from companion.pancake.events import Card, Give, Skip, Take
from companion.pancake.rules import apply
from companion.pancake.view import Chance, PancakeView
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pancake.deck import Deck
from ui.games.pancake.pending import PancakePage
from ui.games.pancake.views import PausedKeys, Stack, TowerRow, Towers
from ui.games.pancake.words import brief, card_name
from ui.i18n import _, reason

Source = tuple[int, int]
"""A seat, and the number of one of its towers."""


def chance_prompt(
    page: PancakePage,
    controls: Controls,
    view: PancakeView,
    chance: Chance,
    deck: Deck,
    side: tuple[Control, ...],
) -> Prompt:
    source = page.pending.source if page.pending.source in chance.sources else None
    rows = tuple(
        _row(page, controls, view, chance, deck, seat, source) for seat in (*chance.matched, chance.mover)
    )
    name = page.name(chance.mover)
    if len(chance.matched) == 1:
        hint = _(
            "{name} matched {other}'s {value}",
            name=name,
            other=page.name(chance.matched[0]),
            value=chance.value,
        )
    else:
        hint = _(
            "The {value} matches {count} players: one move with each",
            value=chance.value,
            count=len(chance.matched),
        )
    skip = partial(page.enter, *(Skip(chance.mover, other) for other in chance.matched))
    onward = (
        controls.add("skip", skip, _("Skip") if page.live else _("No move"))
        if chance.sources
        else controls.add("skip", skip, _("Go on"), style="primary")
    )
    notice = controls.add(
        "keys",
        None,
        _note(view, chance, source, brief(name), live=page.live),
        why_not=lambda: _("The next card waits for {name}'s chance", name=brief(name)),
    )
    return Prompt(
        _("Pancake chance for {name}!", name=name),
        Towers(rows, PausedKeys(deck.keys(), notice), (onward, *side)),
        alert=hint,
        help=_(
            "You played a number that was already in the trick, so you move one top card with each player "
            "you matched. Itadaki: take theirs onto one of your towers. Sashiage: give yours onto one of "
            "theirs. Each card moved is 1 point. Tap a faded tower to learn why it cannot move."
        ),
        our_reading=True,
        lit=page.lamps(chance.mover),
    )


def _note(view: PancakeView, chance: Chance, source: Source | None, name: str, *, live: bool) -> str:
    if not chance.sources:
        return _("No card can be moved this time. Tap Go on")
    if not (source or live):
        return _("Did {name} move a card then? Tap it above, or tap No move", name=name)
    if not source:
        return _("{name}, take or give a top card. Then tap that card above", name=name)
    top = view.tops[source[0] - 1][source[1] - 1]
    card = card_name(Card(top.colour, top.value or 0))
    if source[0] == chance.mover:
        return _("Sashiage: tap the tower that {card} went onto", card=card)
    return _("Itadaki: tap the tower that {card} went onto", card=card)


def moves(view: PancakeView, chance: Chance, source: Source) -> list[Take | Give]:
    (seat, number), mover = source, chance.mover
    if seat != mover:
        return [Take(mover, seat, number, target + 1) for target in range(len(view.tops[mover - 1]))]
    return [
        Give(mover, other, number, target + 1)
        for other in chance.matched
        for target in range(len(view.tops[other - 1]))
    ]


def _pick(page: PancakePage, view: PancakeView, chance: Chance, source: Source) -> None:
    only, *others = moves(view, chance, source)
    if others:
        page.update_pending(source=source)
    else:
        page.enter(only)


def _row(
    page: PancakePage,
    controls: Controls,
    view: PancakeView,
    chance: Chance,
    deck: Deck,
    seat: int,
    source: Source | None,
) -> TowerRow:
    targets = {(move.receiver, move.target): move for move in (moves(view, chance, source) if source else ())}

    def tap(number: int) -> Control:
        tower, id = (seat, number), f"{seat}:{number}"
        if move := targets.get(tower):
            # It keeps the id that it had as a source, so that the guard lets a quick second tap through.
            return controls.add(f"tower:{id}", partial(page.enter, move), style="alert")
        if tower == source:
            return controls.add(f"picked:{id}", partial(page.update_pending, source=None), style="chosen")
        pick = partial(_pick, page, view, chance, tower) if tower in chance.sources else None
        return controls.add(f"tower:{id}", pick, why_not=partial(_why_not, page, view, chance, tower))

    towers = tuple(Stack(deck.face(top), tap(number)) for number, top in enumerate(view.tops[seat - 1], 1))
    own = seat == chance.mover
    if source:
        caption = (
            _("it comes from") if seat == source[0] else _("it goes onto") if (seat, 1) in targets else ""
        )
    else:
        caption = _("Sashiage: give from") if own else _("Itadaki: take from")
    return TowerRow(page.name(seat), caption, towers, own)


def _why_not(page: PancakePage, view: PancakeView, chance: Chance, source: Source) -> str:
    """In the rules' own words."""
    try:
        apply(page.state, moves(view, chance, source)[0])
    except Refused as refusal:
        return reason(refusal, page.match.players)
    return ""
