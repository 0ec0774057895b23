"""Colours. Text on each background here has a contrast of 4.5:1 or better."""

from typing import NamedTuple

Colour = int
"""0xRRGGBB."""

CREAM = 0xFBF3E4
WHITE = 0xFFFFFF
INK = 0x3A2A20
MUTED = 0x6F5A49
LINE = 0xE6D3B3
SAND = 0xF1E4CC
ACCENT = 0xA84700
GLOW = 0xFFEBCF
DANGER = 0xB3202C
GOOD = 0x1F6B35
GOOD_TINT = 0xDCEFDC
ALERT = 0xFFD978
GOLD = 0xF5C542


class Look(NamedTuple):
    ink: Colour
    fill: Colour
    shape: str


RED = Look(0xB3202C, 0xFBDCDC, "heart")
BLUE = Look(0x1F54A8, 0xDAE6FA, "circle")
GREEN = Look(0x1F6B35, 0xDCEFDC, "triangle")
YELLOW = Look(0x7A5700, 0xFBEAB0, "diamond")
PURPLE = Look(0x6A35A0, 0xEBDDF8, "star")
SEAT_LOOKS = (
    RED,
    BLUE,
    GREEN,
    YELLOW,
    PURPLE,
    Look(0x0B6470, 0xD3EEF0, "square"),
    Look(0xA01A66, 0xFDD9F0, "drop"),
    Look(0x44444C, 0xECECF0, "hexagon"),
)
