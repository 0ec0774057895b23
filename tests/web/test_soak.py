"""Random taps on a bad network. Nothing counts twice or in the wrong place, and every screen ends up true."""

from contextlib import suppress
from random import Random

import pytest

from companion.pancake.events import Tally
from companion.pancake.state import Pancake
from companion.pancake.view import public_view
from companion.store import reader
from tests.flow.evening import NAMES
from tests.gallery.pad import start
from tests.web.browser import TV
from tests.web.screens import Screens, any_control
from ui.web.messages import Gone

pytestmark = pytest.mark.soak
GAMES = {
    "pancake": lambda table: table.start_pancake(NAMES[:3], hand=6, rounds=2),
    "points": lambda table: table.start_pancake(NAMES[:3], rounds=2, way="light"),
    "kotatsu": lambda table: table.start_kotatsu(NAMES[:3], supply=60),
    "pad": lambda table: start(table, NAMES[:3], rounds=4),
}
# Now and then a tap is sent again, late.
STUTTER = """
    const send = window.fetch;
    let state = %d;
    const random = () => (state = (state * 48271) %% 2147483647) / 2147483647;
    window.fetch = (path, options) => {
        if (path === "request" && random() < 0.3) {
            setTimeout(() => send(path, options).catch(() => {}), random() * 400);
        }
        return send(path, options);
    };
"""


def stored_totals(table):
    match = reader.load(table.data_dir, table.game.match.id)
    assert match.log.events == table.events
    state, totals = match.log.state, match.log.state.totals
    if isinstance(state, Pancake) and table.game.controller.follows_cards():
        totals = map(sum, zip(totals, public_view(state).scores, strict=True))
    return dict(zip(match.players, totals, strict=True))


def moment(table):
    state = table.game.state
    return table.game.match.id, len(state.rounds), getattr(getattr(state, "round", None), "tricks", 0)


def meddle(table, random):
    """At the table's own screen. Whatever question that opens is closed again."""
    wanted = (
        "rematch" if table.game.over else random.choice(["undo", "undo", "redo", "next", "next", "moved"])
    )
    if wanted in table.controls():
        with suppress(LookupError):  # A phone's late tap can take it away while the finger is on its way.
            table.tap(wanted)


@pytest.mark.parametrize("game", GAMES)
def test_late_lost_and_repeated_taps(evening, sized, game):
    table, random = GAMES[game](evening()), Random(game)
    screens = Screens(table)
    phones, tv = screens.one_each(), screens.join()
    on_the_way, delivered, entered = {phone: [] for phone in phones}, [], 0
    for _ in range(sized(500, 10_000)):
        phone, luck = random.choice(phones), random.random()
        seat, before = phones.index(phone) + 1, table.events[:]
        if luck < 0.4 and len(on_the_way[phone]) < 3:
            on_the_way[phone].append((phone.touch(any_control(phone, random)), moment(table)))
        elif luck < 0.8 and on_the_way[phone]:
            (tap, then), now = on_the_way[phone].pop(0), moment(table)
            phone.deliver(tap)
            delivered.append((phone, tap))
            is_own = len(table.events) > len(before) and not isinstance(table.events[-1], Tally)
            if is_own and not tap.request.control.startswith("change"):
                entered += 1
                assert getattr(table.events[len(before)], "seat", seat) == seat
                assert then[:2] == now[:2] and now[2] - then[2] in (0, 1)
        elif luck < 0.86 and delivered:
            sender, tap = random.choice(delivered[-20:])
            pending, own = table.game.pending, sender.shown["own"]["panels"]
            sender.deliver(tap)
            assert (table.events, table.game.pending, sender.shown["own"]["panels"]) == (before, pending, own)
        elif luck < 0.88:
            on_the_way[phone].clear()
            phone.deliver(Gone(phone.id))
            phone.connect()
        elif luck < 0.882:
            screens.restart()
        elif luck < 0.93:
            meddle(table, random)
        else:
            table.wait(1)
        table.table.pages.back_to_bottom()
        screens.update()
    assert entered > 2
    for screen in (*phones, tv):
        assert screen.shown["shared"] == screens.join().shown["shared"]
        assert {one["name"]: one["total"] for one in screen.overview["players"]} == stored_totals(table)


@pytest.mark.parametrize("game", ["pancake", "kotatsu", "pad"])
def test_browsers_on_a_bad_network_end_up_equal_to_the_stored_game(served, browsers, wifi, sized, game):
    table, random = GAMES[game](served()).turn_on(), Random(game)
    network, phones = wifi(table), []
    for seat, name in enumerate(NAMES[:3], 1):
        phones.append(phone := browsers.open(table, link=network.link, script=STUTTER % seat))
        phone.sit(name)
    tv, lag = browsers.open(table, size=TV, link=network.link), Random(0)
    network.delay = lambda: lag.choice([0, 0, 0, lag.random() * 0.2])
    most_events = 0
    for step in range(2000):
        most_events = max(most_events, len(table.events))
        if step >= sized(30, 800) and most_events:  # On a slow machine, the first entry can take longer.
            break
        phone, luck = random.choice(phones), random.random()
        if luck < 0.85:
            phone.page.evaluate(
                """(luck) => {
                    const all = [...document.querySelectorAll(".panel button:enabled")];
                    const buttons = all.filter((one) => one.checkVisibility());
                    window.skipped += 2000;
                    buttons[Math.floor(luck * buttons.length)]?.click();
                    if (luck > 0.5) document.querySelector(".number .primary")?.click();
                }""",
                random.random(),
            )
        elif luck < 0.87:
            network.cut()
        elif luck < 0.88:
            random.choice([network.lose, network.lose_answers])()
            network.restore()
        elif luck < 0.885:
            table.restart()
        else:
            meddle(table, random)
        table.table.pages.back_to_bottom()
        table.wait(0.3)
        phone.table.until(lambda phone=phone: phone.state == "online")
    for screen in (*phones, tv):
        screen.settle()
    table.wait(2)
    newcomer = browsers.open(table, size=TV)
    for screen in (*phones, tv):
        table.until(
            lambda one=screen: one.overview == newcomer.overview and one.totals == stored_totals(table)
        )
    assert list(table.table.phones.holds) == list(NAMES[:3]) and most_events
