"""A correction at the table: entering what really happened, and settling whatever no longer fits."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.correction import Correction
from companion.errors import Refused
from companion.events import End, Event, Set
from companion.log import Edit, Log
from companion.match import Match
from ui.flow.controls import Controls
from ui.flow.entry_page import EntryPage
from ui.flow.live_game import LiveGame
from ui.flow.page import Page
from ui.flow.pending import PendingInput
from ui.flow.views import Control, Message, Prompt
from ui.i18n import _, reason
from ui.pages.corrections.descriptions import EventDescriptions


def states_scores(game: LiveGame, event: Event) -> bool:
    """Whether an event is corrected by stating its whole round's scores again."""
    rescoring = game.game_ui.rescoring
    return rescoring is not None and isinstance(event, rescoring.event)


def replace_event(game: LiveGame, index: int, events: Sequence[Event]) -> None:
    CorrectionPage(EventDescriptions(game), Correction(game.match.log, index)).put(events, instead=True)


def change_event(game: LiveGame, index: int) -> None:
    descriptions = EventDescriptions(game)
    descriptions.discreetly(index, CorrectionPage(descriptions, Correction(game.match.log, index)).change)()


def rescore_round(game: LiveGame, index: int) -> None:
    """Corrects a finished round by scoring it from the table."""
    log = game.match.log
    start = next(at for at, state in enumerate(log.states) if len(state.rounds) == index)
    CorrectionPage(EventDescriptions(game), Correction(log, start)).rescore()


class CorrectionPage(Page):
    """A correction under way. It shows itself only when a later entry no longer fits."""

    def __init__(self, descriptions: EventDescriptions, correction: Correction) -> None:
        self._descriptions, self._game, self._correction = descriptions, descriptions.game, correction
        self._pages = self._game.context.pages
        self._beneath = self._pages.top
        self._why: Refused | None = None

    def prompt(self, controls: Controls) -> Prompt:
        assert self._why
        event, index, _met = self._correction.rest[0]
        why = reason(self._why, self._game.match.players)
        return Prompt(
            _("Entry {number} no longer fits", number=index + 1),
            Message(
                f"{self._descriptions.describe(event, index)}\n\n{why}",
                footnote=_("Later entries are kept, unless you drop them."),
            ),
            _("Nothing has been changed yet. Go back to leave it all as it was"),
            buttons=tuple(self._ways_on(controls)),
            help=_(
                "After your correction, this later entry is against the rules. Drop it if it never "
                "happened, change it if it was entered wrongly, or insert what is missing before it."
            ),
        )

    def _ways_on(self, controls: Controls) -> list[Control]:
        correction, game = self._correction, self._game
        later = correction.rest[0]
        discreetly = partial(self._descriptions.discreetly, later.position)
        scorable = bool(game.game_ui.rescoring) and not correction.state.finished
        # Scoring the open round would end it, so that is the obvious way only for one that is over.
        over = scorable and correction.round < len(game.state.rounds)
        editable = not (correction.state.finished or states_scores(game, later.event))
        strayed = scorable and later.round != len(correction.state.rounds)
        changeable = editable and not strayed and not isinstance(later.event, Set | End)
        ways = [
            *(
                []
                if over
                else [
                    controls.add(
                        "drop-rest", discreetly(self._finish), _("Drop all"), detail=_("from here on")
                    )
                ]
            ),
            controls.add(
                "drop", self.drop, _("Drop it"), detail=_("entry {number}", number=later.position + 1)
            ),
            controls.add("insert", discreetly(self.insert) if editable else None, _("Insert before it")),
            controls.add("change", discreetly(self.change) if changeable else None, _("Change")),
        ]
        if scorable:
            label = _("Score round {number}", number=correction.round + 1)
            ways.append(
                controls.add(
                    "rescore",
                    self.rescore,
                    label,
                    detail=_("from the table"),
                    style="primary" if over else "plain",
                )
            )
        return ways

    def drop(self) -> None:
        self._correction.drop()
        self._go_on()

    def insert(self) -> None:
        self._pages.open(PastMoment(self._game, self._draft(), (), self.put))

    def change(self) -> None:
        event = self._correction.rest[0].event
        put = partial(self.put, instead=True)
        if states_scores(self._game, event):
            self.rescore()
        else:
            form = self._game.game_ui.form_for(self._game, event, lambda changed: put([changed]))
            self._pages.open(form or PastMoment(self._game, self._draft(), (event,), put))

    def rescore(self) -> None:
        def done(tallies: Sequence[Event], changed: bool) -> None:
            if changed or self._why:
                self._correction.replace_round(tallies)
                self._go_on()
            else:  # Only looking must not cost the round its cards.
                self._pages.back()

        rescoring = self._game.game_ui.rescoring
        assert rescoring
        self._pages.open(rescoring.page(self._game, self._correction.round, done))

    def _draft(self) -> Log:
        first = self._correction.states[0]
        return Log(self._game.game_ui.game, len(first.totals), first.rules, self._correction.events)

    def put(self, events: Sequence[Event], *, instead: bool = False) -> None:
        if tallies := [event for event in events if states_scores(self._game, event)]:
            self._correction.replace_round(tallies)
        else:
            self._correction.insert(*events)
            if instead:
                self._correction.drop()
        self._go_on()

    def _go_on(self) -> None:
        self._why = self._correction.replay()
        if self._why is None:
            self._finish()
        else:
            self._pages.back_to(self._beneath)
            self._pages.open(self)

    def _finish(self) -> None:
        self._game.correct(self._correction.edit())


class PastMoment(EntryPage):
    """The game's own prompt, at a moment in its past."""

    live = False

    def __init__(
        self, game: LiveGame, log: Log, replacing: Sequence[Event], done: Callable[[Sequence[Event]], None]
    ) -> None:
        super().__init__(
            game.context, Match("", game.match.players, log, notes=dict(game.match.notes)), game.pending_type
        )
        self._whole_log = game.match.log
        self._done = done
        self._controller = game.game_ui.controller(self)
        self.put_pending(self._controller.pending_before(replacing))

    @property
    def whole_log(self) -> Log:
        return self._whole_log

    def prompt(self, controls: Controls) -> Prompt:
        alert = _("Correcting entry {number}: what really happened?", number=len(self.match.log.events) + 1)
        return self._controller.prompt(controls)._replace(alert=alert, lit=frozenset())

    def edit(self, edit: Edit, pending: PendingInput) -> None:
        self._done(edit.insert)
