"""What the first game of Pancake asks about the box, and its house rules."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from companion.pancake.events import Rules
from companion.pancake.state import smallest_hand
from ui.flow.dialogs import AskNumber, stepper
from ui.flow.page import Page
from ui.flow.pancake.deck import COLOURS, MOST_VALUES, deck_of, remembered_box
from ui.flow.pancake.words import colour_name
from ui.flow.protocol import RulesForm
from ui.flow.views import Control, Prompt, Row, Rows, Tiles
from ui.i18n import N_, _, ngettext

if TYPE_CHECKING:
    from ui.flow.table import Table

LARGEST_HAND = 40
MOST_ROUNDS = 20
RULE_NAMES = {
    "hand": N_("the hand size"),
    "rounds": N_("the number of rounds"),
    "take_last_card": N_("taking from a one-card tower"),
    "give_last_card": N_("giving a one-card tower away"),
    "top_bonus": N_("what a top card scores"),
}


def remembered_rules(table: "Table", seats: int) -> Rules:
    facts = table.preferences.of_game("pancake")
    return msgspec.convert(
        {**facts.get("rules", {}), "hand": facts.get(f"hand of {seats}")}, Rules, str_keys=True
    )


def remember(table: "Table", seats: int, rules: dict[str, Any]) -> None:
    merged = {**table.preferences.of_game("pancake").get("rules", {}), **rules}
    hand = {f"hand of {seats}": merged.pop("hand")} if "hand" in merged else {}
    table.preferences.remember("pancake", rules=merged, **hand)


def question(table: "Table", seats: int, answered: Callable[[], None]) -> Page | None:
    def put_hand(hand: int) -> None:
        remember(table, seats, {"hand": hand})
        answered()

    if "box" not in table.preferences.of_game("pancake"):
        return AskDeck(table, answered)
    return _ask_hand(table, seats, put_hand) if remembered_rules(table, seats).hand is None else None


def _ask_hand(table: "Table", seats: int, done: Callable[[int], object]) -> Page:
    return AskNumber(
        table,
        lambda: _("With {seats} players, how many cards each?", seats=seats),
        lambda: _("All that each player is dealt, the opening tower included"),
        range(smallest_hand(seats), LARGEST_HAND + 1),
        done,
        help=lambda: _(
            "Deal as your box says, and count one player's cards before they stack their first tower. From "
            "that, the companion knows how many tricks a round has. It can be changed later in the menu."
        ),
    )


def rule_rows(form: RulesForm) -> list[Row]:
    table = form.table
    rules: Rules = form.rules
    box, ours = remembered_box(table), _("our reading")

    def row(id: str, text: str, detail: str, change: Callable[[], object]) -> Row:
        return Row(text, detail, tap=form.control(id, change, text).id)

    def ask_hand() -> None:
        table.open(_ask_hand(table, form.seats, lambda hand: form.change(hand=hand)))

    def ask_rounds() -> None:
        allowed = range(1, MOST_ROUNDS + 1)
        table.open(
            AskNumber(table, lambda: _("How many rounds?"), str, allowed, lambda n: form.change(rounds=n))
        )

    deck = ngettext(
        "The cards come in {n} colour, from {lowest} to {highest}",
        "The cards come in {n} colours, from {lowest} to {highest}",
        len(box.colours),
        lowest=box.lowest,
        highest=box.highest,
    )
    hand = (
        _("Each player is dealt {hand} cards", hand=rules.hand)
        if rules.hand
        else _("The hand size is not set")
    )
    take = (
        _("You may take from a one-card tower")
        if rules.take_last_card
        else _("You may not take from a one-card tower")
    )
    give = (
        _("You may give a one-card tower away")
        if rules.give_last_card
        else _("You may not give a one-card tower away")
    )
    bonus = (
        _("Some top cards score other points") if rules.top_bonus else _("A top card scores its own number")
    )
    return [
        row("deck", deck, _("from your box"), lambda: table.open(AskDeck(table, lambda: None))),
        row("hand", hand, _("from your box"), ask_hand),
        row("rounds", ngettext("A game is {n} round", "A game is {n} rounds", rules.rounds), "", ask_rounds),
        row("take", take, ours, partial(form.change, take_last_card=not rules.take_last_card)),
        row("give", give, ours, partial(form.change, give_last_card=not rules.give_last_card)),
        row("bonus", bonus, ours, lambda: table.open(TopBonus(form))),
    ]


class DeckForm(NamedTuple):
    colours: tuple[tuple[str, Control], ...]
    values: Rows


class AskDeck(Page):
    def __init__(self, table: "Table", answered: Callable[[], None]) -> None:
        super().__init__(table)
        self._box, self._answered = remembered_box(table), answered

    def prompt(self) -> Prompt:
        box = self._box
        colours = tuple(
            (
                colour,
                self.control(
                    f"colour:{colour}",
                    partial(self._toggle, colour),
                    colour_name(colour),
                    style="chosen" if colour in box.colours else "plain",
                    about=colour in box.colours,
                ),
            )
            for colour in COLOURS
        )
        lowest = range(max(0, box.highest - MOST_VALUES + 1), box.highest + 1)
        highest = range(box.lowest, min(100, box.lowest + MOST_VALUES))
        rows = (
            Row(
                _("The lowest number"),
                controls=stepper(self, "lowest", box.lowest, lowest, lambda n: self._put(lowest=n)),
            ),
            Row(
                _("The highest number"),
                controls=stepper(self, "highest", box.highest, highest, lambda n: self._put(highest=n)),
            ),
        )
        return Prompt(
            _("Which cards are in your box?"),
            DeckForm(colours, Rows(rows)),
            _("We have not seen the box. Tick its colours and set its numbers"),
            note=_("You are asked only once"),
            help=_(
                "Spread the cards out. Tick each colour that you see, and set the lowest and the highest "
                "number. This only decides which keys you get, so the nearest colour will do."
            ),
            buttons=(
                self.control(
                    "ok", self._done if box.colours else None, _("That is our deck"), style="primary"
                ),
            ),
        )

    def _put(self, **fields: Any) -> None:
        self._box = self._box._replace(**fields)

    def _toggle(self, colour: str) -> None:
        self._put(colours=tuple(one for one in COLOURS if (one in self._box.colours) != (one == colour)))

    def _done(self) -> None:
        self.table.preferences.remember("pancake", box=self._box)
        self.table.back()
        self._answered()


class TopBonus(Page):
    def __init__(self, form: RulesForm) -> None:
        super().__init__(form.table)
        self._form = form

    def prompt(self) -> Prompt:
        rules: Rules = self._form.rules
        values = deck_of(remembered_box(self.table)).values
        showing, pager = self.paged(len(values), 15)
        keys = tuple(
            self.control(
                f"value:{value}",
                partial(self._ask, value),
                str(value),
                detail=_("scores {points}", points=rules.bonus(value)),
                style="plain" if rules.bonus(value) == value else "chosen",
            )
            for value in (values[index] for index in showing)
        )
        done = self.control("ok", self.table.back, _("Done"), style="primary")
        hint = _("Tap a number whose card says otherwise")
        help = _(
            "At the end of a round, each tower's top card adds a bonus. Our reading is that the bonus is the "
            "card's number. If your cards show other points, set them here."
        )
        return Prompt(
            _("What a top card scores"), Tiles(keys, 5), hint, buttons=(done,), pager=pager, help=help
        )

    def _ask(self, value: int) -> None:
        def done(points: int) -> None:
            bonus = {**self._form.rules.top_bonus, value: points}
            self._form.change(top_bonus={str(top): scores for top, scores in bonus.items() if top != scores})

        self.table.open(
            AskNumber(
                self.table, lambda: _("What does a {value} on top score?", value=value), str, range(100), done
            )
        )
