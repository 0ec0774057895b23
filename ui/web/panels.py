"""A seat's asks as a phone shows them, whatever the game. Every tap here is passed on as an answer."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, singledispatch
from itertools import groupby
from typing import Any, NamedTuple

from msgspec.structs import replace

from ui.flow.asks import sums
from ui.flow.asks.kinds import (
    AnyAsk,
    ButtonAsk,
    CardAsk,
    NumberAsk,
    SecretAsk,
    Source,
    Tops,
    TopsAsk,
    TowerAsk,
)
from ui.flow.game.answers import Answers
from ui.flow.game.controller import GameController
from ui.flow.toolkit.blocks import (
    Block,
    ButtonRow,
    CardKeys,
    Fold,
    NumberEntry,
    NumberKeys,
    PhoneButton,
    Piece,
    PieceRow,
    SeatPanel,
    SecretChoice,
    Words,
    button,
)
from ui.flow.toolkit.controls import Action, Controls, TapRefused
from ui.flow.toolkit.views import Style
from ui.i18n import _

NUMBER_KEYS = 20
MOST_TOPS = 24
MOST_POINTS = 99
_NAMED_KEYS = {"erase": sums.ERASE, "ok": sums.ENTER}
_PIECE_STYLES = {"alert": "alert", "chosen": "chosen"}


class _Keys(NamedTuple):
    """Adds one ask's controls. Their ids hold the seat, since one phone may hold two."""

    ask: AnyAsk
    answers: Answers
    controls: Controls

    def give(self, value: object) -> None:
        self.answers.give(self.ask, value, Source.PHONE)

    def pad(self, name: str, on_key: Callable[[str], object]) -> str:
        keypad = f"{name}{self.ask.seat}"
        self.controls.add_keypad(keypad, on_key, about=(self.ask.id, self.ask.about))
        return keypad

    def button(
        self, name: str, action: Action | None, label: str, detail: str = "", style: Style = "plain"
    ) -> PhoneButton:
        id, about = f"{name}{self.ask.seat}", (self.ask.id, self.ask.about)
        return button(self.controls.add(id, action, label, detail=detail, style=style, about=about))


def seat_panel(
    controller: GameController[Any, Any, Any], seat: int, asks: Sequence[AnyAsk], controls: Controls
) -> SeatPanel:
    answers, blocks = controller.answers, list[Block]()
    if doubt := answers.doubt(seat):
        replies = tuple(map(button, doubt.replies(controls, seat)))
        blocks += Words(doubt.objection.text(), style="alert"), ButtonRow(replies)
    title = next((ask.title for ask in asks if ask.title and not ask.folded_under), "")
    for ask in asks:
        keys = _Keys(ask, answers, controls)
        drawn = [Words(ask.hint, style="quiet")] if ask.hint else list[Block]()
        if isinstance(ask, CardAsk) and (card := answers.waiting(ask)):
            title = _("{name}, your card is waiting", name=controller.game.name(seat))
            blocks += _waiting(ask, card, keys)
        elif ask.folded_under:
            blocks.append(Fold(ask.folded_under, (*drawn, *_draw(ask, keys))))
        else:
            blocks += *drawn, *_draw(ask, keys)
    due = any(ask.due for ask in asks) and not (controller.on_scores() and controller.between_rounds())
    return SeatPanel(title or controller.when_not_asked(seat), tuple(_side_by_side(blocks)), due)


def _side_by_side(blocks: Sequence[Block]) -> Iterator[Block]:
    """Lesser buttons share a row."""
    for lesser, run in groupby(
        blocks, lambda one: isinstance(one, ButtonRow) and one.buttons[0].style == "plain"
    ):
        rows = list(run)
        buttons = tuple(one for row in rows if isinstance(row, ButtonRow) for one in row.buttons)
        yield from [ButtonRow(buttons)] if lesser and len(buttons) <= 2 else rows


def _waiting(ask: CardAsk[Any], card: object, keys: _Keys) -> list[Block]:
    cancel = keys.button("cancel", partial(keys.answers.drop_waiting, ask.seat), _("Cancel"))
    why = Words(_("It goes in at your turn. Nobody else sees it yet."), style="quiet")
    return [PieceRow(_("Your card"), (ask.deck.piece(card),)), why, ButtonRow((cancel,))]


def _number(key: str, allowed: Sequence[int]) -> int:
    """A key is whatever text a browser sent."""
    if not (key.isascii() and key.isdigit() and len(key) < 10 and int(key) in allowed):
        raise TapRefused(lambda: _("That cannot be entered here"))
    return int(key)


