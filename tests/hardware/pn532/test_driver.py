import itertools
import os
import select
import tty

import pytest

from bench.simulated_reader import Simulator
from hardware.pn532 import driver, frames
from hardware.pn532.driver import GONE_AFTER_POLLS, Arrivals
from hardware.signals import Fault, Tag
from hardware.wiring import Wiring
from tests.hardware.bench import Bench, eventually

ACE, TWO = "047BCB51962280", "DEADBEEF"


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(driver, "POLL_PAUSE", 0.001)
    monkeypatch.setattr(driver, "RETRY_PAUSE", 0.01)


@pytest.fixture
def reader():
    with Simulator() as simulator:
        yield simulator


@pytest.fixture
def terminal():
    chip_end, host_end = os.openpty()
    tty.setraw(host_end)
    yield chip_end, os.ttyname(host_end)
    os.close(chip_end)
    os.close(host_end)


def tags(bench):
    return [signal for signal in bench.rig.drain() if isinstance(signal, Tag)]


def once_ready(bench):
    eventually(lambda: bench.rig.status.reader == "ready")


def lay(reader, uid):
    reader.place(uid)
    reader.wait_for_polls(3)


@pytest.mark.parametrize(
    ("polls", "arrivals"),
    [("aaaa", "a"), ("aa..a.a", "a"), ("ab", "ab"), ("abababa", "ab"), (f"a{'.' * GONE_AFTER_POLLS}a", "aa")],
)
def test_a_tag_counts_once_until_it_has_really_gone(polls, arrivals):
    seen = Arrivals()
    assert "".join(tag for tag in polls if seen.poll(None if tag == "." else tag.encode())) == arrivals


def test_cards_arrive_once_each_and_a_phone_is_marked(reader):
    with Bench(reader_port=reader.port) as bench:
        once_ready(bench)
        for uid in (ACE, TWO, "08112233", "08445566"):
            lay(reader, uid)
        assert tags(bench) == [Tag(ACE, 100.0, False), Tag(TWO, 100.0, False), Tag("08112233", 100.0, True)]
        reader.remove()
        reader.wait_for_polls(GONE_AFTER_POLLS + 1)
        lay(reader, TWO)
        assert tags(bench) == [Tag(TWO, 100.0, False)]


def test_unplugging_and_replugging_recovers_and_a_resting_card_is_not_counted_again(reader):
    reader.unplug()
    with Bench(reader_port=reader.port) as bench:
        reader.place(ACE)
        for _ in range(3):
            eventually(lambda: bench.rig.status.reader_fault == Fault.PORT_MISSING)
            assert bench.rig.status.reader == "lost"
            reader.replug()
            once_ready(bench)
            reader.wait_for_polls(3)
            assert (bench.rig.status.reader, bench.rig.status.reader_fault) == ("ready", "")
            reader.unplug()
        eventually(lambda: bench.rig.status.reader == "lost")
        reader.replug()
        once_ready(bench)
        lay(reader, TWO)
        assert [tag.uid for tag in tags(bench)] == [TWO]


def test_a_card_that_lies_there_at_the_start_counts_only_once_it_is_lifted_and_tapped(reader):
    reader.place(ACE)
    with Bench(reader_port=reader.port) as bench:
        once_ready(bench)
        reader.wait_for_polls(3 * GONE_AFTER_POLLS)
        assert (tags(bench), bench.rig.status.resting_tag) == ([], ACE)
        reader.remove()
        eventually(lambda: not bench.rig.status.resting_tag)
        lay(reader, ACE)
        assert tags(bench) == [Tag(ACE, 100.0, False)]


def test_a_resting_card_that_the_first_polls_miss_is_still_resting(reader, monkeypatch):
    listed_uid, polls = frames.listed_uid, itertools.count(1)
    monkeypatch.setattr(frames, "listed_uid", lambda data: listed_uid(data) if next(polls) > 4 else None)
    reader.place(ACE)
    with Bench(reader_port=reader.port) as bench:
        reader.wait_for_polls(3 * GONE_AFTER_POLLS)
        assert tags(bench) == []


def test_the_reader_follows_a_new_wiring(reader):
    with Bench() as bench:
        bench.rig.rewire(Wiring(reader_port=reader.port))
        once_ready(bench)
        bench.rig.rewire(Wiring())
        eventually(lambda: bench.rig.status.reader == "none")
        with Bench(reader_port=reader.port) as other:
            once_ready(other)


def test_a_second_rig_is_refused_the_port_and_the_first_reads_on(reader):
    with Bench(reader_port=reader.port) as first:
        once_ready(first)
        with Bench(reader_port=reader.port) as second:
            eventually(lambda: second.rig.status.reader_fault == Fault.PORT_BUSY)
            lay(reader, ACE)
            assert (len(tags(first)), tags(second)) == (1, [])


def test_a_port_with_nothing_behind_it_is_a_silent_reader(terminal, monkeypatch):
    monkeypatch.setattr(driver, "REPLY_TIMEOUT", 0.01)
    with Bench(reader_port=terminal[1]) as bench:
        eventually(lambda: bench.rig.status.reader_fault == Fault.READER_SILENT)


STALE = "00 00 FF 03 FD D5 4B 00 E0 00"
TALK = [
    ("55 55" + " 00" * 14 + " 00 00 FF 03 FD D4 14 01 17 00", f"{STALE} 00 00 FF 02 FE D5 15 16 00"),
    ("00 00 FF 02 FE D4 02 2A 00", "00 00 FF 06 FA D5 03 32 01 06 07 E8 00"),
    ("00 00 FF 06 FA D4 32 05 00 01 02 F2 00", "00 00 FF 02 FE D5 33 F8 00"),
    *[("00 00 FF 04 FC D4 4A 01 00 E1 00", "00 00 FF 03 FD D5 4B 00 E0 00")] * GONE_AFTER_POLLS,
    ("00 00 FF 04 FC D4 4A 01 00 E1 00", "00 00 FF 0F F1 D5 4B 01 01 00 44 00 07 04 7B CB 51 96 22 80 C0 00"),
]


@pytest.mark.parametrize(("piece", "noise"), [(99, ""), (1, ""), (3, "FE 00 FF F0 10 55")])
def test_the_driver_talks_as_real_devices_do_whole_split_and_with_noise(terminal, monkeypatch, piece, noise):
    monkeypatch.setattr(driver, "REPLY_TIMEOUT", 30)
    chip_end, port = terminal
    with Bench(reader_port=port) as bench:
        for command, reply in TALK:
            heard = b""
            while not heard.endswith(bytes.fromhex(command)):
                assert select.select([chip_end], [], [], 30)[0]
                heard += os.read(chip_end, 99)
            answer = bytes.fromhex(f"{noise} 00 00 FF 00 FF 00 {noise} {reply}")
            for start in range(0, len(answer), piece):
                os.write(chip_end, answer[start : start + piece])
        found = []
        eventually(lambda: found.extend(tags(bench)) or found)
        assert found == [Tag(ACE, 100.0, False)]
