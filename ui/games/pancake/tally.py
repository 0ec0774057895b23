"""Scoring a round from the table: the open one, or an earlier one again."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.events import Set
from companion.log import Edit
from companion.pancake.events import PancakeEvent, Tally
from companion.pancake.state import Pancake, PancakePhase
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Prompt
from ui.games.pancake.deck import cards_in, deck_of, remembered_box
from ui.games.pancake.draft import Draft
from ui.games.pancake.pending import PancakePage, PancakePending
from ui.games.pancake.rounds import rules_of, span
from ui.games.pancake.tally_sheet import TallyForm
from ui.i18n import _

UNDOABLE_DRAFTS = 40


class OpenTally:
    """The open round's. Its draft is pending input, which the table's screen and the phones share."""

    def __init__(self, page: PancakePage) -> None:
        self._page = page

    @property
    def begun(self) -> bool:
        return bool(self._page.pending.drafts) or self._page.state.phase is PancakePhase.TALLY

    @property
    def handed_in(self) -> frozenset[int]:
        return self._draft.done

    def of(self, seat: int) -> Tally:
        return self._draft.tallies([seat])[0]

    def begin(self) -> None:
        self._keep(*self._drafts)
        self._page.context.pages.back_to(self._page)

    def hand_in(self, tally: Tally) -> None:
        """The last one ends the round, unless the count is in doubt: then the table decides."""
        order, draft = self._page.seats, self._draft.with_tallies([tally])
        draft = draft._replace(done=draft.done | {tally.seat})
        self._put(draft.confirmed(order) if draft.seat == tally.seat else draft)
        if draft.done >= set(order) and not self._form().doubt():
            self._save()

    def take_back(self, seat: int) -> None:
        self._put(self._draft._replace(done=self._draft.done - {seat}))

    def prompt(self, controls: Controls, values: Sequence[int]) -> Prompt:
        page, draft = self._page, self._draft
        prompt, unseen = self._form().prompt(controls, values), page.state.round.unseen
        if unseen and page.pending.behind is None and not prompt.alert:
            seat = unseen[0]
            if draft.tops[seat - 1] == page.state.round.top_values(seat):
                alert = _("The top of one of {name}'s towers is still missing", name=page.name(seat))
                return prompt._replace(alert=alert)
        return prompt

    def before(self, tallies: Sequence[Tally]) -> PancakePending:
        """The input that these were saved from. Points beyond those tracked outlast a further undo."""
        state = self._page.state
        moves, followed = state.round.moves, any(state.round.towers)
        behind = tuple(one.seat for one in tallies for _point in range(one.moves - moves[one.seat - 1]))
        draft = Draft.tracked(state).with_tallies(tallies)
        return PancakePending(moved_on=True, drafts=(draft,), behind=behind if behind and followed else None)

    def after_correction(self, was: Pancake, pending: PancakePending) -> tuple[Draft, ...]:
        state = self._page.state
        old, new = (Draft.tracked(one, pending.behind).fitted(state) for one in (was, state))
        return tuple(draft.fitted(state).corrected(old, new) for draft in pending.drafts)

    @property
    def _drafts(self) -> tuple[Draft, ...]:
        return self._page.pending.drafts or (Draft.tracked(self._page.state, self._page.pending.behind),)

    @property
    def _draft(self) -> Draft:
        return self._drafts[-1].fitted(self._page.state)

    def _form(self) -> TallyForm:
        page, state = self._page, self._page.state
        return TallyForm(
            page, len(state.rounds) + 1, state.rules, state.order, self._draft, self._put, self._save
        )

    def _put(self, draft: Draft) -> None:
        self._keep(*self._drafts[1 - UNDOABLE_DRAFTS :], draft)

    def _keep(self, *drafts: Draft) -> None:
        self._page.put_pending(PancakePending(moved_on=True, drafts=drafts, behind=self._page.pending.behind))

    def _save(self) -> None:
        log, tallies = self._page.match.log, self._draft.tallies(self._page.seats)
        # An imported round may have some tallies already, which these replace.
        earlier = (n for n in span(log, len(log.state.rounds)) if isinstance(log.events[n], Tally))
        start = next(earlier, len(log.events))
        kept = [event for event in log.events[start:] if isinstance(event, Set)]
        self._page.edit(Edit(start, len(log.events) - start, (*kept, *tallies)), PancakePending())


class Rescore(Page):
    """Scores a round again, starting from what the log says of it."""

    def __init__(
        self, page: PancakePage, index: int, done: Callable[[Sequence[PancakeEvent], bool], None]
    ) -> None:
        log = page.whole_log
        self._page, self._index, self._done = page, index, done
        rounds = list(log.state.rounds)
        if index < len(rounds):
            self._order, self._first = rounds[index].order, Draft.scored(rounds[index])
        else:
            self._order, self._first = log.state.order, Draft.tracked(log.state, page.pending.behind)
        self._draft, self._rules = self._first, rules_of(log, index)
        self._values = deck_of(remembered_box(page.context.preferences), cards_in(log.events)).values

    def prompt(self, controls: Controls) -> Prompt:
        put = partial(setattr, self, "_draft")
        form = TallyForm(self._page, self._index + 1, self._rules, self._order, self._draft, put, self._save)
        return form.prompt(controls, self._values)

    def _save(self) -> None:
        tallies = self._draft.tallies(self._order)
        self._done(tallies, tallies != self._first.tallies(self._order))
