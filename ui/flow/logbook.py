"""The readable log, and changing, inserting or deleting any entry in it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from companion.errors import Refused
from companion.events import End, Event, Set
from companion.log import Edit, Log
from companion.match import Match
from companion.mend import Mend
from ui.flow.controls import Action
from ui.flow.dialogs import confirm_peeking
from ui.flow.page import ROWS_A_PAGE, Page
from ui.flow.protocol import Desk, Mark
from ui.flow.views import Control, Message, Prompt, Row, Rows
from ui.i18n import _, reason

if TYPE_CHECKING:
    from ui.flow.play import Play


def describe(play: "Play", event: Event, shown: bool) -> str:
    if isinstance(event, Set):
        return _("The house rules were changed")
    if isinstance(event, End):
        return _("The game was ended early")
    return play.flow.describe(event, play.match.players, shown)


class Logbook(Page):
    def __init__(self, play: "Play") -> None:
        super().__init__(play.table)
        self.play = play
        self.secret = play.prompts.secret()
        self._picked: int | None = None

    def prompt(self) -> Prompt:
        count = len(self.play.match.log.events)
        showing, pager = self.paged(count)
        rows = tuple(self._row(count - 1 - position) for position in showing)
        picked = self._picked if self._picked is not None and count - 1 - self._picked in showing else None
        peek = partial(confirm_peeking, self.table, self.secret.clear)
        buttons = [self.control("peek", peek, _("Show hidden cards"))] if self.secret else []
        if pager:
            buttons.append(
                self.control("round", self._earlier_round(showing[0]), _("Earlier round"), instant=True)
            )
        return Prompt(
            _("Tap the entry that is wrong"),
            Rows(rows, _("Nothing has been entered yet.")),
            _("Newest first. What followed it is kept"),
            buttons=tuple(buttons if picked is None else self._choices(picked)),
            pager=pager,
            help=_(
                "If a card was never tapped in, pick the entry that came just after it, and insert it there. "
                "The later cards move back to the right players by themselves. Undo takes a correction back."
            ),
        )

    def discreetly(self, index: int, action: Action) -> Action:
        """Asks the table first, if working at this event would show covered cards."""

        def agreed() -> None:
            self.secret.clear()
            action()

        return partial(confirm_peeking, self.table, agreed) if index in self.secret else action

    def _earlier_round(self, position: int) -> Action | None:
        """Turns to the end of the round before the one at the top of the screen."""
        before = self.play.match.log.states[-2::-1]
        rounds = len(before[position].rounds)
        start = next((n for n in range(position, len(before)) if len(before[n].rounds) < rounds), None)
        return (
            None
            if start is None
            else partial(setattr, self, "leaf", max(self.leaf + 1, start // ROWS_A_PAGE))
        )

    def _row(self, index: int) -> Row:
        log = self.play.match.log
        where = _("Round {round} · entry {number}", round=len(log.states[index].rounds) + 1, number=index + 1)
        tap = self.control(f"entry:{index + 1}", partial(setattr, self, "_picked", index))
        text = describe(self.play, log.events[index], index not in self.secret)
        return Row(text, where, tap=tap.id, strong=index == self._picked)

    def _choices(self, index: int) -> list[Control]:
        def start(step: Callable[[Mending], None]) -> Action:
            return self.discreetly(index, lambda: step(Mending(self, Mend(self.play.match.log, index))))

        event = self.play.match.log.events[index]
        changeable = not isinstance(event, Set | End)
        insert = None if self.play.prompts.is_tally(event) else start(Mending.insert)
        return [
            self.control("drop", start(Mending.drop), _("Delete")),
            self.control("insert", insert, _("Insert before it")),
            self.control(
                "change", start(Mending.change) if changeable else None, _("Change"), style="primary"
            ),
        ]


def rescore_round(play: "Play", index: int) -> None:
    """Corrects a finished round by scoring it from the table."""
    log = play.match.log
    start = next(at for at, state in enumerate(log.states) if len(state.rounds) == index)
    Mending(Logbook(play), Mend(log, start)).rescore()


class Mending(Page):
    """A correction under way. It shows itself only when a later entry no longer fits."""

    def __init__(self, logbook: Logbook, mend: Mend) -> None:
        super().__init__(logbook.table)
        self._logbook, self._play, self._mend = logbook, logbook.play, mend
        self._beneath = self.table.page
        self._why: Refused | None = None

    def prompt(self) -> Prompt:
        assert self._why
        event, index, _round = self._mend.rest[0]
        entry = describe(self._play, event, index not in self._logbook.secret)
        discreetly = partial(self._logbook.discreetly, index)
        open_for_more = not self._mend.state.finished
        insert = discreetly(self.insert) if open_for_more and not self._play.prompts.is_tally(event) else None
        buttons = [
            self.control("drop", self.drop, _("Drop it"), detail=_("entry {number}", number=index + 1)),
            self.control("insert", insert, _("Insert before it")),
        ]
        if self._play.flow.rescore and open_for_more:
            label = _("Score round {number}", number=self._mend.round + 1)
            buttons.append(
                self.control("rescore", self.rescore, label, detail=_("from the table"), style="primary")
            )
        else:
            changeable = open_for_more and not isinstance(event, Set | End)
            buttons.insert(0, self.control("drop-rest", self._finish, _("Drop all from here")))
            buttons.append(self.control("change", self.change if changeable else None, _("Change")))
        return Prompt(
            _("Entry {number} no longer fits", number=index + 1),
            Message(
                f"{entry}\n{reason(self._why, self._play.match.players)}",
                footnote=_("Later rounds are kept."),
            ),
            _("Nothing has been changed yet. Go back to leave it all as it was"),
            buttons=tuple(buttons),
        )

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
        def done(tallies: Sequence[Event]) -> None:
            self._mend.replace_round(tallies)
            self._go_on()

        assert self._play.flow.rescore
        self.table.open(self._play.flow.rescore(self._play, self._play.match.log, self._mend.round, done))

    def _draft(self) -> Log:
        first = self._mend.states[0]
        return Log(self._play.flow.game, len(first.totals), first.rules, self._mend.events)

    def _put(self, events: Sequence[Event], *, instead: bool = False) -> None:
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
