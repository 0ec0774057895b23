"""A seat's asks as a phone shows them, whatever the game. Every tap here is passed on as an answer."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, singledispatch
from itertools import groupby
from typing import Any, NamedTuple

from msgspec.structs import replace

from ui.flow.asks import sums
from ui.flow.asks.answers import Enterer
from ui.flow.asks.kinds import (
    AnyAsk,
    ButtonAsk,
    CardAsk,
    NumberAsk,
    SecretAsk,
    TopsAsk,
    TowerAsk,
)
from ui.flow.game.controller import GameController
from ui.flow.game.drafts import CHANCE_POINTS, Drafts, TopsEditor
from ui.flow.toolkit.blocks import (
    Block,
    ButtonRow,
    CardKeys,
    Fold,
    NumberEntry,
    NumberKeys,
    Piece,
    PieceRow,
    SeatPanel,
    SecretChoice,
    Words,
    button,
)
from ui.flow.toolkit.controls import Action, Controls, TapRefused
from ui.i18n import _

NUMBER_KEYS = 20
TOPS_SHOWN = 24
_NAMED_KEYS = {"erase": sums.ERASE, "ok": sums.ENTER}
_PIECE_STYLES = {"alert": "alert", "chosen": "chosen"}


class _Keys(NamedTuple):
    """Adds one ask's controls. Their ids hold the seat, since one phone may hold two."""

    ask: AnyAsk
    drafts: Drafts
    controls: Controls
    prefix: str = ""
    """It keeps the ids apart where a phone has two asks of one kind."""

    @property
    def seat(self) -> int:
        return self.drafts.enterer.seat

    @property
    def name(self) -> str:
        return self.ask.control or self.ask.id.step

    def give(self, value: object) -> None:
        self.drafts.gate.give(self.ask, value, self.drafts.enterer)

    def pad(self, name: str, on_key: Callable[[str], object]) -> str:
        """A late tap is for the ask that the phone showed, and the gate knows what has become of that."""
        keypad = f"{self.prefix}{name}{self.seat}"
        about = self.ask.id, self.ask.about, self.ask.answer, self.ask.count
        self.controls.add_keypad(keypad, on_key, about=about, takes_late_taps=True)
        return keypad

    def button(self, name: str, action: Action | None, label: str, **more: Any) -> Block:
        id, about = f"{self.prefix}{name}{self.seat}", (self.ask.id, self.ask.about, self.ask.count)
        return ButtonRow((button(self.controls.add(id, action, label, about=about, **more)),))

    def cancel(self) -> Block:
        return self.button("cancel", partial(self.drafts.cancel, self.ask), _("Cancel"))


def seat_panel(
    controller: GameController[Any, Any, Any], seat: int, asks: Sequence[AnyAsk], controls: Controls
) -> SeatPanel:
    drafts, blocks = Drafts(controller.gate, Enterer("phone", seat)), list[Block]()
    question, replies = controller.gate.replies(drafts.enterer, controls)
    if typing := drafts.answered_number():
        asks = [replace(typing, folded_under="")]
    title = next((ask.title for ask in asks if ask.title and not ask.folded_under), "")
    for ask in asks:
        keys = _Keys(ask, drafts, controls)
        drawn = [Words(ask.hint, style="quiet")] if ask.hint else list[Block]()
        if isinstance(ask, CardAsk) and (card := controller.gate.waiting(ask)):
            title = _("{name}, your card is waiting", name=controller.game.name(seat))
            blocks += _waiting(ask, card, keys)
        elif ask.folded_under:
            blocks.append(Fold(ask.folded_under, (*drawn, *_draw(ask, keys))))
        else:
            blocks += *drawn, *_draw(ask, keys)
        if not question and (meanwhile := drafts.meanwhile(ask)):
            blocks.append(Words(meanwhile, style="alert"))
        if ask.answer is not None and drafts.of(ask):
            blocks.append(keys.cancel())
    if question:  # A button that says the same as a reply would be refused, so only the reply shows.
        labels = {reply.label for reply in replies}
        others = (
            one for one in blocks if not (isinstance(one, ButtonRow) and one.buttons[0].label in labels)
        )
        blocks = [Words(question, style="alert"), ButtonRow(tuple(map(button, replies))), *others]
    is_held = controller.pieces.holds_the_game
    due = any(ask.due for ask in asks) and (is_held or not controller.on_scores())
    if is_held and not title:
        title = _("{name}, nothing to enter just now", name=controller.game.name(seat))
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
    cancel = keys.button(
        "cancel", partial(keys.drafts.gate.drop_waiting, Enterer("phone", ask.seat)), _("Cancel")
    )
    why = Words(_("It goes in at your turn. Nobody else sees it yet."), style="quiet")
    return [PieceRow(_("Your card"), (ask.deck.piece(card),)), why, cancel]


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
            keys.drafts.put(ask, text=key)
        else:
            keys.give(ask.deck.card(key))

    chosen = keys.drafts.text(ask)
    yield CardKeys(keys.pad(keys.name, on_key), looks, ask.deck.values, chosen if chosen in looks else "")


