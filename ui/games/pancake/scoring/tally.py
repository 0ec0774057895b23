"""Scoring a round from the table. Each seat's part is one draft, whether the table or its phone types it."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from companion.events import Set
from companion.log import Edit
from companion.pancake.events import Tally
from companion.pancake.state import PancakePhase
from ui.flow.asks.kinds import AnyAsk, ButtonAsk, Tops, TopsAsk
from ui.flow.game.rounds import span
from ui.games.pancake.pending import PancakeGame, PancakeLog, PancakePending, TallyDraft
from ui.games.pancake.scoring.points import points_of
from ui.games.pancake.scoring.tally_check import CountDoubt, count_doubt
from ui.games.pancake.words import brief, chance_points
from ui.i18n import _

UNDOABLE_DRAFTS = 40


def stated(log: PancakeLog, index: int) -> list[Tally]:
    if index >= len(log.state.rounds):
        return []
    done = list(log.state.rounds)[index]
    return [
        Tally(seat, tuple(top.value or 0 for top in done.tops[seat - 1]), done.moves[seat - 1])
        for seat in done.order
    ]


class OpenTally:
    def __init__(self, game: PancakeGame) -> None:
        self._game = game

    @property
    def draft(self) -> TallyDraft:
        drafts = self._game.pending.drafts
        return drafts[-1] if drafts else TallyDraft()

    @property
    def begun(self) -> bool:
        """At the table. A phone may begin on its own tops before that."""
        return self.draft.seat is not None or self._game.state.phase is PancakePhase.TALLY

    @property
    def seat(self) -> int:
        """The table's. It starts with whoever has a top that was never entered."""
        game, shown, unseen = self._game, self.draft.seat, self._game.state.round.unseen
        if shown and shown in game.seats:
            return shown
        return unseen[0] if unseen and game.pending.behind is None else game.seats[0]

    def is_asked(self, seat: int) -> bool:
        """Once one phone has handed its tops in, all are asked. The table's screen stays as it is."""
        return self.begun or bool(self.draft.done) or seat in self.draft.tops

    def of(self, seat: int) -> Tally:
        """A table that fell behind starts with no tops."""
        game, draft = self._game, self.draft
        tops = game.state.round.top_values(seat) if game.pending.behind is None else ()
        tracked = self._entered(seat) or Tally(seat, tops, points_of(game, seat))
        return Tally(seat, draft.tops.get(seat, tracked.tops), draft.moves.get(seat, tracked.moves))

    def is_old(self, seat: int) -> bool:
        """Whether its tops are only as last tracked. The table may have played on since."""
        is_final = seat in self.draft.tops or seat in self._game.state.round.laid_last or self._entered(seat)
        return not is_final and bool(self.of(seat).tops)

    def lacks(self, seat: int) -> bool:
        return self.is_old(seat) or not self.of(seat).tops

    def following(self) -> int | None:
        """Each later seat gets a look, and an earlier one only if its tops are still wanted."""
        order = self._game.seats
        at = order.index(self.seat)
        later = [seat for seat in order[at + 1 :] if seat not in self.draft.done]
        return next(iter([*later, *filter(self.lacks, order[:at])]), None)

    def doubt(self) -> CountDoubt | None:
        """Old tops are left out, since new ones may yet replace them."""
        game = self._game
        tallies = [
            replace(self.of(seat), tops=()) if self.is_old(seat) else self.of(seat) for seat in game.seats
        ]
        return count_doubt(game.state.rules, tallies, lambda seat: brief(game.name(seat)))

    def alert(self) -> str:
        game, unseen = self._game, self._game.state.round.unseen
        if doubt := self.doubt():
            return doubt.text
        seat = unseen[0] if unseen and game.pending.behind is None else None
        if seat and self.of(seat).tops == game.state.round.top_values(seat):
            return _("The top of one of {name}'s towers is still missing", name=game.name(seat))
        return ""

    # Asks

    def asks(self, seat: int, values: tuple[int, ...]) -> Iterator[AnyAsk]:
        draft = self.draft

        def button(step: str, label: str, to: TallyDraft, title: str = "", detail: str = "") -> ButtonAsk:
            id = self._game.ask_id(step, seat)
            return ButtonAsk(id, lambda _nothing: self._put(to), title, due=False, label=label, detail=detail)

        if not self.is_asked(seat):
            begun = replace(draft, tops=draft.tops | {seat: ()})
            yield button("score", _("Enter my tops"), begun, detail=_("when the last cards are down"))
        elif seat not in draft.done:
            yield self.tops_ask(seat, values)
            if not (self.begun or draft.done):
                others = {other: tops for other, tops in draft.tops.items() if other != seat}
                yield button("cancel", _("Cancel"), replace(draft, tops=others))
        else:
            title = _("{name}, your towers are in", name=self._game.name(seat))
            yield button("again", _("Count again"), replace(draft, done=draft.done - {seat}), title)
            if draft.done >= set(self._game.seats):
                yield self.save_ask(seat)

    def tops_ask(self, seat: int, values: tuple[int, ...]) -> TopsAsk:
        own = self.of(seat)
        return TopsAsk(
            self._game.ask_id("tops", seat),
            lambda _tops: self._hand_in(seat),
            _("{name}, what is on top of each tower?", name=self._game.name(seat)),
            values=values,
            so_far=Tops(own.tops, own.moves),
            is_old=self.is_old(seat),
            change=partial(self._change, seat),
            points_label=chance_points(own.moves),
        )

    def save_ask(self, seat: int) -> ButtonAsk:
        doubt = self.doubt()
        return ButtonAsk(
            self._game.ask_id("save", seat),
            lambda _nothing: self._save(),
            about=doubt,
            label=_("Save anyway") if doubt else _("Save the scores"),
            style="danger" if doubt else "primary",
        )

    # Changes

    def begin(self) -> None:
        self._game.update_pending(moved_on=True, still_reading=False)
        if self.draft.seat is None:
            self.show(self.seat)

    def show(self, seat: int) -> None:
        self._put(replace(self.draft, seat=seat))

    def confirm(self, seat: int, then_show: int | None) -> None:
        draft, tops = replace(self.draft, seat=then_show), self.of(seat).tops
        self._put(replace(draft, tops=draft.tops | {seat: tops}, done=draft.done | {seat}) if tops else draft)

    def before(self, tallies: Sequence[Tally]) -> PancakePending:
        """The input that these were saved from. Points beyond those tracked outlast a further undo."""
        game, now = self._game, self._game.state.round
        behind = tuple(one.seat for one in tallies for _point in range(one.moves - now.moves[one.seat - 1]))
        tops, moves = {one.seat: one.tops for one in tallies}, {one.seat: one.moves for one in tallies}
        return game.pending.afresh(
            moved_on=True,
            drafts=(TallyDraft(game.seats[0], tops, moves),),
            behind=behind if behind and any(now.towers) else None,
        )

    def _change(self, seat: int, to: Tops) -> None:
        draft = self.draft
        if to.points != self.of(seat).moves:
            self._put(replace(draft, moves=draft.moves | {seat: to.points}))
        else:
            self._put(replace(draft, tops=draft.tops | {seat: to.values}, done=draft.done - {seat}))

    def _hand_in(self, seat: int) -> None:
        """The last one ends the round, unless the count is in doubt."""
        is_last = self.draft.done | {seat} >= set(self._game.seats)
        self.confirm(seat, self.seat if is_last else self.draft.seat)
        if is_last and not self.doubt():
            self._save()

    def _put(self, draft: TallyDraft) -> None:
        self._game.update_pending(
            moved_on=True, drafts=(*self._game.pending.drafts[-UNDOABLE_DRAFTS:], draft)
        )

    def _save(self) -> None:
        game, log = self._game, self._game.match.log
        # An imported round may have some tallies already, which these replace.
        start = next((n for n in span(log, game.round) if isinstance(log.events[n], Tally)), len(log.events))
        kept = [event for event in log.events[start:] if isinstance(event, Set)]
        edit = Edit(start, len(log.events) - start, (*kept, *map(self.of, game.seats)))
        game.edit(edit, replace(game.pending, moved_on=False))

    def _entered(self, seat: int) -> Tally | None:
        return next((tally for tally in self._game.state.round.tallies if tally.seat == seat), None)
