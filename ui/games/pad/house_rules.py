"""Naming the game that is being scored, and setting its rules."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import asdict

from companion.pad.events import MAX_TITLE, MOST_ROUNDS, MOST_TOTAL, PadRules, clean_title
from ui.flow.context import GameContext
from ui.flow.game.game_ui import HouseRules, RulesForm, WayToStart
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.dialogs import AskNumber, Dialog
from ui.flow.toolkit.keyboard import AskName
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Prompt, Row, Rows
from ui.games.pad import remembered
from ui.games.pad.words import in_brief, short_title, who_wins
from ui.i18n import N_, Phrase, _, ngettext


def question(context: GameContext, seats: int, answered: Callable[[], None]) -> Page | None:
    def named(title: str) -> None:
        remembered.remember(context.preferences, seats, {"title": title})
        answered()

    return None if remembered.known_games(context.preferences) else _ask_title(context, named)


def _ask_title(context: GameContext, done: Callable[[str], object]) -> Page:
    return AskName(
        context.pages,
        lambda: _("What is the game called?"),
        lambda typed: done(clean_title(typed)),
        most=MAX_TITLE,
    )


def rule_rows(form: RulesForm[PadRules], controls: Controls) -> list[Row]:
    pages, rules = form.context.pages, form.rules

    def limit(rule: str, now: int | None, question: Phrase, most: int) -> tuple[str, tuple[Control, ...]]:
        ask = AskNumber(
            pages, question, str, range(1, most + 1), lambda number: form.change(**{rule: number})
        )
        tap = controls.add(rule, partial(pages.open, ask)).id
        if now is None:
            return tap, ()
        return "", (
            Control(tap, _("Change")),
            controls.add(f"{rule}:none", partial(form.change, **{rule: None}), _("No limit")),
        )

    rounds_tap, rounds = limit("rounds", rules.rounds, lambda: _("How many rounds?"), MOST_ROUNDS)
    target_tap, target = limit("target", rules.target, lambda: _("Which total ends the game?"), MOST_TOTAL)
    flip = partial(form.change, wins="highest" if rules.lowest_wins else "lowest")
    another = controls.add("title", lambda: pages.open(PickGame(form)))
    return [
        Row(
            rules.title,
            _("tap to rename it") if form.in_game else _("tap for another game"),
            tap=another.id,
            strong=True,
        ),
        Row(who_wins(rules), tap=controls.add("wins", flip, about=rules.wins).id),
        Row(
            ngettext("A game is {n} round", "A game is {n} rounds", rules.rounds)
            if rules.rounds
            else _("There is no set number of rounds"),
            controls=rounds,
            tap=rounds_tap,
        ),
        Row(
            _("There is no target")
            if rules.target is None
            else _("It ends when a total reaches {target}", target=rules.target),
            controls=target,
            tap=target_tap,
        ),
    ]


class PickGame(Page):
    def __init__(self, form: RulesForm[PadRules]) -> None:
        self._form, self._context = form, form.context

    def prompt(self, controls: Controls) -> Prompt:
        games = remembered.known_games(self._context.preferences)
        showing, pager = self.paged(controls, len(games), 5)
        rows = tuple(self._row(controls, index, games[index]) for index in showing)
        ask = partial(self._context.pages.open, _ask_title(self._context, self._named))
        return Prompt(
            _("Which game?"),
            Rows(rows),
            _("Each is remembered with its rules"),
            buttons=(controls.add("new", ask, _("A new game"), style="primary"),),
            pager=pager,
        )

    def _row(self, controls: Controls, index: int, rules: PadRules) -> Row:
        current = rules.title == self._form.rules.title
        pick = controls.add(f"game:{index + 1}", partial(self._pick, rules), _("Play this"), about=rules)
        forget = controls.add(f"forget:{index + 1}", partial(self._forget, rules), icon="cross", about=rules)
        return Row(rules.title, in_brief(rules), (pick,) if current else (forget, pick), strong=current)

    def _pick(self, rules: PadRules) -> None:
        if rules != self._form.rules:
            self._form.change(**asdict(rules))
        self._context.pages.back_to(self._form)

    def _named(self, title: str) -> None:
        """In mid-game a new name keeps the rules in force, since it is most likely a better spelling."""
        if known := remembered.find(self._context.preferences, title):
            self._form.change(**{**asdict(known), "title": title})
        else:
            self._form.change(title=title)
        self._context.pages.back_to(self._form)

    def _forget(self, rules: PadRules) -> None:
        self._context.pages.open(
            Dialog(
                self._context.pages,
                lambda: _("Forget {title}?", title=short_title(rules)),
                lambda: _("Its name and rules leave this list. Games already played stay in the history."),
                (lambda: _("Forget it"), partial(remembered.forget, self._context.preferences, rules.title)),
            )
        )


HOUSE_RULES = HouseRules(
    question=question,
    remembered=remembered.remembered_rules,
    remember=remembered.remember,
    rows=rule_rows,
    names={
        "title": N_("the game's name"),
        "wins": N_("who wins"),
        "rounds": N_("the number of rounds"),
        "target": N_("the target"),
    },
    ways_to_start=(WayToStart("start", N_("Start")),),
    remember_whole=True,
    title=N_("The game and its rules"),
    help=N_(
        "The game ends after its rounds, or after a round that takes any total to the target. With neither, "
        "it goes on until you finish it. Each game is remembered by its name, with these rules."
    ),
)
