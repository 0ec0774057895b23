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

BATTER = 0xE3A855
CRUST = 0xC07F2C
QUILT = 0xB5402F
WOOD = 0xEBC88F
WOOD_EDGE = 0xB9853C
ORANGE = 0xF7931E
LEAF = 0x3F8F3F
GOLD = 0xF5C542


class Look(NamedTuple):
    ink: Colour
    fill: Colour
    shape: str


CARD_LOOKS = {
    "red": Look(0xB3202C, 0xFBDCDC, "heart"),
    "blue": Look(0x1F54A8, 0xDAE6FA, "circle"),
    "green": Look(0x1F6B35, 0xDCEFDC, "triangle"),
    "yellow": Look(0x7A5700, 0xFBEAB0, "diamond"),
    "purple": Look(0x6A35A0, 0xEBDDF8, "star"),
    "orange": Look(0x9A4200, 0xFFD9B3, "square"),
    "pink": Look(0xA01A66, 0xFDD9F0, "drop"),
    "brown": Look(0x5E3A1C, 0xE2CDB5, "hexagon"),
    "black": Look(0xFFFFFF, 0x4A4A52, "club"),
    "white": Look(0x44444C, 0xECECF0, "ring"),
    "": Look(INK, SAND, ""),  # A value whose colour is not known.
}
SEAT_LOOKS = tuple(CARD_LOOKS[colour] for colour in ("red", "blue", "green", "yellow", "purple"))
