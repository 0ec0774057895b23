"""Asking for each player's or team's score in a round."""

from collections.abc import Callable
from functools import partial
from typing import cast

from msgspec.structs import replace

from companion.log import Edit
from companion.pad.events import MOST_POINTS, Score
from companion.pad.rules import until_the_end
from companion.pad.state import Pad
from ui.flow.asks import sums
from ui.flow.asks.answers import TABLE
from ui.flow.asks.kinds import AskId, NumberAsk
from ui.flow.asks.number_entry import number_pad
from ui.flow.game.drafts import Drafts
from ui.flow.game.gate import Gate
from ui.flow.game.pending import NEXT_STEP
from ui.flow.game.rounds import span
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.views import Prompt
from ui.games.pad.pending import PadGame, score_ask_id
from ui.games.pad.steps.named_sheet import sheet_entry
from ui.games.pad.views import EntryLine, ScoreEntry
from ui.games.pad.words import round_points, row_name, side_figure, side_name, where_hint
from ui.i18n import _

POINTS = range(-MOST_POINTS, MOST_POINTS + 1)


def score_index(game: PadGame, round_index: int, seat: int) -> int | None:
    """Where a seat's score for that round, from 0, is in the log. None if the game was won before it."""
    log = game.match.log
    found = (
        index
        for index in reversed(span(log, round_index))
        if isinstance(event := log.events[index], Score) and event.seat in log.states[index].team_of(seat)
    )
    return next(found, None)


def correcting_score(game: PadGame, round_index: int, seat: int) -> Action | None:
    index = score_index(game, round_index, seat) if game.live else None
    return None if index is None else partial(game.change_event, index)


