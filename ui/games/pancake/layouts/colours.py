"""Pancake's colours. Each card colour has a symbol too, and a contrast of 4.5:1 or better."""

from ui.screens.theme import BLUE, GREEN, INK, PURPLE, RED, SAND, YELLOW, Look

BATTER = 0xE3A855
CRUST = 0xC07F2C

CARD_LOOKS = {
    "red": RED,
    "blue": BLUE,
    "green": GREEN,
    "yellow": YELLOW,
    "purple": PURPLE,
    "orange": Look(0x9A4200, 0xFFD9B3, "square"),
    "pink": Look(0xA01A66, 0xFDD9F0, "drop"),
    "brown": Look(0x5E3A1C, 0xE2CDB5, "hexagon"),
    "black": Look(0xFFFFFF, 0x4A4A52, "club"),
    "white": Look(0x44444C, 0xECECF0, "ring"),
    "": Look(INK, SAND, ""),  # A value whose colour is not known.
}