@singledispatch
def _draw(ask: object, keys: _Keys) -> Iterator[Block]:
    raise NotImplementedError(ask)


@_draw.register(CardAsk)
def _card(ask: CardAsk[Any], keys: _Keys) -> Iterator[Block]:
    looks = ask.deck.look_names()

    def on_key(key: str) -> None:
        if key in looks:
            keys.answers.put_typed(ask, key, Source.PHONE)
        else:
            keys.give(ask.deck.card(key))

    chosen = keys.answers.typed(ask.id)
    yield CardKeys(keys.pad(ask.thing, on_key), looks, ask.deck.values, chosen if chosen in looks else "")


@_draw.register
def _towers(ask: TowerAsk, keys: _Keys) -> Iterator[Block]:
    for caption, options in ask.rows.values():
        pieces = []
        for tower, top, style, why_not in options:
            id = f"{ask.thing}{ask.seat}:{tower[0]}:{tower[1]}"
            pick = None if why_not else partial(keys.give, tower)
            tap = keys.controls.add(id, pick, about=(ask.id, ask.about, style), why_not=why_not).id
            look = "faded" if why_not else _PIECE_STYLES.get(style, "")
            pieces.append(replace(top, tap=tap, style=look))
        yield PieceRow(caption, tuple(pieces))


@_draw.register
def _numbers(ask: NumberAsk, keys: _Keys) -> Iterator[Block]:
    has_signs = ask.allowed[0] < 0

    def on_key(key: str) -> None:
        if key not in _NAMED_KEYS and not (has_signs and key in ("+", "-")):
            key = str(_number(key, range(10)))
        keys.answers.press(ask, _NAMED_KEYS.get(key, key), Source.PHONE)

    def typing() -> Block:
        typed = " = ".join(filter(None, sums.shown(keys.answers.typed(ask.id), subtracts=ask.subtracts)))
        return NumberEntry(keys.pad("type", on_key), ask.title, _("OK"), typed, has_signs)

    if has_signs:
        yield typing()
        return
    keypad = keys.pad(ask.thing, lambda key: keys.give(_number(key, ask.allowed)))
    yield NumberKeys(keypad, ask.title, tuple(ask.allowed[:NUMBER_KEYS]))
    if len(ask.allowed) > NUMBER_KEYS:
        yield Fold(_("A bigger number"), (typing(),))


@_draw.register
def _secret(ask: SecretAsk, keys: _Keys) -> Iterator[Block]:
    # Digits, so that the two messages are even of one length.
    keypad = keys.pad(ask.thing, lambda key: keys.give(bool(_number(key, (0, 1)))))
    yield SecretChoice(keypad, (ask.no, ask.yes), ask.chosen)


@_draw.register
def _tops(ask: TopsAsk, keys: _Keys) -> Iterator[Block]:
    tops, points = ask.so_far.values, ask.so_far.points
    kept = () if ask.is_old else tops

    def change(values: tuple[int, ...], points: int = points) -> None:
        keys.answers.claim(ask, Source.PHONE)
        ask.change(Tops(values, points))

    def hand_in() -> None:
        keys.answers.claim(ask, Source.PHONE, ends_run=True)
        keys.give(ask.so_far)

    towers = []
    for n, value in list(enumerate(tops))[-MOST_TOPS:]:
        tap = keys.controls.add(
            f"top{ask.seat}:{n}", partial(change, (*tops[:n], *tops[n + 1 :])), about=tops
        )
        towers.append(Piece(str(value), spoken=_("Remove {value}", value=value), beneath=2, tap=tap.id))
    label = _("Old tops, from when you last tapped") if ask.is_old else _("Tap a tower to take it away")
    yield PieceRow(label, tuple(towers), _("Tap the numbers below"))
    allowed = ask.values if len(kept) < MOST_TOPS else ()
    yield NumberKeys(
        keys.pad("value", lambda key: change((*kept, _number(key, allowed)))), ask.title, ask.values
    )
    yield Words(ask.points_label)
    steps = ("fewer", points - 1, _("One fewer")), ("more", points + 1, _("One more"))
    yield ButtonRow(
        tuple(
            keys.button(id, partial(change, tops, to) if 0 <= to <= MOST_POINTS else None, label)
            for id, to, label in steps
        )
    )
    done = _("These are still right") if ask.is_old else _("Done")
    yield ButtonRow((keys.button("done", hand_in if tops else None, done, style="primary"),))


@_draw.register
def _button(ask: ButtonAsk, keys: _Keys) -> Iterator[Block]:
    yield ButtonRow((keys.button(ask.thing, partial(keys.give, None), ask.label, ask.detail, ask.style),))
