"""A correction at the table: entering what really happened, and settling whatever no longer fits."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from companion.correction import Correction
from companion.errors import Refused
from companion.events import End, Event, Set
from companion.log import Edit, Log
from companion.match import Match
from ui.flow.entries import Entries
from ui.flow.page import Page
from ui.flow.protocol import Desk, Mark
from ui.flow.views import Control, Message, Prompt
from ui.i18n import _, reason

if TYPE_CHECKING:
    from ui.flow.play import Play


def rescore_round(play: "Play", index: int) -> None:
    """Corrects a finished round by scoring it from the table."""
    log = play.match.log
    start = next(at for at, state in enumerate(log.states) if len(state.rounds) == index)
    Mending(Entries(play), Correction(log, start)).rescore()


class Mending(Page):
    """A correction under way. It shows itself only when a later entry no longer fits."""

    def __init__(self, entries: Entries, mend: Correction) -> None:
        super().__init__(entries.play.table)
        self._entries, self._play, self._mend = entries, entries.play, mend
        self._beneath = self.table.page
        self._why: Refused | None = None

    def prompt(self) -> Prompt:
        assert self._why
        event, index, _met = self._mend.rest[0]
        why = reason(self._why, self._play.match.players)
        return Prompt(
            _("Entry {number} no longer fits", number=index + 1),
            Message(
                f"{self._entries.describe(event, index)}\n\n{why}",
                footnote=_("Later entries are kept, unless you drop them."),
            ),
            _("Nothing has been changed yet. Go back to leave it all as it was"),
            buttons=tuple(self._ways_on()),
            help=_(
                "After your correction, this later entry is against the rules. Drop it if it never "
                "happened, change it if it was entered wrongly, or insert what is missing before it."
            ),
        )

    def _ways_on(self) -> list[Control]:
        mend, play = self._mend, self._play
        misfit = mend.rest[0]
        discreetly = partial(self._entries.discreetly, misfit.position)
        scorable = bool(play.flow.rescore) and not mend.state.finished
        # Scoring the open round would end it, so that is the obvious way only for one that is over.
        over = scorable and mend.round < len(play.state.rounds)
        editable = not (mend.state.finished or play.prompts.is_tally(misfit.event))
        strayed = scorable and misfit.round != len(mend.state.rounds)
        changeable = editable and not strayed and not isinstance(misfit.event, Set | End)
        ways = [
            *(
                []
                if over
                else [
                    self.control(
                        "drop-rest", discreetly(self._finish), _("Drop all"), detail=_("from here on")
                    )
                ]
            ),
            self.control(
                "drop", self.drop, _("Drop it"), detail=_("entry {number}", number=misfit.position + 1)
            ),
            self.control("insert", discreetly(self.insert) if editable else None, _("Insert before it")),
            self.control("change", discreetly(self.change) if changeable else None, _("Change")),
        ]
        if scorable:
            label = _("Score round {number}", number=mend.round + 1)
            ways.append(
                self.control(
                    "rescore",
                    self.rescore,
                    label,
                    detail=_("from the table"),
                    style="primary" if over else "plain",
                )
            )
        return ways

    def drop(self) -> None:
        self._mend.drop()
        self._go_on()

    def insert(self) -> None:
        self.table.open(Editor(self._play, self._draft(), (), self._put))

    def change(self) -> None:
        event = self._mend.rest[0].event
        put = partial(self._put, instead=True)
        if self._play.flow.rescore and self._play.prompts.is_tally(event):
            self.rescore()
        else:
            form = self._play.flow.form_for(self._play, event, lambda changed: put([changed]))
            self.table.open(form or Editor(self._play, self._draft(), (event,), put))

    def rescore(self) -> None:
        def done(tallies: Sequence[Event], changed: bool) -> None:
            if changed or self._why:
                self._mend.replace_round(tallies)
                self._go_on()
            else:  # Only looking must not cost the round its cards.
                self.table.back()

        assert self._play.flow.rescore
        self.table.open(self._play.flow.rescore(self._play, self._play.match.log, self._mend.round, done))

    def _draft(self) -> Log:
        first = self._mend.states[0]
        return Log(self._play.flow.game, len(first.totals), first.rules, self._mend.events)

    def _put(self, events: Sequence[Event], *, instead: bool = False) -> None:
        if tallies := list(filter(self._play.prompts.is_tally, events)):
            self._mend.replace_round(tallies)
        else:
            self._mend.insert(*events)
            if instead:
                self._mend.drop()
        self._go_on()

    def _go_on(self) -> None:
        self._why = self._mend.replay()
        if self._why is None:
            self._finish()
        else:
            self.table.back_to(self._beneath)
            self.table.open(self)

    def _finish(self) -> None:
        self._play.correct(self._mend.edit())


class Editor(Desk):
    """The game's own prompt, at a moment in its past."""

    live = False

    def __init__(
        self, play: "Play", log: Log, replacing: Sequence[Event], done: Callable[[Sequence[Event]], None]
    ) -> None:
        super().__init__(play.table, Match("", play.match.players, log, notes=dict(play.match.notes)))
        self._done = done
        self._prompts = play.flow.prompts(self)
        self.put_mark(self._prompts.mark_before(replacing))

    def prompt(self) -> Prompt:
        alert = _("Correcting entry {number}: what really happened?", number=len(self.match.log.events) + 1)
        return self._prompts.prompt()._replace(alert=alert, lit=frozenset())

    def edit(self, edit: Edit, mark: Mark) -> None:
        self._done(edit.insert)