class RoundEntry:
    def __init__(self, game: PadGame, gate: Gate) -> None:
        self._game, self._gate, self._drafts = game, gate, Drafts(gate, TABLE)

    def asks(self) -> list[NumberAsk]:
        state = self._game.state
        return [self._ask(side[0]) for side in state.sides if self._game.live or side[0] in state.waiting_for]

    def answered_ask(self, id: AskId) -> NumberAsk | None:
        game = self._game
        if (
            not (game.live and id.round < game.round)
            or (index := score_index(game, id.round, id.seat)) is None
        ):
            return None
        score, before = cast("Score", game.match.log.events[index]), game.match.log.states[index]

        def put(points: int) -> None:
            game.replace_event(index, replace(score, points=points))

        return replace(self._ask(score.seat, before), id=id, put=put, answer=score.points, due=False)

    def follow_the_teams(self) -> None:
        """A team is asked under its first seat. When that becomes another, its drafts go there too."""
        game, drafts = self._game, self._game.pending.drafts
        moved = tuple(
            replace(one, ask=score_ask_id(game.state, one.ask.seat))
            if one.ask == game.ask_id("score", one.ask.seat) and game.state.team_of(one.ask.seat)
            else one
            for one in drafts
        )
        if moved != drafts:
            game.update_pending(drafts=moved)

    @property
    def ask(self) -> NumberAsk:
        """The ask that the table's screen shows."""
        team = self._game.state.team_of(self._game.pending.seat or 0)
        return self._ask(team[0] if team else self._to_visit()[0])

    def prompt(self, controls: Controls, press: Callable[[str], object]) -> Prompt:
        game, state, ask = self._game, self._game.state, self.ask
        row, team = row_name(state.rules, game.round), state.team_of(ask.seat)
        ends_round = self._waiting() == [ask.seat] and game.live and not row
        enter = _("End the round") if ends_round else _("Enter")
        keys = number_pad(controls, self._drafts.text(ask), POINTS, press, enter, subtracts=ask.subtracts)
        lines = tuple(self._line(controls, side, ask.seat) for side in state.sides)
        title = _("{name}'s score", name=side_name(game, team))
        if len(team) > 2:
            title = _("The score of {name}'s team", name=game.name(ask.seat))
        help = _(
            "Type a score and tap Enter. For a minus score, tap − first. To add up a run of numbers, put "
            "+ or − between them. Tap a name, or press that player's button, to take the players in "
            "another order or to change a score."
        )
        if ask.subtracts:
            help = f"{ask.hint}\n\n{help}"
        return Prompt(
            f"{row}: {side_name(game, team)}" if row else title,
            sheet_entry(state, controls, lines, keys, partial(correcting_score, game))
            if row
            else ScoreEntry(lines, keys),
            where_hint(state.rules, game.round + 1),
            help=help,
            lit=game.lamps(*team),
        )

    def pick(self, seat: int) -> None:
        """Moves the cursor to this seat. The number left behind is closed, so no more digits join it."""
        game, seat = self._game, self._game.state.team_of(seat)[0]
        pending, picked = game.pending, score_ask_id(game.state, seat)
        if picked != self.ask.id:  # A pick that moves nothing must not reopen a closed number.
            pending = pending.with_draft_closed(self.ask.id, TABLE)
            if draft := pending.draft(picked, TABLE):
                pending = pending.with_draft(draft, text=draft.text.strip())
        game.stage(replace(pending, showing=NEXT_STEP))
        self._gate.pick(seat)

    def press(self, key: str) -> None:
        game, ask, state = self._game, self.ask, self._game.state
        # The seat is pinned, or a phone's Take back could move the rest of a number onto someone else.
        game.update_pending(seat=ask.seat, showing=NEXT_STEP)
        self._drafts.press(ask, key)
        if ask.due and game.state is not state and not game.state.between_rounds:
            to_visit, order = self._to_visit(), game.seats
            later = [seat for seat in to_visit if order.index(seat) > order.index(ask.seat)]
            if later and later[0] != to_visit[0]:
                game.update_pending(seat=later[0])

    def score_as_it_stands(self) -> None:
        """What has been typed counts, and anyone else gets 0."""
        game = self._game
        for seat in self._waiting():
            if not game.state.finished:
                typed = self._so_far(seat)
                game.update_pending(seat=seat)
                self._gate.give(self._ask(seat), typed or 0, TABLE, is_sure=typed is None)
            if self._gate.is_held_up(TABLE):
                return
        game.context.feedback.say(lambda: _("Anyone with no score got 0. Tap a score to change it"))

    def _ask(self, seat: int, state: Pad | None = None) -> NumberAsk:
        """The ask for a seat's score in the open round, or in the one that was open in an earlier `state`."""
        game, state = self._game, state or self._game.state
        number, team = len(state.rounds) + 1, state.team_of(seat)
        row, name = row_name(state.rules, number - 1), side_name(game, team)
        if len(team) > 1:
            title = _(
                "{team}: your team's score for {row}",
                team=name,
                row=row or _("round {number}", number=number),
            )
        elif row:
            title = _("{name}, your score for {row}", name=game.name(seat), row=row)
        else:
            title = _("{name}, your score for round {number}", name=game.name(seat), number=number)
        ask = NumberAsk(
            score_ask_id(state, seat),
            lambda points: game.enter(Score(seat, points)),
            title,
            hint=_("A number comes off the total. To add one, tap + first.") * state.rules.counts_down,
            name=lambda points: sums.spelt_out(str(points)),
            in_any_order=True,
            offered_to=team,
            allowed=POINTS,
            subtracts=state.rules.counts_down,
        )
        if seat in state.waiting_for:
            return ask
        score = next(one for one in state.entered if one.seat in team)
        change, fold = partial(self._change, score), _("That was not my score")
        return replace(ask, put=change, due=False, folded_under=fold, answer=score.points)

    def _change(self, score: Score, points: int) -> None:
        game = self._game
        at, changed = score_index(game, game.round, score.seat), replace(score, points=points)
        assert at is not None
        later = game.match.log.events[at + 1 :]
        kept = until_the_end(game.match.log.states[at], [changed, *later])
        game.edit(
            Edit(at, 1, (changed,)) if len(kept) > len(later) else Edit(at, 1 + len(later), kept),
            game.pending,
        )

    def _waiting(self) -> list[int]:
        """The first seat of each side with no score. The table asks that one for its team."""
        state = self._game.state
        return [side[0] for side in state.sides if side[0] in state.waiting_for]

    def _to_visit(self) -> list[int]:
        """The sides that the cursor has yet to visit. One whose number was begun and left comes last."""
        waiting = self._waiting()
        texts = {one.ask: one.text for one in self._game.pending.drafts if one.enterer == TABLE}
        ask_id = partial(score_ask_id, self._game.state)
        return [seat for seat in waiting if not texts.get(ask_id(seat), "").endswith(" ")] or waiting

    def _so_far(self, seat: int) -> int | None:
        """What was typed last for that seat's side, on any screen. A phone's may be in question there."""
        state, drafts = self._game.state, reversed(self._game.pending.drafts)
        counted = (one for one in drafts if one.enterer == TABLE or not self._gate.is_held_up(one.enterer))
        own = (one.text for one in counted if one.ask == score_ask_id(state, seat))
        typed = next(filter(sums.numbers, own), None)
        return sums.value(typed, subtracts=state.rules.counts_down) if typed else None

    def _line(self, controls: Controls, side: tuple[int, ...], asked: int) -> EntryLine:
        game, state, seat = self._game, self._game.state, side[0]
        entered, so_far = state.points.get(seat), self._so_far(seat)
        typing = "" if so_far is None else f"{sums.signed(so_far)}…"
        pick = partial(self.pick, seat) if game.live or entered is None else None
        return EntryLine(
            game.name(seat),
            side_figure([state.totals[one - 1] for one in side]),
            typing if entered is None else round_points(entered, is_bust=seat in state.busts),
            entered is not None,
            seat == asked,
            controls.add(f"seat:{seat}", pick).id,
            f"& {side_name(game, side[1:])}" if side[1:] else "",
        )
