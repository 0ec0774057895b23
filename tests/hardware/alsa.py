"""Made-up sound cards, and a stand-in for aplay."""

import os

USB = ("Device", "USB-Audio", "USB2.0 Device")
PI_5 = (("vc4hdmi0", "vc4-hdmi", "vc4-hdmi-0"), ("vc4hdmi1", "vc4-hdmi", "vc4-hdmi-1"))
PI_4 = (*PI_5, ("Headphones", "bcm2835_headpho", "bcm2835 Headphones"))


def add_cards(root, *cards):
    for folder in ("proc/asound", "dev/snd"):
        (root / folder).mkdir(parents=True, exist_ok=True)
    listing = ""
    for number, (card_id, driver, name) in enumerate(cards):
        listing += f"{number:2} [{card_id:15}]: {driver} - {name}\n{'':22}{name}\n"
        (root / f"dev/snd/pcmC{number}D0p").touch()
    (root / "proc/asound/cards").write_text(listing)


def install_aplay(folder, monkeypatch, script):
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    (folder / "aplay").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "aplay").chmod(0o755)
