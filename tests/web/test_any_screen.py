"""Guests' own devices: old, wide, narrow, or quick to fall asleep."""

from tests.web.browser import SMALL_PHONE, TABLET, TV

ALIKE = ("Alexandria", "Alexander", "Christabella", "Maximilian", "たかはしゆうと")
PLAYING = "!document.querySelector('video').paused"


def test_a_phone_whose_websocket_never_opens_plays(served, browsers):
    table = served().start_kotatsu().turn_on()
    browsers.open(table, "Aki", script="window.WebSocket = window.EventSource = undefined;").tap("5")
    assert table.game.state.on_kotatsu == 5


def test_a_browser_that_cannot_run_the_page_is_told_why(served, browsers):
    table = served().turn_on()
    phone = browsers.open(table)
    assert "too old" not in phone.page.content()
    phone.page.route("**/page.js", lambda route: route.abort())
    phone.page.reload()
    phone.sees("this browser is too old")
    assert "ブラウザーが古い" in phone.text


def test_a_seated_phone_and_the_tv_play_the_video_that_keeps_them_awake(served, browsers):
    table = served().start_kotatsu().turn_on()
    aki, watcher, tv = browsers.open(table, "Aki"), browsers.open(table), browsers.open(table, size=TV)
    assert [screen.page.evaluate(PLAYING) for screen in (aki, watcher, tv)] == [True, False, True]
    video = tv.page.locator("video")
    table.until(lambda: video.evaluate("(video) => video.currentTime > 0"))
    video.evaluate("(video) => { video.currentTime = 4; }")
    table.until(lambda: video.evaluate("(video) => video.currentTime < 3 && !video.paused"))
    aki.unfold("Seats")
    aki.tap("Give up Aki's seat")
    assert not aki.page.evaluate(PLAYING)


def test_names_that_begin_alike_are_shown_whole(served, browsers):
    table = served().start_kotatsu(ALIKE).turn_on()
    screens = [browsers.open(table, size=size) for size in (SMALL_PHONE, TV)]
    table.tap("offer:5")
    table.tap("count")
    table.wait(8)
    table.tap("tile:3")
    for screen in screens:
        screen.unfold("Score sheet")
        screen.look("alike")
        assert screen.faults() == []


def test_a_tablet_held_sideways_shows_the_way_to_sit_down(served, browsers):
    table = served().start_pancake(ALIKE, hand=7).turn_on()
    tablet = browsers.open(table, size=TABLET)
    tablet.look("tablet")
    boxes = [tablet.button(name).bounding_box() for name in ALIKE]
    assert max(box["y"] + box["height"] for box in boxes) <= TABLET[1] and tablet.faults() == []
    tablet.sit("Alexander")
    tablet.look("tablet-seated")
    assert list(table.table.phones.holds) == ["Alexander"]
