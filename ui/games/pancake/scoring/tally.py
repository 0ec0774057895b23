"""Scoring a round from the table. The table or a seat's phone hands in each seat's part."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from companion.events import Set
from companion.log import Edit
from companion.pancake.events import Tally
from ui.flow.asks.answers import TABLE
from ui.flow.asks.kinds import AnyAsk, ButtonAsk, Tops, TopsAsk
from ui.flow.game.drafts import UNDOABLE_CHANGES, Drafts, TopsEditor
from ui.flow.game.gate import Gate
from ui.flow.game.pending import NEXT_STEP, OUTCOME
from ui.flow.game.rounds import span
from ui.games.pancake.pending import PancakeGame, PancakeLog, PancakePending, TallySoFar
from ui.games.pancake.scoring.points import points_of
from ui.games.pancake.scoring.tally_check import CountDoubt, count_doubt
from ui.games.pancake.words import brief, chance_points
from ui.i18n import N_, _


def stated(log: PancakeLog, index: int) -> list[Tally]:
    if index >= len(log.state.rounds):
        return []
    done = list(log.state.rounds)[index]
    return [
        Tally(seat, tuple(top.value or 0 for top in done.tops[seat - 1]), done.moves[seat - 1])
        for seat in done.order
    ]


class OpenTally:
    def __init__(self, game: PancakeGame, gate: Gate, values: Callable[[], tuple[int, ...]]) -> None:
        self._game, self._gate, self._values = game, gate, values

    @property
    def so_far(self) -> TallySoFar:
        tallies = self._game.pending.tallies
        return tallies[-1] if tallies else TallySoFar()

    @property
    def begun(self) -> bool:
        """Whether the tally has begun on the table's screen. A phone may begin its own tops earlier."""
        state = self._game.state
        return self.so_far.seat is not None or (bool(state.round.tallies) and not state.finished)

    @property
    def seat(self) -> int:
        """The seat that the table's screen shows. The first is whoever has a top that was never entered."""
        game, shown, unseen = self._game, self.so_far.seat, self._game.state.round.unseen
        if shown and shown in game.seats:
            return shown
        return unseen[0] if unseen and game.pending.behind is None else game.seats[0]

    def is_asked(self, seat: int) -> bool:
        """Once one phone has handed its tops in, all are asked. The table's screen stays as it is."""
        return self.begun or bool(self.so_far.done) or seat in self.so_far.tops

    def of(self, seat: int) -> Tally:
        """A table that fell behind starts with no tops."""
        game, so_far = self._game, self.so_far
        tops = game.state.round.top_values(seat) if game.pending.behind is None else ()
        tracked = self._entered(seat) or Tally(seat, tops, points_of(game, seat))
        return Tally(seat, so_far.tops.get(seat, tracked.tops), so_far.moves.get(seat, tracked.moves))

    def editor(self, seat: int) -> TopsEditor:
        """The editor on the table's screen."""
        return TopsEditor(Drafts(self._gate, TABLE), self.tops_ask(seat))

    def lacks(self, seat: int) -> bool:
        return (editor := self.editor(seat)).is_old or not editor.shown.values

    def following(self) -> int | None:
        """The seat to show next. Every later seat gets a turn, and an earlier one if its tops are missing."""
        order = self._game.seats
        at = order.index(self.seat)
        later = [seat for seat in order[at + 1 :] if seat not in self.so_far.done]
        return next(iter([*later, *filter(self.lacks, order[:at])]), None)

    def doubt(self) -> CountDoubt | None:
        """Old tops are left out, since new ones may yet replace them."""
        game = self._game
        editors = {seat: self.editor(seat) for seat in game.seats}
        tallies = [
            Tally(seat, () if one.is_old else one.shown.values, one.shown.points)
            for seat, one in editors.items()
        ]
        return count_doubt(game.state.rules, tallies, lambda seat: brief(game.name(seat)))

    def alert(self) -> str:
        game, unseen = self._game, self._game.state.round.unseen
        if doubt := self.doubt():
            return doubt.text
        seat = unseen[0] if unseen and game.pending.behind is None else None
        if seat and self.editor(seat).shown.values == game.state.round.top_values(seat):
            return _("The top of one of {name}'s towers is still missing", name=game.name(seat))
        return ""

    # Asks

    def asks(self) -> Iterator[AnyAsk]:
        yield from map(self.tops_ask, self._game.seats)
        if self.begun or self._are_all_in():
            yield self.save_ask()

    def tops_ask(self, seat: int) -> TopsAsk:
        game, own, is_in = self._game, self.of(seat), seat in self.so_far.done
        is_final = seat in self.so_far.tops or seat in game.state.round.laid_last or self._entered(seat)
        title = N_("{name}, your towers are in") if is_in else N_("{name}, what is on top of each tower?")
        return TopsAsk(
            game.ask_id("tops", seat),
            partial(self._hand_in, seat),
            _(title, name=game.name(seat)),
            due=self.is_asked(seat) and not is_in,
            name=lambda tops: (
                f"{_('Tops')} {' '.join(map(str, sorted(tops.values)))}, {chance_points(tops.points)}"
            ),
            answer=Tops(own.tops, own.moves) if is_in else None,
            values=self._values(),
            tracked=Tops(own.tops, own.moves),
            is_old=not is_final and bool(own.tops),
            points_label=chance_points,
            when_in=self._save_if_all_are_in,
        )

    def save_ask(self) -> ButtonAsk:
        doubt, seats = self.doubt(), self._game.seats
        return ButtonAsk(
            self._game.ask_id("save", seats[0]),
            lambda _nothing: self._save(),
            about=doubt,
            objection=lambda _nothing: doubt.objection() if doubt else None,
            offered_to=seats if self._are_all_in() else (),
            label=_("Save anyway") if doubt else _("Save the scores"),
            style="danger" if doubt else "primary",
        )

    # Changes

    def begin(self) -> None:
        self._game.update_pending(showing=NEXT_STEP)
        if self.so_far.seat is None:
            self.show(self.seat)

    def show(self, seat: int) -> None:
        self._put(replace(self.so_far, seat=seat))

    def before(self, tallies: Sequence[Tally]) -> PancakePending:
        """The input from which these tallies were saved. Points that no event tracked outlast an undo."""
        game, now = self._game, self._game.state.round
        behind = tuple(one.seat for one in tallies for _point in range(one.moves - now.moves[one.seat - 1]))
        tops, moves = {one.seat: one.tops for one in tallies}, {one.seat: one.moves for one in tallies}
        return game.pending.afresh(
            showing=NEXT_STEP,
            tallies=(TallySoFar(game.seats[0], tops, moves),),
            behind=behind if behind and any(now.towers) else None,
        )

    def _are_all_in(self) -> bool:
        return self.so_far.done >= set(self._game.seats)

    def _hand_in(self, seat: int, tops: Tops) -> None:
        """Chance points are fixed only if the player changed them. Otherwise they follow the count."""
        so_far = self.so_far
        moves = so_far.moves | ({seat: tops.points} if tops.points != self.of(seat).moves else {})
        self._put(
            replace(so_far, tops=so_far.tops | {seat: tops.values}, moves=moves, done=so_far.done | {seat})
        )

    def _save_if_all_are_in(self) -> None:
        """Saves the round, unless the count is in doubt or someone is still counting."""
        if self._are_all_in():
            self.begin()
            if not (self.doubt() or any(draft.tops for draft in self._game.pending.drafts)):
                self._save()

    def _put(self, so_far: TallySoFar) -> None:
        earlier = self._game.pending.tallies[-UNDOABLE_CHANGES:]
        self._game.update_pending(showing=NEXT_STEP, tallies=(*earlier, so_far))

    def _save(self) -> None:
        game, log = self._game, self._game.match.log
        # An imported round may have some tallies already, which these replace.
        start = next((n for n in span(log, game.round) if isinstance(log.events[n], Tally)), len(log.events))
        kept = [event for event in log.events[start:] if isinstance(event, Set)]
        edit = Edit(start, len(log.events) - start, (*kept, *map(self.of, game.seats)))
        game.edit(edit, replace(game.pending, showing=OUTCOME))

    def _entered(self, seat: int) -> Tally | None:
        return next((tally for tally in self._game.state.round.tallies if tally.seat == seat), None)
