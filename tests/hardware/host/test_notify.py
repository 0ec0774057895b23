import os
import socket

import pytest

from hardware.host.notify import Notifier


@pytest.fixture(autouse=True)
def outside_systemd(monkeypatch):
    for name in ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(params=["path", "abstract"])
def systemd(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # A socket's path may be only 108 bytes long.
    address = "notify" if request.param == "path" else f"@kotatsu-test-{os.getpid()}"
    monkeypatch.setenv("NOTIFY_SOCKET", address)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address.replace("@", "\0"))
        listener.setblocking(False)
        yield listener


def test_systemd_hears_each_message(systemd):
    notifier = Notifier()
    notifier.ready()
    notifier.ping()
    notifier.stopping()
    assert [systemd.recv(64) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"STOPPING=1"]


def test_a_listener_that_is_stuck_or_gone_never_holds_the_game_up(systemd):
    notifier = Notifier()
    for _ in range(2000):
        notifier.ping()
    assert systemd.recv(64) == b"WATCHDOG=1"
    systemd.close()
    notifier.ping()


@pytest.mark.parametrize(("timeout", "interval"), [("20000000", 5), ("0", None), ("soon", None)])
def test_pings_come_well_inside_the_timeout(systemd, monkeypatch, timeout, interval):
    monkeypatch.setenv("WATCHDOG_USEC", timeout)
    assert Notifier().ping_interval == interval
    monkeypatch.setenv("WATCHDOG_PID", str(os.getpid()))
    assert Notifier().ping_interval == interval
    monkeypatch.setenv("WATCHDOG_PID", str(os.getppid()))
    assert Notifier().ping_interval is None


def test_outside_systemd_there_is_nothing_to_do(monkeypatch):
    monkeypatch.setenv("WATCHDOG_USEC", "20000000")
    notifier = Notifier()
    notifier.ready()
    assert notifier.ping_interval is None
