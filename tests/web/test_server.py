"""Who gets in and how much they may send, through the real server process."""

import asyncio
import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from unittest import mock

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.flow.evening import NAMES
from ui.cli.main import main
from ui.demo.phone import SimulatedPhone, get
from ui.web import limits
from ui.web.messages import Farewell
from ui.web.session import BrowserSession
from ui.web.site import Site


@pytest.fixture
def table(served):
    return served().start_kotatsu().turn_on()


def farewell(table, phone):
    def closed():
        try:
            phone.read()
        except ConnectionClosed as error:
            return error.rcvd.code if error.rcvd else "dropped"
        return None

    return table.until(closed)


def dial(table):
    return socket.create_connection(("127.0.0.1", table.port), 30)


def head(table, *headers, path="/"):
    with dial(table) as connection:
        connection.sendall("\r\n".join([f"GET {path} HTTP/1.1", *headers, "", ""]).encode())
        return connection.makefile("rb").read().partition(b"\r\n\r\n")[0].decode()


def wrong_link(table):
    return f"{table.origin}/#{int(table.table.phones.code) ^ 1:08}"


def test_turning_phones_off_closes_the_port_and_every_connection(table):
    phone = table.simulated_phone(1)
    table.tap("menu", "phones", "off")
    assert farewell(table, phone) == "dropped"
    with pytest.raises(ConnectionRefusedError):
        dial(table)


def test_without_the_code_there_are_no_names_and_no_input(table):
    for path in Site().resources:
        assert not any(name.encode() in get(table.origin, path) for name in NAMES)
    stranger = SimulatedPhone(wrong_link(table))
    with suppress(ConnectionClosed):
        stranger.send(type="PhoneTap", number=1, control="sit1", revision=table.table.revision)
    assert farewell(table, stranger) == Farewell.WRONG_CODE
    assert (stranger.received, table.table.phones.holds) == ([], {})


def test_guessing_is_stopped_but_players_still_get_back_in(table):
    player = table.simulated_phone(1)
    answers = [farewell(table, SimulatedPhone(wrong_link(table))) for _ in range(12)]
    assert answers[:5] == [Farewell.WRONG_CODE] * 5
    assert Farewell.TOO_MANY_GUESSES in answers[5:]
    assert table.simulated_phone(secret=player.secret).shown["own"]["panels"]


def test_changing_the_code_shuts_everyone_out_and_frees_the_seats(table):
    phone, old_link = table.simulated_phone(1), table.link
    table.tap("menu", "phones", "code", "confirm")
    assert farewell(table, phone) == Farewell.WRONG_CODE
    assert farewell(table, SimulatedPhone(old_link, secret=phone.secret)) == Farewell.WRONG_CODE
    assert table.simulated_phone(secret=phone.secret).shown["own"]["panels"] == []


def test_other_web_sites_cannot_use_a_guests_browser(table):
    own = f"Host: 127.0.0.1:{table.port}"
    assert " 403 " in head(table, "Host: games.example")
    assert " 403 " in head(table, own, "Host: games.example")
    assert " 403 " in head(table)
    for origin in ("http://games.example", "null", "http://127.0.0.1"):
        url = f"ws://127.0.0.1:{table.port}/live"
        with pytest.raises(InvalidStatus, match="403"), connect(url, origin=origin, proxy=None):
            pass
    served = head(table, own)
    assert " 200 " in served and "frame-ancestors 'none'" in served and "default-src 'none'" in served


@pytest.mark.parametrize("path", ["/../site.py", "/types.d.ts", "//page.js", "/%2e%2e/hub.py"])
def test_only_the_pages_own_files_are_served(table, path):
    assert " 404 " in head(table, "Host: localhost", path=path)


def test_nonsense_and_big_messages_end_only_that_connection(table):
    player = table.simulated_phone()
    tap = {"type": "PhoneTap", "number": 1, "control": "sit1", "revision": 1}
    for message in (
        "",
        "[",
        b"\xff",
        "{}",
        json.dumps(tap | {"number": -1}),
        json.dumps(tap | {"control": 7}),
    ):
        phone = table.simulated_phone()
        phone.socket.send(message)
        assert farewell(table, phone) == Farewell.NONSENSE
    phone = table.simulated_phone()
    phone.send(**tap | {"control": "x" * limits.MESSAGE_BYTES})
    assert farewell(table, phone) in (1009, "dropped")
    table.tap_on(player, "sit1")
    assert list(table.table.phones.holds) == ["Aki"]


