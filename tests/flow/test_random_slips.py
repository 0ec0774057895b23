"""A corrected game is the game as it was really played, if the table answers what it is asked."""

from random import Random

import pytest

from companion.kotatsu.events import Choose, Offer
from companion.match import Match, new_id
from companion.store import Store
from tests.companion.games import NAMES
from tests.flow.evening import Evening
from tests.flow.slips import slipped
from ui.app.games import PACKAGES
from ui.flow.game.page import EntryPage
from ui.pages.corrections.correcting import CorrectionPage


class Correcting(Evening):
    @property
    def game(self):
        """The simulated players enter an event wherever it is being asked for."""
        return [page for page in self.table.pages if isinstance(page, EntryPage)][-1].controller.game

    def _players(self):
        return next(one.players for one in PACKAGES if one.ui is self.table.game.game_ui)

    def enter(self, event):
        if isinstance(event, Choose):  # A past moment has no countdown.
            shown = self.game.pending.by_touch or ()
            self.tap(*(f"flip:{seat}" for seat in {*shown} ^ {*event.leavers}), "turn")
        else:
            if isinstance(event, Offer) and f"seat:{event.seat}" in self.controls():  # Nor any buttons.
                self.tap(f"seat:{event.seat}")
            super().enter(event)

    def answer(self, case, index, position):
        """Says truthfully how the entry at `index` relates to the true event at `position`."""
        meant = case.meant[index]
        if meant is None or meant < position:
            self.agree("drop")
        else:
            self.agree("insert" if meant > position else "change")
            self.enter(case.true.events[position])

    def agree(self, control):
        self.tap(control)
        if "confirm" in self.controls():
            self.tap("confirm")


def correct(table, case):
    players = NAMES[: len(case.true.state.totals)]
    table.table.launcher.show(Match(new_id(), players, case.entered))
    table.step()
    table.pick_entry(case.at + 1)
    table.answer(case, case.at, case.at)
    while (page := table.table.pages.top) is not table.table.pages.bottom:
        settled = page.settled if isinstance(page, CorrectionPage) else table.game.match.log.events
        assert settled == case.true.events[: len(settled)], "something was guessed wrongly"
        if not isinstance(page, CorrectionPage):
            table.enter(case.true.events[len(settled)])
        elif case.meant[page.asks_about] is not None and case.true.events[len(settled)] in page.readings:
            table.tap(f"reading:{page.readings.index(case.true.events[len(settled)]) + 1}")
        else:
            table.answer(case, page.asks_about, len(settled))


@pytest.mark.soak
@pytest.mark.parametrize("batch", range(4))
def test_one_slip_corrected_gives_the_true_game(tmp_path, monkeypatch, sized, batch):
    monkeypatch.setattr(Store, "open", lambda folder: Store.in_memory())  # Or every game would be backed up.
    table, count = Correcting(tmp_path, pins=False), sized(100, 5000)
    for seed in range(batch * count, (batch + 1) * count):
        case = slipped(Random(seed))
        entered = list(case.entered.events)
        try:
            correct(table, case)
            assert table.events == case.true.events[: len(table.events)]
            kept = max((meant for meant in case.meant if meant is not None), default=-1)
            assert len(table.events) > kept, "something that was entered has been lost"
        except Exception as error:
            error.add_note(f"seed {seed}, slip at {case.at}\ntrue {case.true.events}\nentered {entered}")
            raise
    table.close()
