"""Asking for each player's score, and the table's keys for it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.log import Edit
from companion.pad.events import MOST_POINTS, Score
from ui.flow.asks import sums
from ui.flow.asks.kinds import NumberAsk, Source
from ui.flow.game.answers import Answers
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pad.pending import PadGame, score_ask_id
from ui.games.pad.views import EntryLine, ScoreEntry
from ui.games.pad.words import label, where_hint
from ui.i18n import _

KEY_ROWS = f"789{sums.ERASE}", "456-", "123+"
POINTS = range(-MOST_POINTS, MOST_POINTS + 1)


def score_index(game: PadGame, round_index: int, seat: int) -> int:
    """Where in the log a seat's score for that round, counted from 0, stands."""
    log = game.match.log
    return next(
        index
        for index in reversed(range(len(log.events)))
        if isinstance(event := log.events[index], Score)
        and event.seat == seat
        and len(log.states[index].rounds) == round_index
    )


class NumberPad:
    def __init__(self, game: PadGame, answers: Answers) -> None:
        self._game, self._answers = game, answers

    def asks(self) -> list[NumberAsk]:
        game = self._game
        return [self._ask(seat) for seat in (game.seats if game.live else game.state.waiting_for)]

    @property
    def ask(self) -> NumberAsk:
        """The table's."""
        picked = self._game.pending.seat
        return self._ask(picked if picked and picked in self._game.seats else self._to_visit()[0])

    def prompt(self, controls: Controls, tools: Callable[[Controls], tuple[Control, ...]]) -> Prompt:
        game, ask = self._game, self.ask
        typed = self._answers.typed(ask.id)
        fault, last = sums.fault(typed, ask.allowed), game.state.waiting_for == (ask.seat,)
        enter = controls.add(
            "ok",
            None if fault else partial(self.press, sums.ENTER),
            _("End the round") if last and game.live else _("Enter"),
            style="primary",
            instant=True,
            about=ask.id,
            why_not=fault,
        )
        body = ScoreEntry(
            tuple(self._line(controls, seat, ask.seat) for seat in game.seats),
            *sums.shown(typed),
            tuple(self._key(controls, key) for row in KEY_ROWS for key in row),
            self._key(controls, "0"),
            enter,
            tools(controls) if game.live else (),
        )
        return Prompt(
            _("{name}'s score", name=game.name(ask.seat)),
            body,
            where_hint(game.state.rules, game.round + 1),
            help=_(
                "Type a score and tap Enter. For a minus score, tap − first. To add up a run of numbers, put "
                "+ or − between them. Tap a name, or press that player's button, to take the players in "
                "another order or to change a score."
            ),
            lit=game.lamps(ask.seat),
        )

    def pick(self, seat: int) -> None:
        """What is left behind is closed, since the cursor may come back to it by itself."""
        left = self.ask.id
        typed = tuple(
            one._replace(text=one.text.strip() if one.ask.seat == seat else sums.closed(one.text))
            if not one.on_a_phone and one.ask.seat in (seat, left.seat)
            else one
            for one in self._game.pending.typed
        )
        self._game.stage(replace(self._game.pending, typed=typed, moved_on=True))
        self._answers.pick(seat)

    def press(self, key: str) -> None:
        game, ask, state = self._game, self.ask, self._game.state
        # The seat is pinned, or a phone's Take back could move the rest of a number onto someone else.
        game.stage(replace(game.pending, seat=ask.seat, moved_on=True))
        self._answers.press(ask, key, Source.TOUCH)
        if ask.due and game.state is not state and not game.state.between_rounds:
            to_visit, order = self._to_visit(), game.seats
            later = [seat for seat in to_visit if order.index(seat) > order.index(ask.seat)]
            if later and later[0] != to_visit[0]:
                game.update_pending(seat=later[0])

    def score_as_it_stands(self) -> None:
        """What has been typed counts, and anyone else gets 0."""
        game = self._game
        game.enter(*(Score(seat, sum(self._numbers(seat))) for seat in game.state.waiting_for))
        game.context.feedback.say(lambda: _("Anyone with no score got 0. Tap a score to change it"))

    def _ask(self, seat: int) -> NumberAsk:
        game, id = self._game, score_ask_id(self._game.state, seat)
        title = _("{name}, your score for round {number}", name=game.name(seat), number=game.round + 1)
        if seat not in game.state.waiting_for:
            change, fold = partial(self._change, seat), _("That was not my score")
            return NumberAsk(id, "score", title, change, due=False, folded_under=fold, allowed=POINTS)
        return NumberAsk(
            id,
            "score",
            title,
            lambda points: game.enter(Score(seat, points)),
            name=lambda points: label(Score(seat, points), game.match.players),
            allowed=POINTS,
        )

    def _change(self, seat: int, points: int) -> None:
        game, score = self._game, Score(seat, points)
        at, picked = score_index(game, game.round, seat), game.pending.seat
        game.stage(replace(game.pending, seat=None if picked == seat else picked))
        if game.match.log.events[at] == score:
            what = partial(label, score, game.match.players)
            game.context.feedback.say(lambda: _("{what} is in already", what=what()))
        else:
            game.edit(Edit(at, 1, (score,)), game.pending)

    def _to_visit(self) -> list[int]:
        """Those with no score. One whose number was typed and left comes last."""
        state = self._game.state
        fresh = [seat for seat in state.waiting_for if not self._typed(seat).endswith(" ")]
        return fresh or list(state.waiting_for)

    def _typed(self, seat: int) -> str:
        return self._answers.typed(score_ask_id(self._game.state, seat))

    def _numbers(self, seat: int) -> list[int]:
        return sums.numbers(self._typed(seat))

    def _key(self, controls: Controls, key: str) -> Control:
        press = partial(self.press, key)
        if key == sums.ERASE:
            return controls.add("erase", press, icon="erase", instant=True)
        if key.isdigit():
            return controls.add(f"key:{key}", press, key, instant=True)
        name = "plus" if key == "+" else "minus"
        return controls.add(name, press, icon=name, instant=True)

    def _line(self, controls: Controls, seat: int, asked: int) -> EntryLine:
        game, state = self._game, self._game.state
        entered = next((sums.signed(score.points) for score in state.entered if score.seat == seat), "")
        numbers = self._numbers(seat)
        pick = partial(self.pick, seat) if game.live or not entered else None
        return EntryLine(
            game.name(seat),
            state.totals[seat - 1],
            entered or (f"{sums.signed(sum(numbers))}…" if numbers else ""),
            bool(entered),
            seat == asked,
            controls.add(f"seat:{seat}", pick).id,
        )