def test_a_flood_is_cut_off_and_never_queues_before_the_table(table):
    player, flooder = table.simulated_phone(), table.simulated_phone()
    with suppress(ConnectionClosed):
        for _ in range(2000):
            flooder.tap("nothing")
    assert len(table.server.inbox) <= 2  # One tap, and that it has gone.
    assert farewell(table, flooder) in (Farewell.TOO_FAST, "dropped")
    table.tap_on(player, "sit1")
    assert list(table.table.phones.holds) == ["Aki"]


def test_one_screen_too_many_is_told_so(table):
    phones = [table.simulated_phone() for _ in range(limits.SCREENS)]
    assert farewell(table, SimulatedPhone(table.link)) == Farewell.FULL
    again = table.simulated_phone(secret=phones[0].secret, tab=phones[0].tab)
    assert again.shown and farewell(table, phones[0]) == "dropped"


def test_sockets_past_the_limit_are_dropped_while_players_play_on(table):
    player = table.simulated_phone()
    with ExitStack() as idle:
        for _ in range(limits.SOCKETS_AN_ADDRESS):
            idle.enter_context(dial(table))
        with suppress(ConnectionError):
            assert head(table, "Host: localhost") == ""
        table.tap_on(player, "sit1")
    assert list(table.table.phones.holds) == ["Aki"]


def test_a_server_that_hangs_does_not_hold_the_table_up(table):
    phone = table.simulated_phone(1)
    os.kill(table.server.pid, signal.SIGSTOP)
    for _ in range(60):  # Far more than its socket holds.
        table.tap("offer:3")
        table.until(lambda: True)
        table.tap("undo")
        table.until(lambda: True)
    table.tap("offer:7")
    os.kill(table.server.pid, signal.SIGCONT)
    phone = table.simulated_phone(secret=phone.secret)
    assert table.game.state.on_kotatsu == 7 and phone.shown["own"]["panels"]


def test_a_server_that_dies_is_started_again(table):
    phone = table.simulated_phone(1)
    os.kill(table.server.pid, signal.SIGKILL)
    table.until(lambda: not table.server)
    table.wait(1)
    table.until(lambda: table.server)
    table.port = table.server.port
    assert table.simulated_phone(secret=phone.secret).shown["own"]["panels"]


def test_a_busy_port_is_named_and_tried_again(table):
    with ExitStack() as stack:
        table.service.close()
        stack.enter_context(socket.create_server(("127.0.0.1", table.port)))
        table.restart()
        table.tap("menu", "phones")
        table.until(lambda: any(f"Port {table.port} is in use" in text for text in table.texts()))
    table.wait(31)
    table.until(lambda: "code" in table.controls())


def test_the_command_prints_the_link_only_while_phones_are_on(table, capsys):
    command = ["phones", "--data-dir", str(table.data_dir)]
    assert (main(command), capsys.readouterr().out) == (0, f"{table.link}\n")
    left_by_a_power_cut = (table.data_dir / "phones.json").read_bytes()
    table.tap("menu", "phones", "off")
    table.until(lambda: not table.server)
    (table.data_dir / "phones.json").write_bytes(left_by_a_power_cut)
    assert main(command) == 1
    said = capsys.readouterr()
    assert said.out == "" and "Menu > Phones" in said.err and said.err.count("\n") == 1


def test_a_fault_in_a_phones_screen_leaves_the_table_playing(table, monkeypatch, caplog):
    phone = table.simulated_phone(1)
    monkeypatch.setattr("ui.web.viewers.shared_view", lambda *_: 1 / 0)
    table.tap("offer:5")
    assert farewell(table, phone) == "dropped"
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
    table.tap("undo", "offer:6")
    assert table.game.state.on_kotatsu == 6


def test_a_browser_that_stops_reading_gets_only_the_latest_screen_and_is_then_dropped(monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0.01)
    connection = mock.Mock()

    async def never(*_, **__):
        await asyncio.Future()

    async def attend():
        connection.send = mock.AsyncMock(side_effect=never)
        connection.wait_closed = never
        session = BrowserSession(connection)
        for number in range(1000):
            session.post("screen", b"%d" % number)
        await session.run(print)

    with ThreadPoolExecutor() as pool:  # Playwright may have a loop running on this thread.
        pool.submit(asyncio.run, attend()).result()
    connection.send.assert_called_once_with(b"999", text=True)
    connection.transport.abort.assert_called_once()
