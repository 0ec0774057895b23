import os
import struct

import pytest

from hardware.rig import RETRY_AFTER
from hardware.sound import samples
from hardware.sound_cards import SoundCards
from hardware.wiring import Wiring
from tests.hardware.alsa import PI_4, PI_5, USB, add_cards, install_aplay
from tests.hardware.bench import Bench, eventually


@pytest.mark.parametrize(
    ("cards", "chosen", "device"),
    [
        ((*PI_5, USB), None, "sysdefault:CARD=Device"),
        (PI_4, None, "sysdefault:CARD=Headphones"),
        ((*PI_4, USB), "vc4hdmi1", "sysdefault:CARD=vc4hdmi1"),
        (PI_4, "Device", "sysdefault:CARD=Headphones"),
        ((), "Device", None),
    ],
)
def test_the_chosen_card_plays_or_else_the_likeliest(tmp_path, cards, chosen, device):
    add_cards(tmp_path, *cards)
    assert SoundCards(tmp_path, {}).device(chosen) == device


def test_a_microphone_is_no_speaker_and_the_hdmi_socket_in_use_comes_first(tmp_path):
    add_cards(tmp_path, *PI_5, USB)
    (tmp_path / "dev/snd/pcmC2D0p").unlink()
    (tmp_path / "sys/class/drm/card1-HDMI-A-2").mkdir(parents=True)
    (tmp_path / "sys/class/drm/card1-HDMI-A-2/status").write_text("connected\n")
    assert [card.id for card in SoundCards(tmp_path, {}).present()] == ["vc4hdmi1", "vc4hdmi0"]


def test_a_default_that_somebody_has_set_is_respected(tmp_path):
    add_cards(tmp_path, *PI_4)
    (tmp_path / ".asoundrc").write_text("# card 0\npcm.output {\n  type hw\n  card 1\n}\n")
    cards = SoundCards(tmp_path, {"HOME": str(tmp_path)})
    assert (cards.device(None), cards.card_of("default").id) == ("default", "vc4hdmi1")


def test_the_speaker_follows_a_card_plugged_in_late_and_a_new_choice(tmp_path, monkeypatch):
    install_aplay(tmp_path, monkeypatch, "exec cat > /dev/null")
    with Bench(sound_cards=SoundCards(tmp_path, {"PATH": os.environ["PATH"]})) as bench:
        assert bench.rig.status.sound == "buzzer"
        add_cards(tmp_path, *PI_5, USB)
        bench.now += RETRY_AFTER
        eventually(lambda: bench.rig.status.speaker == "sysdefault:CARD=Device")
        assert bench.rig.status.sound == "speaker"
        bench.rig.rewire(Wiring(speaker="vc4hdmi0"))
        eventually(lambda: bench.rig.status.speaker == "sysdefault:CARD=vc4hdmi0")
        bench.rig.rewire(Wiring(sound="buzzer"))
        eventually(lambda: bench.rig.status.sound == "buzzer")


def test_a_player_that_fails_at_boot_is_tried_again(tmp_path, monkeypatch):
    install_aplay(tmp_path, monkeypatch, f"[ -e {tmp_path}/allowed ] && exec cat > /dev/null")
    with Bench(sound="speaker") as bench:
        eventually(lambda: bench.rig.status.sound == "none")
        (tmp_path / "allowed").touch()
        bench.now += RETRY_AFTER
        eventually(lambda: bench.rig.status.sound == "speaker")


def test_volume_scales_the_samples():
    peaks = [max(struct.iter_unpack("<h", samples("beat", volume)))[0] for volume in (0, 50, 100)]
    assert peaks == pytest.approx([0, 7_150, 28_600], rel=0.01)
