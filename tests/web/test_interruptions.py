"""A phone comes back by itself. Its clock is stopped, so "two seconds" is counted in the page's own time."""

import pytest

from companion.kotatsu.events import Offer
from tests.gallery.pad import start
from tests.web.browser import TV

OFFLINE = "Not connected to the table"


@pytest.fixture
def table(served):
    return served().start_kotatsu().turn_on()


@pytest.fixture
def network(table, wifi):
    return wifi(table)


@pytest.fixture
def aki(table, browsers, network):
    phone = browsers.open(table, link=network.link, stopped_clock=True)
    phone.settle()
    phone.sit("Aki")
    return phone


def lose(network, phone):
    network.lose()
    phone.page.wait_for_timeout(300)  # A heartbeat may be on its way.


def is_back_in_two_seconds(phone):
    phone.page.clock.run_for(2000)
    phone.settle()
    return OFFLINE not in phone.text and "Aki" in phone.texts(".panel h2")[0]


def test_a_reload_keeps_the_seat_even_without_the_link(table, aki, network):
    aki.page.reload()
    aki.sees("Aki, put out oranges")
    aki.page.goto(network.link.partition("#")[0] + "?again")
    aki.sees("Aki, put out oranges")


def test_lost_wifi_is_said_and_takes_no_taps_until_it_is_back(table, aki, network):
    lose(network, aki)
    aki.page.clock.run_for(2000)
    assert OFFLINE in aki.text and not aki.button("5").is_enabled()
    table.tap("offer:9")
    for _ in range(20):
        aki.page.clock.run_for(500)
    network.restore()
    assert is_back_in_two_seconds(aki)
    assert "9 oranges on the kotatsu" in aki.text


def test_an_unlocked_phone_does_not_wait_for_a_timer(table, aki, network):
    lose(network, aki)
    network.restore()
    table.tap("offer:4")
    aki.page.clock.set_system_time(aki.page.evaluate("Date.now() / 1000") + 600)
    aki.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    aki.sees("4 oranges on the kotatsu")
    assert aki.state == "online" and "Aki, choose in secret" in aki.text


def test_a_restart_of_the_pi_keeps_the_code_and_the_seat(table, aki):
    aki.tap("6")
    table.restart()
    table.until(lambda: OFFLINE in aki.text and table.server)
    table.simulated_phone()
    assert is_back_in_two_seconds(aki)
    aki.tap("Leave")
    assert table.game.controller.capture.locked_in == {1}


def test_a_tap_that_was_lost_is_sent_again(table, aki, network):
    lose(network, aki)
    aki.tap("5", wait=False)
    network.restore()
    assert is_back_in_two_seconds(aki)
    assert table.events == [Offer(1, 5)]


def test_a_tap_whose_answer_was_lost_does_not_count_again(table, aki, network):
    network.lose_answers()
    aki.tap("5", wait=False)
    table.until(lambda: table.events)
    table.tap("undo")
    assert is_back_in_two_seconds(aki)
    assert table.events == []


def test_a_tap_that_the_table_overtook_does_not_count_and_says_so(table, aki, network):
    lose(network, aki)
    aki.tap("5", wait=False)
    table.tap("offer:8")
    network.restore()
    assert is_back_in_two_seconds(aki)
    assert table.events == [Offer(1, 8)] and "an offer of 8 was entered meanwhile" in aki.text


def test_a_tap_from_long_ago_or_from_before_a_restart_is_given_up(table, aki, network):
    for interruption in (lambda: aki.page.clock.run_for(11_000), table.restart):
        lose(network, aki)
        aki.tap("5", wait=False)
        interruption()
        table.until(lambda: table.server)
        network.restore()
        assert is_back_in_two_seconds(aki)
        assert table.events == [] and "Check" in aki.texts(".remark")[0]


def test_the_rest_of_a_number_is_given_up_with_its_first_digit(served, browsers, wifi):
    network = wifi(table := start(served(), ("Aki", "Ben")).turn_on())
    aki = browsers.open(table, link=network.link, stopped_clock=True)
    aki.settle()
    aki.sit("Aki")
    lose(network, aki)
    aki.tap("1", wait=False)
    aki.page.clock.run_for(600)
    aki.tap("3", "OK", wait=False)
    aki.page.clock.run_for(9500)
    network.restore()
    aki.page.evaluate("window.dispatchEvent(new Event('online'))")
    aki.sees("did not reach the table")
    aki.settle()
    assert table.events == [] and not table.game.pending.drafts


