"""The games at the table, in the order of the home screen."""

from ui.games import kotatsu, pad, pancake
from ui.games.package import GamePackage

PACKAGES: tuple[GamePackage, ...] = (pancake.PACKAGE, kotatsu.PACKAGE, pad.PACKAGE)
GAME_UIS = {package.ui.game.name: package.ui for package in PACKAGES}
