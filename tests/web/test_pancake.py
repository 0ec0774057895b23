"""A whole game of Pancake in Chromium, beside the real window."""

from itertools import cycle

from pytest import approx

from companion.pancake.events import Give, Last, Open, Play, Skip, Take, Uncover
from tests.flow.evening import example
from tests.flow.tags import learn_card
from tests.gallery.stops import LONG_NAMES
from tests.web.browser import SMALL_PHONE, TV
from ui.games.pancake.deck import remember_two_alike
from ui.games.pancake.overview import overview


def enter(phone, event):
    """As that seat's player would, on a phone that may hold a second seat."""

    def tap(control, *, if_asked=False):
        key = phone.page.locator(f'[data-tap="{control}"]:visible')
        if not if_asked or key.count():
            phone.press(key)

    seat = event.seat
    match event:
        case Open() | Play() | Uncover() | Last():
            panel = phone.page.locator(".panel", has_text=phone.table.game.name(seat))
            if phone.page.locator(".panel").count() == 2:
                phone.press(panel.get_by_role("button", name=event.card.colour, exact=True))
            tap(f"card{seat}:{event.card.colour}:{event.card.value}")
            tap(f"overrule{seat}", if_asked=True)
            tap(f"another{seat}", if_asked=True)
            tap(
                f"onto{seat}:{seat}:{event.tower}" if isinstance(event, Last) else f"lead{seat}",
                if_asked=True,
            )
        case Take() | Give():
            entered = len(phone.table.events)
            tap(f"tower{seat}:{event.giver}:{event.source}")
            if len(phone.table.events) == entered:
                tap(f"tower{seat}:{event.receiver}:{event.target}")
        case Skip():
            tap(f"skip{seat}")


def test_three_seats_on_two_phones_play_a_game_with_the_table_untouched(served, browsers):
    match, result = example("pancake-short")
    rules = match.log.states[0].rules
    table = served().start_pancake(match.players, hand=rules.hand, rounds=rules.rounds).turn_on()
    alone, shared = browsers.open(table, match.players[0]), browsers.open(table, *match.players[1:])
    tv = browsers.open(table, size=TV)
    for number, event in enumerate(match.log.events, 1):
        if len(table.events) < number:
            enter(alone if event.seat == 1 else shared, event)
        if len(table.game.state.round.trick) == 2 and isinstance(event, Play):
            for screen in (alone, shared, tv):
                screen.is_up_to_date()
                screen.look(f"pancake-trick-{'shared' if screen is shared else 'own'}")
    assert table.events == match.log.events
    table.tap("next")
    for screen in (alone, shared, tv):
        screen.sees("Save as a picture")
        assert screen.totals == dict(zip(match.players, result["totals"], strict=True))

    table.tap("undo", "undo")
    for screen in (alone, shared, tv):
        screen.sees("Everyone lays their last card")
        assert screen.totals == {one.name: one.total for one in overview(table.game.controller).players}


def test_a_mixed_table_plays_a_game(served, browsers, reader):
    """Phones, the touchscreen and the reader take turns, and some cards are also entered a second time."""
    match, result = example("pancake-short")
    rules = match.log.states[0].rules
    table = served(reader_port=reader.port).start_pancake(match.players, hand=rules.hand, rounds=rules.rounds)
    remember_two_alike(table.table.preferences, True)
    table.turn_on()
    alone, shared = browsers.open(table, match.players[0]), browsers.open(table, *match.players[1:])
    tv, sources = browsers.open(table, size=TV), cycle(("phone", "reader", "touch", "phone and reader"))
    for number, event in enumerate(match.log.events, 1):
        if len(table.events) >= number:
            continue
        table.wait(60)
        source = next(sources)
        if source.startswith("phone"):
            enter(alone if event.seat == 1 else shared, event)
        if source.endswith("reader") and isinstance(event, Open | Play | Uncover):
            if len(table.events) < number and f"seat:{event.seat}" in table.controls():
                table.press(event.seat) if isinstance(event, Play) else table.tap(f"seat:{event.seat}")
            learn_card(table.tags, uid := f"04A1B2{number:02X}", event.card)
            table.lay(reader, uid)
            if "same" in table.controls():
                table.tap("same" if source.startswith("phone") else "another")
        elif not source.startswith("phone"):
            table.enter(event)
        if "same" in table.controls():  # A card that had to wait is asked about at its turn.
            table.tap("same")
        assert len(table.events) >= number and table.events == match.log.events[: len(table.events)], source
    for screen in (alone, shared, tv):
        screen.sees("Save as a picture")
        assert screen.totals == dict(zip(match.players, result["totals"], strict=True))


def test_every_screen_is_accessible_with_five_long_names(served, browsers):
    names = LONG_NAMES[:5]
    table = served().start_pancake(names, hand=7, rounds=2).turn_on()
    small, tv = browsers.open(table, size=SMALL_PHONE), browsers.open(table, size=TV)
    phone = browsers.open(table, names[2], locale="ja")

    def look(name, text):
        small.sees(text)
        for screen in (small, phone, tv):
            screen.is_up_to_date()
            screen.look(f"pancake-{name}")
            assert screen.faults() == [], name

    look("seats", "Tap your name")
    small.sit(names[1])
    table.cards(
        "red 1", "blue 10", "green 3", "yellow 4", "red 5", "red 6", "red 10", "red 2", "red 3", "blue 7"
    )
    table.cards("green 8", "green 1", "green 2", "green 3", "blue 4")
    look("lead", "wins the trick")
    table.cards("blue 9", "blue 3", "red 4", "red 5", "blue 10", "yellow 5")
    small.tap("blue", "blue 5")
    look("chance", "Pancake chance")
    small.press(small.page.locator('[data-tap="tower2:2:2"]'))
    phone.press(phone.page.locator('[data-tap="card3:red:7"]'))
    look("move", "Pancake chance")
    table.tap("skip", "menu", "tally")
    small.tap("10", "3")
    look("tally", "on top of each tower")
    table.wait(6)
    for seat in table.game.seats:
        table.tap(f"seat:{seat}", *(f"value:{top}" for top in ((seat, 10) if seat < 5 else (1,))))
    table.tap("finish", *(["overrule"] if "at most" in table.view.prompt.alert else []))
    small.unfold("Score sheet")
    small.unfold("How to play")
    look("scores", "Round 1")
    small.page.evaluate("document.documentElement.style.fontSize = '200%'")
    small.look("pancake-large-text")
    assert small.faults() == []


def test_the_keys_stay_put_while_others_enter_their_cards(served, browsers):
    match, _result = example("pancake-short")
    table = served().start_pancake(match.players, hand=match.log.state.rules.hand).turn_on()
    phone = browsers.open(table, match.players[2])
    table.play_through(match.log.events)

    def place_of_the_keys():
        phone.is_up_to_date()
        return phone.button("red 1").bounding_box()

    on_the_scores = place_of_the_keys()
    table.tap("next")
    table.cards("red 1", "red 2")
    assert place_of_the_keys() == approx(on_the_scores, abs=1)
    table.cards("red 3")
    before_the_lead = place_of_the_keys()
    table.tap("seat:1")
    table.cards("blue 1", "blue 2")
    assert place_of_the_keys() == approx(before_the_lead, abs=1)
