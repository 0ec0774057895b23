"""A fault in what one phone is sent costs only that, and the table says when all phones are down."""

import os
import signal
import subprocess

import pytest

from companion.kotatsu.events import Offer
from ui.flow.toolkit.blocks import SeatPanel
from ui.web import own_view

DOWN, BACK = "Phones down", "Phones are back"


class Unsendable(str):
    pass


def fail(*_arguments):
    raise ZeroDivisionError


@pytest.fixture
def table(served):
    return served().start_kotatsu().turn_on()


@pytest.mark.parametrize("fault", [fail, lambda: SeatPanel(Unsendable("Ben"))], ids=["building", "encoding"])
def test_a_fault_in_one_phones_view_is_that_phones_alone(table, browsers, survived, monkeypatch, fault):
    aki, ben, server = table.simulated_phone(1), browsers.open(table, "Ben"), table.server
    panel = own_view._panel
    with monkeypatch.context() as patch:
        patch.setattr(own_view, "_panel", lambda *asked: fault() if asked[1] == 2 else panel(*asked))
        table.tap_on(aki, "offer1:5")
        table.tap_on(aki, "choice1:1")
        ben.sees("Something went wrong. Use the table's screen for now")
        ben.sees("5 oranges on the kotatsu")
    assert (table.events, len(survived), table.server) == ([Offer(1, 5)], 1, server)
    table.tap("help")
    ben.sees("Ben, choose in secret")


def test_a_fault_in_the_shared_view_leaves_each_phone_its_own_keys(table, survived, monkeypatch):
    monkeypatch.setattr("ui.web.viewers.shared_view", fail)
    aki = table.simulated_phone(1)
    table.tap_on(aki, "offer1:5")
    assert aki.shown["shared"]["overview"]["title"] == "This screen went wrong"
    assert (table.events, survived) == ([Offer(1, 5)], [ZeroDivisionError])


def test_a_phones_tap_that_fails_is_told_so_and_the_table_keeps_its_page(table, survived, monkeypatch):
    aki = table.simulated_phone(1)
    table.tap("help")
    title = table.title
    monkeypatch.setattr(table.game, "record", fail)
    table.tap_on(aki, "offer1:5")
    assert aki.shown["own"]["refusal"] == "Something went wrong. Check whether that counted"
    assert (table.title, table.view.prompt.alert, survived) == (title, "", [ZeroDivisionError])


def test_in_any_other_test_a_fault_in_a_view_is_not_survived(table, monkeypatch):
    monkeypatch.setattr("ui.web.viewers.shared_view", fail)
    with pytest.raises(ZeroDivisionError):
        table.simulated_phone()


def test_the_table_shows_that_phones_are_down_until_a_new_server_answers(table):
    table.simulated_phone(1)
    assert not {DOWN, BACK} & set(table.texts())
    os.kill(table.server.pid, signal.SIGKILL)
    table.until(lambda: DOWN in table.texts())
    table.wait(1)
    table.until(lambda: table.server)
    assert DOWN in table.texts()
    table.until(lambda: BACK in table.texts())
    table.wait(60)
    assert BACK in table.texts() and DOWN not in table.texts()
    table.tap("offer:5")
    assert BACK not in table.texts()


HANGING_SERVER = """
import asyncio, sys, threading
from ui.web import server
server.HUNG_SECONDS = 0.1
server.listen = lambda *_arguments: asyncio.get_running_loop().call_soon(threading.Event().wait)
server.main(*sys.argv[1:])
"""


def test_a_server_that_hangs_logs_where_and_ends_so_that_it_is_replaced(table, monkeypatch, capfd):
    def start_hanging(words, start=subprocess.Popen, **options):
        return start([words[0], "-c", HANGING_SERVER, *words[3:]], **options)

    os.kill(table.server.pid, signal.SIGKILL)
    table.until(lambda: not table.server)
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "Popen", start_hanging)
        table.wait(1)
        hanging = table.until(lambda: table.server)
    table.until(lambda: hanging.ended and DOWN in table.texts())
    assert "most recent call first" in capfd.readouterr().err
    table.wait(2)
    table.until(lambda: BACK in table.texts())
    table.port = table.server.port
    assert table.simulated_phone(1).shown["own"]["panels"]


def test_the_sign_goes_when_phones_are_turned_off(table):
    os.kill(table.server.pid, signal.SIGKILL)
    table.until(lambda: DOWN in table.texts())
    table.tap("menu", "phones", "off")
    table.until(lambda: DOWN not in table.texts())