def test_a_change_of_mind_that_was_given_up_says_so_and_is_asked_for_again(table, aki, network):
    aki.tap("5", "Stay", "Change my mind")
    lose(network, aki)
    aki.tap("Leave", wait=False)
    aki.page.clock.run_for(11_000)
    network.restore()
    assert is_back_in_two_seconds(aki)
    assert "did not reach the table" in aki.text and "You have chosen" not in aki.text
    aki.tap("Leave")
    assert "did not reach the table" not in aki.text and "You have chosen" in aki.text


def test_a_tap_that_counted_long_ago_is_not_called_lost(table, aki, network):
    network.lose_answers()
    aki.tap("5", wait=False)
    network.is_lost = True
    table.until(lambda: table.events)
    aki.page.clock.run_for(11_000)
    network.restore()
    assert is_back_in_two_seconds(aki)
    assert table.events == [Offer(1, 5)] and aki.texts(".remark") == [""]


def test_a_finger_already_on_its_way_does_not_choose_in_the_next_try(table, aki):
    aki.tap("5")
    aki.page.clock.run_for(400)
    table.press(2)
    table.tap("undo")
    aki.is_up_to_date()
    aki.button("Leave").click()
    aki.sees("did not count")
    assert table.game.controller.capture.locked_in == frozenset()


def test_a_tv_types_the_code_and_asks_again_when_it_is_changed(table, browsers):
    tv = browsers.open(table, size=TV, link=table.origin)

    code, keys = table.table.phones.code, tv.page.keyboard
    tv.sees("Join the table")
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "Enter", "7", "3", "Backspace"):
        keys.press(key)
    assert tv.texts("output") == ["57·· ····"] and tv.faults() == []
    tv.look("code")
    keys.type(f"{(int(code[2:]) ^ 1):06}")
    tv.sees("not the table's code")
    for digit in code:
        tv.tap(digit, wait=False)
    tv.sees("Chie")
    table.tap("menu", "phones", "code", "confirm")
    tv.sees("not the table's code")
    assert "Chie" not in tv.page.content()
    tv.page.goto(table.link)  # Scanning the new code changes only what follows the #.
    tv.sees("Chie")


def test_the_table_can_release_a_seat(table, aki, browsers):
    other = browsers.open(table)
    assert other.button("Aki taken").is_visible()
    table.tap("menu", "phones")
    assert table.texts().count("joined · tap to release") == 1 and "2 screens connected" in table.texts()
    table.tap("seat:1", "back", "back")
    aki.sees("Tap your name")
    other.sit("Aki")
    other.sees("Aki, put out oranges")


def test_the_notice_of_a_lost_connection_is_accessible(table, browsers, network):
    phone = browsers.open(table, link=network.link)
    phone.sit("Aki")
    network.lose()
    table.until(lambda: OFFLINE in phone.page.get_by_role("alert").first.inner_text())
    phone.look("offline")
    assert phone.faults() == []


def test_a_page_from_before_an_upgrade_loads_itself_again(table, browsers):
    phone = browsers.open(table, "Aki")
    phone.page.route(
        "**/settings.js",
        lambda route: route.fulfill(
            body=route.fetch().text().replace('"version": "', '"version": "old'),
            content_type="text/javascript",
        ),
        times=1,
    )
    phone.page.reload()
    table.until(
        lambda: phone.page.wait_for_timeout(20) or sum("settings.js" in url for url in phone.requests) == 3
    )
    phone.sees("Aki, put out oranges")


def test_a_phone_at_a_new_address_gets_its_seat_back(table, aki):
    aki.page.goto(table.link)  # Another origin, and so other storage.
    aki.sees("away · tap if this is you")
    aki.tap("Aki away · tap if this is you")
    aki.sees("Now tap the tick")
    aki.look("seat-back")
    table.tap("seats-back")
    aki.tap("5")
    assert table.events == [Offer(1, 5)]