@_draw.register(TowerAsk)
def _towers(ask: TowerAsk[Any], keys: _Keys) -> Iterator[Block]:
    rows, hint = ask.rows(keys.drafts.picked_tower(ask))
    yield from [Words(hint, style="quiet")] if hint else ()
    for caption, options in rows.values():
        pieces = []
        for tower, top, style, why_not in options:
            id = f"{keys.name}{keys.seat}:{tower[0]}:{tower[1]}"
            pick = None if why_not else partial(keys.drafts.tap_tower, ask, tower)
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
        keys.drafts.press(ask, _NAMED_KEYS.get(key, key))

    def typing() -> Block:
        typed = " = ".join(filter(None, sums.shown(keys.drafts.text(ask), subtracts=ask.subtracts)))
        return NumberEntry(keys.pad("type", on_key), ask.title, _("OK"), typed, has_signs)

    if has_signs or (ask.answer is not None and keys.drafts.of(ask)):
        yield typing()
        return
    keypad = keys.pad(keys.name, lambda key: keys.give(_number(key, ask.allowed)))
    values, last = tuple(ask.allowed[:NUMBER_KEYS]), ask.ends_the_game
    yield NumberKeys(keypad, ask.title, values, {value: _("ends game") for value in values if value == last})
    if len(ask.allowed) > NUMBER_KEYS:
        warning = [Words(_("{count} ends the game", count=last), style="quiet")] if last else []
        yield Fold(_("A bigger number"), (*warning, typing()))


@_draw.register
def _secret(ask: SecretAsk, keys: _Keys) -> Iterator[Block]:
    # Digits, so that the two messages are even of one length.
    keypad = keys.pad(keys.name, lambda key: keys.give(bool(_number(key, (0, 1)))))
    yield SecretChoice(keypad, (ask.no, ask.yes), ask.chosen)


@_draw.register
def _tops(ask: TopsAsk, keys: _Keys) -> Iterator[Block]:
    keys = keys._replace(prefix=f"{ask.control}-" if ask.control else "")
    editor = TopsEditor(keys.drafts, ask)
    tops, points = editor.shown
    if not (ask.due or editor.changes):
        if ask.answer:
            yield keys.button("again", partial(editor.change, values=tops), _("Count again"))
        else:
            yield keys.button(
                "score",
                editor.change,
                _("Enter the tops") if ask.control else _("Enter my tops"),
                detail=_("when the last cards are down"),
            )
        return

    def tower(index: int) -> Piece:
        tap = keys.controls.add(
            f"{keys.prefix}top{keys.seat}:{index}", partial(editor.remove, index), about=tops
        ).id
        return Piece(str(tops[index]), spoken=_("Remove {value}", value=tops[index]), beneath=2, tap=tap)

    def step(id: str, to: int, label: str) -> Block:
        return keys.button(id, partial(editor.change, points=to) if to in CHANCE_POINTS else None, label)

    def hand_in() -> None:
        if editor.hand_in():
            ask.when_in()

    label = _("Old tops, from when you last tapped") if editor.is_old else _("Tap a tower to take it away")
    yield PieceRow(label, tuple(map(tower, range(len(tops))[-TOPS_SHOWN:])), _("Tap the numbers below"))
    keypad = keys.pad("value", lambda key: editor.add(_number(key, ask.values)))
    yield NumberKeys(keypad, ask.title, ask.values)
    yield Words(ask.points_label(points))
    yield from (step("fewer", points - 1, _("One fewer")), step("more", points + 1, _("One more")))
    done = _("These are still right") if editor.is_old else _("Done")
    yield keys.button("done", hand_in if tops else None, done, style="primary")
    if not (ask.due or ask.answer):
        yield keys.cancel()


@_draw.register
def _button(ask: ButtonAsk, keys: _Keys) -> Iterator[Block]:
    give, is_named = partial(keys.give, None), bool(ask.key(None))  # The gate knows a repeat by its name.
    yield keys.button(
        keys.name, give, ask.label, detail=ask.detail, style=ask.style, takes_late_taps=is_named
    )
