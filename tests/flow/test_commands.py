"""Which taps count: by the time at which they come, or by the revision that they were meant for."""

import subprocess
import sys
from functools import partial

import pytest

from companion.kotatsu.events import Offer
from tests.companion.games import ROOT
from ui.flow.commands import Tap
from ui.flow.toolkit.controls import Controls
from ui.i18n import speaking


def test_a_control_ignores_taps_for_300_ms_after_its_meaning_changes(evening):
    table = evening()
    table.tap("language")
    table.wait(0.29)
    assert not table.table.handle(Tap("language")).counted
    table.wait(0.02)
    assert table.table.handle(Tap("language")).counted


def test_the_same_label_on_another_page_is_another_meaning(evening):
    table = evening()
    table.tap("menu", "settings")
    assert not table.table.handle(Tap("back")).counted


def test_a_letter_key_takes_a_tap_at_once_though_its_case_has_changed(evening):
    table = evening()
    table.tap("pancake", "new")
    table.double_tap("key:a", gap=0)
    assert table.view.prompt.body.typed == "Aa"


@pytest.mark.parametrize("gap", [0.1, 0.35, 0.7])
def test_a_second_tap_on_next_offers_no_oranges(evening, gap):
    table = evening().start_kotatsu()
    table.tap("offer:3", "touch", "turn", "tile:1")
    table.double_tap("next", gap)
    assert len(table.events) == 3


def test_a_key_elsewhere_counts_as_soon_as_it_has_been_seen(evening):
    table = evening().start_kotatsu()
    table.tap("offer:3", "touch", "turn", "tile:1", "next")
    table.wait(0.31)
    table.touch(*table.position("offer:2"))
    assert table.events[-1] == Offer(2, 2)


@pytest.mark.parametrize("gap", [0, 0.12, 0.5])
def test_a_second_tap_on_a_dimmed_screen_enters_no_card(evening, gap):
    table = evening().start_pancake()
    table.wait(3601)
    table.double_tap("card:red:1", gap)
    assert (table.view.dimmed, table.events) == (False, [])


def test_help_leaves_the_controls_beneath_it_unarmed(evening):
    table = evening().start_kotatsu()
    table.tap("help")
    table.wait(1)
    assert not table.table.handle(Tap("offer:3")).counted
    assert table.events == []


def test_building_a_view_changes_nothing(evening):
    table = evening().start_kotatsu()
    table.wait(1)
    revision = table.table.revision
    with speaking("ja"):
        assert table.table.view(Controls()) != table.view
    assert (table.table.view(Controls()), table.table.revision) == (table.view, revision)
    assert table.table.handle(Tap("offer:3")).counted


def test_the_flow_and_the_layouts_load_without_kivy():
    script = "import sys, tests.flow.evening; print('kivy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "False\n"


class TestASeatsOwnScreen:
    @pytest.fixture
    def table(self, evening):
        table = evening().start_kotatsu()

        def screen(seat, controls):
            offer = partial(table.game.enter, Offer(seat, 4))
            controls.add("offer", offer, about=len(table.events))

        for seat in (1, 2):
            table.table.present_to(seat, partial(screen, seat))
        return table

    def test_a_tap_acts_for_its_seat_and_only_once(self, table):
        tap = Tap("offer", viewer=2, revision=table.table.revision)
        assert [table.table.handle(tap).counted for _ in range(2)] == [True, False]
        assert table.events == [Offer(2, 4)]

    def test_a_tap_outlasts_changes_that_leave_its_meaning_alone(self, table):
        tap = Tap("offer", viewer=2, revision=table.table.revision)
        table.tap("menu")
        assert table.table.handle(tap).counted

    def test_it_reaches_none_of_the_tables_controls(self, table):
        table.wait(1)
        assert not table.table.handle(Tap("menu", viewer=1, revision=table.table.revision)).counted

    def test_a_revision_that_has_not_been_yet_is_ignored(self, table):
        assert not table.table.handle(Tap("offer", viewer=1, revision=table.table.revision + 9)).counted

    def test_a_refusal_goes_to_that_seat_alone(self, table):
        table.tap("offer:1")
        table.table.handle(Tap("offer", viewer=2, revision=0))
        outcome = table.table.handle(Tap("offer", viewer=2, revision=table.table.revision))
        table.step()
        assert (outcome.refusal(), table.view.prompt.alert) == ("The choices to stay or leave come next", "")
