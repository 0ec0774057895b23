"""Typing in each player's score for a round."""

from collections.abc import Callable
from functools import partial

from companion.log import Edit
from companion.pad.events import MOST_POINTS, Score
from ui.flow.toolkit.controls import Controls, TapRefused
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pad import sums
from ui.games.pad.pending import PadPage, PadPending
from ui.games.pad.views import EntryLine, ScoreEntry
from ui.games.pad.words import where_hint
from ui.i18n import Phrase, _

KEY_ROWS = f"789{sums.ERASE}", "456-", "123+"


def score_index(page: PadPage, round_index: int, seat: int) -> int:
    """Where in the log a seat's score for that round, counted from 0, stands."""
    log = page.match.log
    return next(
        index
        for index in reversed(range(len(log.events)))
        if isinstance(event := log.events[index], Score)
        and event.seat == seat
        and len(log.states[index].rounds) == round_index
    )


class NumberPad:
    def __init__(self, page: PadPage) -> None:
        self._page = page

    @property
    def seat(self) -> int:
        picked, state = self._page.pending.seat, self._page.state
        return picked if picked and picked in state.order else state.waiting_for[0]

    @property
    def typed(self) -> str:
        return dict(self._page.pending.typed).get(self.seat, "")

    def prompt(self, controls: Controls, tools: Callable[[Controls], tuple[Control, ...]]) -> Prompt:
        page, typed, name = self._page, self.typed, self._page.name(self.seat)
        numbers, fault = sums.numbers(typed), self._fault()
        last = page.state.waiting_for == (self.seat,)
        enter = controls.add(
            "ok",
            None if fault else self.enter,
            _("End the round") if last and page.live else _("Enter"),
            style="primary",
            instant=True,
            about=self.seat,
            why_not=fault,
        )
        is_run = len(numbers) > 1 or (bool(numbers) and not typed[-1].isdigit())
        body = ScoreEntry(
            tuple(self._line(controls, seat) for seat in page.seats),
            sums.spelt_out(typed) if is_run else "",
            sums.spelt_out(str(sum(numbers)) if is_run else typed),
            tuple(self._key(controls, key) for row in KEY_ROWS for key in row),
            self._key(controls, "0"),
            enter,
            tools(controls) if page.live else (),
        )
        return Prompt(
            _("{name}'s score", name=name),
            body,
            where_hint(page.state.rules, len(page.state.rounds) + 1),
            help=_(
                "Type a score and tap Enter. For a minus score, tap − first. To add up a run of numbers, put "
                "+ or − between them. Tap a name, or press that player's button, to take the players in "
                "another order or to change a score."
            ),
            lit=page.lamps(self.seat),
        )

    def pick(self, seat: int) -> None:
        self._page.update_pending(seat=seat, moved_on=True)

    def press(self, key: str) -> None:
        self.put_typed(sums.after_key(self.typed, key))

    def put_typed(self, typed: str) -> None:
        # The seat is pinned, or a score from a phone could move the rest of a number onto someone else.
        seat = self.seat
        own = ((seat, typed),) if typed else ()
        self._page.put_pending(PadPending(True, seat, (*self._typed_by_others(), *own)))

    def enter(self) -> None:
        if fault := self._fault():
            raise TapRefused(fault)
        page, state = self._page, self._page.state
        score = Score(self.seat, sum(sums.numbers(self.typed)))
        others = self._typed_by_others()
        if score.seat not in state.waiting_for:
            at = score_index(page, len(state.rounds), score.seat)
            page.edit(Edit(at, 1, (score,)), PadPending(True, None, others))
        elif state.waiting_for == (score.seat,):
            page.enter(score)
        else:
            page.enter(score, pending=PadPending(True, self._next_after(score.seat), others))

    def score_as_it_stands(self) -> None:
        """What has been typed counts, and anyone else gets 0."""
        page, typed = self._page, dict(self._page.pending.typed)
        page.enter(*(Score(seat, sum(sums.numbers(typed.get(seat, "")))) for seat in page.state.waiting_for))
        page.context.feedback.say(lambda: _("Anyone with no score got 0. Tap a score to change it"))

    def _next_after(self, seat: int) -> int | None:
        """On clockwise. None stands for the first that is missing, and so gives way to a phone."""
        order, waiting = self._page.seats, [one for one in self._page.state.waiting_for if one != seat]
        following = next((one for one in waiting if order.index(one) > order.index(seat)), waiting[0])
        return None if following == waiting[0] else following

    def _typed_by_others(self) -> tuple[tuple[int, str], ...]:
        return tuple(one for one in self._page.pending.typed if one[0] != self.seat)

    def _fault(self) -> Phrase | None:
        numbers = sums.numbers(self.typed)
        if not numbers:
            return lambda: _("Type the score first, even if it is 0")
        if self.typed.endswith("-"):
            return lambda: _("For a minus score, tap − before the number")
        if abs(sum(numbers)) > MOST_POINTS:
            return lambda: _("A score is from -{most} to {most}", most=MOST_POINTS)
        return None

    def _key(self, controls: Controls, key: str) -> Control:
        press = partial(self.press, key)
        if key == sums.ERASE:
            return controls.add("erase", press, icon="erase", instant=True)
        if key.isdigit():
            return controls.add(f"key:{key}", press, key, instant=True)
        name = "plus" if key == "+" else "minus"
        return controls.add(name, press, icon=name, instant=True)

    def _line(self, controls: Controls, seat: int) -> EntryLine:
        page, state = self._page, self._page.state
        entered = next((sums.signed(score.points) for score in state.entered if score.seat == seat), "")
        numbers = sums.numbers(dict(page.pending.typed).get(seat, ""))
        pick = partial(self.pick, seat) if page.live or not entered else None
        return EntryLine(
            page.name(seat),
            state.totals[seat - 1],
            entered or (f"{sums.signed(sum(numbers))}…" if numbers else ""),
            bool(entered),
            seat == self.seat,
            controls.add(f"seat:{seat}", pick).id,
        )
