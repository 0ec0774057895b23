import os
import shutil
import subprocess
from pathlib import Path

import pytest

from bench.simulated_reader import Chip, Simulator
from hardware.pn532.frames import TO_CHIP, WAKE_UP, Command, DataFrame, FixedFrame, encode

POLL = encode(DataFrame(TO_CHIP, Command.LIST_TARGETS, b"\x01\x00"))


@pytest.mark.skipif(not shutil.which("nfc-list"), reason="needs libnfc-bin")
def test_libnfc_reads_a_tag_from_the_simulator():
    with Simulator() as simulator:
        simulator.place("047BCB51962280")
        env = {"LIBNFC_DEVICE": f"pn532_uart:{Path(simulator.port).resolve()}", "LIBNFC_AUTO_SCAN": "false"}
        listing = subprocess.check_output(
            ["nfc-list", "-t", "1"], env=os.environ | env, text=True, timeout=60
        )
    assert "04 7b cb 51 96 22 80" in " ".join(listing.split())


def test_the_chip_sleeps_until_woken_and_then_waits_for_ever_for_a_card():
    chip = Chip()
    assert chip.receive(POLL, None) == b""
    assert chip.receive(WAKE_UP + POLL, None) == FixedFrame.ACK.value


def test_an_unknown_command_gets_the_error_frame():
    answer = Chip().receive(WAKE_UP + encode(DataFrame(TO_CHIP, 0x7E)), None)
    assert answer == FixedFrame.ACK.value + FixedFrame.ERROR.value
