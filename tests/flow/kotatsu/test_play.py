import pytest

from companion.kotatsu.events import Choose, Count, Offer, Reveal


def counting_down(table):
    """Has everyone get ready, and returns the time of the beat."""
    for place in (1, 2, 3):
        table.press(place)
    return table.view.prompt.beats[-1]


def hold(table, place, start, end):
    table.wait(start - table.clock())
    table.button(place, True)
    table.wait(end - table.clock())
    table.button(place, False)


def outputs(table):
    return table.view, table.lit(), list(table.sounds)


@pytest.fixture
def table(evening):
    table = evening().start_kotatsu()
    table.tap("offer:10")
    return table


@pytest.mark.parametrize(
    ("start", "end", "status"),
    [
        (-0.6, -0.32, "stays"),
        (-0.6, -0.28, "leaves!"),
        (-1.5, 0.5, "leaves!"),
        (0.24, 0.3, "leaves!"),
        (0.26, 0.4, "stays (late)"),
    ],
)
def test_a_button_that_is_down_around_the_beat_leaves(table, start, end, status):
    table.tap("menu", "settings", "window:usual", "back", "back")
    beat = counting_down(table)
    hold(table, 2, beat + start, beat + end)
    table.wait(beat + 0.59 - table.clock())
    assert len(table.events) == 1
    table.wait(0.02)
    assert table.after("Ben", 2) == ["0", status]
    assert table.events[-1] == Choose((2,) if status == "leaves!" else ())


def test_screen_lamps_and_sound_react_to_no_button_before_the_reveal(table):
    def run(pressing):
        table.sounds.clear()
        beat, seen = counting_down(table), []
        while table.clock() < beat + 0.5:
            table.button(2, pressing and len(seen) % 2 == 0)
            table.wait(0.13)
            view, lit, sounds = outputs(table)
            seen.append((view._replace(prompt=view.prompt._replace(beats=())), lit, sounds))
        table.button(2, False)
        table.wait(1)
        table.tap("again")
        return seen

    assert run(pressing=True) == run(pressing=False)


def test_pins_are_judged_by_their_timestamps_however_long_the_screen_stalls(table):
    table.tap("menu", "settings", "window:usual", "back", "back")
    beat = counting_down(table)
    for place, at in ((1, -0.1), (3, 0.4)):
        for down in (True, False):
            table.clock.now = beat + at + (0 if down else 0.1)
            table.button(place, down)
    table.clock.now = beat + 2
    table.step()
    assert table.events[-1] == Choose((1,))
    assert table.after("Chie", 2) == ["0", "stays (late)"]


def test_a_stall_at_the_beat_restarts_a_keyboard_countdown(evening):
    table = evening(pins=False).start_kotatsu()
    table.tap("offer:10")
    table.tap("menu", "settings", "window:usual", "back", "back")
    assert "press key 2" in table.texts()
    beat = counting_down(table)
    table.wait(beat - 0.1 - table.clock())
    table.clock.now += 0.5
    table.step()
    assert table.view.prompt.beats[-1] > beat + 2
    assert "The screen stalled, so once more" in table.texts()


@pytest.mark.parametrize("way_out", [["undo"], ["menu", "back"]])
def test_undo_or_the_menu_cancels_a_countdown(table, way_out):
    counting_down(table)
    table.tap(*way_out)
    table.wait(10)
    assert (table.title, table.events) == ("Talk it over. Press your button when ready", [Offer(1, 10)])


def test_children_can_be_given_longer(table):
    table.tap("menu", "settings", "countdown:plus", "window:gentle", "back", "back")
    beat = counting_down(table)
    assert len(table.view.prompt.beats) == 5
    hold(table, 1, beat + 0.7, beat + 0.8)
    table.wait(1)
    assert table.events[-1] == Choose((1,))


def test_a_stuck_button_is_named_and_does_not_stop_the_game(table):
    table.button(3, True)
    table.wait(6)
    assert table.after("Chie", 2)[1] == "button stuck?"
    table.tap("touch", "flip:2", "turn", "tile:7")
    assert table.game.state.totals == (1, 7, 1)


def test_the_table_can_flip_a_seat_until_the_tile_is_turned(table):
    counting_down(table)
    table.wait(5)
    table.tap("flip:3")
    assert table.events == [Offer(1, 10), Choose((3,))]
    table.tap("turn")
    assert "flip:3" not in table.controls()


def test_switches_count_down_from_a_tap_and_a_piece_pulled_out_leaves(evening):
    table = evening(switches=True).start_kotatsu()
    for place in (1, 2, 3):
        table.button(place, False)
    table.tap("offer:10", "count")
    table.wait(table.view.prompt.beats[-1] - table.clock())
    table.button(2, True)
    table.wait(1.1)
    assert table.events[-1] == Choose((2,))


class TestTwoButtons:
    @pytest.fixture
    def table(self, evening):
        table = evening(per_seat=2).start_kotatsu()
        table.tap("offer:10")
        return table

    def test_stay_and_leave_look_and_sound_the_same(self, table):
        def after(*, stay):
            table.sounds.clear()
            table.press(2, stay=stay)
            seen = outputs(table)
            table.tap("undo")
            return seen

        staying = after(stay=True)
        assert staying == after(stay=False)
        assert staying[1:] == ({2}, ["accept"])

    def test_a_choice_can_change_until_the_last_has_chosen(self, table):
        for place, stay in ((1, True), (2, True), (1, False), (3, True), (2, False)):
            table.press(place, stay=stay)
        table.wait(1)
        assert table.events[-1] == Choose((1,))

    def test_the_table_can_choose_on_the_beat_instead(self, table):
        table.tap("menu", "settings", "on_the_beat:true", "back", "back")
        assert counting_down(table) > table.clock()


def test_the_offer_that_ends_the_game_is_marked_before_and_after(evening):
    table = evening().start_kotatsu(supply=12)
    assert "last round" in table.texts()
    table.tap("offer:12")
    assert "The supply is empty: this is the last round! Aki leads" in table.texts()


def test_it_says_to_reshuffle_after_sixteen_tiles(evening):
    table = evening().start_kotatsu()
    for _ in range(16):
        table.tap(*(["next"] if table.events else []), "offer:1", "touch", "turn", "tile:7")
    assert "All 16 tiles are used: shuffle them again" in table.texts()
    table.tap("next")
    assert table.view.prompt.body.stock.tiles == ()


def test_the_oranges_can_be_set_to_what_is_on_the_table(table):
    table.tap("touch", "turn", "tile:3", "menu", "count", "count:2:plus", "count:0")
    table.type_number(31)
    table.tap("ok", "seat:3", "offer:2")
    assert table.events[2:] == [Reveal(3), Count(31, 1, (4, 3, 3)), Offer(3, 2)]


def test_any_three_of_the_five_places_can_be_taken_by_pressing_their_buttons(evening):
    table = evening()
    table.tap("kotatsu")
    for place in (5, 1, 3):
        table.press(place)
    assert table.lit() == {1, 3, 5}
    table.tap("next")
    table.type_number(20)
    table.tap("carry", "start")
    table.play_through([Offer(2, 5), Choose((3,))])
    assert (table.events, table.lit()) == ([Offer(2, 5), Choose((3,))], {5})
