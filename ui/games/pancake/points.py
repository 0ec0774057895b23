"""Counting chance points without following the cards: for a whole round, or once the table falls behind."""

from functools import partial

from msgspec.structs import replace

from companion.log import Edit
from companion.pancake.events import PancakeEvent, Point
from companion.pancake.view import PancakeView
from ui.flow.toolkit.controls import Action, Controls, TapRefused
from ui.flow.toolkit.dialogs import confirm_peeking
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pancake.cards import where_hint
from ui.games.pancake.pending import PancakePage, PancakePending
from ui.games.pancake.rounds import span
from ui.games.pancake.views import Counter, Counters
from ui.games.pancake.words import label
from ui.i18n import _

SLIP_SECONDS = 15
"""Undone within this time, falling behind was a slip of the finger, and no card has been covered since."""


class ChancePoints:
    def __init__(self, page: PancakePage) -> None:
        self._page = page
        self._fell_behind_at: float | None = None
        self._noted: tuple[list[PancakeEvent], tuple[int, ...]] | None = None

    def of(self, seat: int) -> int:
        return self._page.state.round.moves[seat - 1] + (self._page.pending.behind or ()).count(seat)

    def add(self, seat: int) -> None:
        page, behind = self._page, self._page.pending.behind
        if behind is not None and (behind or any(page.state.round.towers)):
            page.update_pending(behind=(*behind, seat))
        else:
            page.enter(Point(seat))

    def remove(self, seat: int) -> None:
        """The seat's latest, whoever has counted one since."""
        page, log = self._page, self._page.match.log
        behind = page.pending.behind or ()
        entered = [index for index in span(log, len(log.state.rounds)) if log.events[index] == Point(seat)]
        if seat in behind:
            at = max(n for n, one in enumerate(behind) if one == seat)
            page.update_pending(behind=behind[:at] + behind[at + 1 :])
        elif entered:
            page.edit(Edit(entered[-1], 1, ()), replace(page.pending, moved_on=True))
        else:
            raise TapRefused(lambda: _("There is no counted point to take back"))

    def note_log(self) -> None:
        """The round may be about to be dropped. Undoing that must bring these points back with it."""
        if (behind := self._page.pending.behind) is not None:
            self._noted = list(self._page.match.log.events), behind

    def noted(self) -> tuple[int, ...] | None:
        return self._noted[1] if self._noted and self._noted[0] == self._page.match.log.events else None

    def behind_button(self, controls: Controls, detail: str = "") -> Control:
        return controls.add("behind", self._fall_behind, _("We fell behind"), detail=detail, icon="forward")

    def half_done(self) -> tuple[str, Action]:
        page = self._page
        if not (behind := page.pending.behind):
            return _("falling behind"), self._follow_again
        known = 1 <= behind[-1] <= page.state.seats  # Pending input may have come from any stick.
        what = label(Point(behind[-1]), page.match.players) if known else _("the last change")
        return what, partial(page.update_pending, behind=behind[:-1])

    def prompt(self, controls: Controls, view: PancakeView, score: Action) -> Prompt:
        page = self._page
        counters = tuple(
            Counter(
                who, self.of(seat), controls.add(f"seat:{seat}", partial(self.add, seat), _("chance points"))
            )
            for seat, who in page.seated().items()
        )
        if page.pending.behind is None:
            note = _("When the last cards are down:")
        else:
            note = _("Play on, with no more cards to tap. When the last cards are down:")
        tally = controls.add(
            "tally",
            score if page.live else None,
            _("Score the round"),
            style="primary",
            why_not=lambda: _("Tap who got the point, or go back"),
        )
        return Prompt(
            _("Moved a card? Press your button"),
            Counters(counters),
            _("{round} · or tap your name, for 1 chance point", round=where_hint(view)),
            note=note,
            buttons=(tally,),
            help=_(
                "Play the round without tapping in cards. Count each Itadaki or Sashiage here as it happens. "
                "At the end, you enter only the top of each tower."
            ),
        )

    def _fall_behind(self) -> None:
        page = self._page
        self._fell_behind_at = page.context.clock()
        page.put_pending(PancakePending(moved_on=True, behind=()))
        page.context.pages.back_to(page)
        page.context.feedback.say(lambda: _("Points so far are kept. Add any move not tapped in"))

    def _follow_again(self) -> None:
        page, since = self._page, self._fell_behind_at
        follow = partial(page.update_pending, behind=None)
        if not any(page.state.round.towers) or (since and page.context.clock() - since < SLIP_SECONDS):
            follow()
        else:
            confirm_peeking(page.context.pages, follow)
