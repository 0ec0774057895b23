"""The games that the companion follows."""

from typing import cast

from companion import kotatsu, pad, pancake
from companion.protocol import Game

GAMES = {game.name: game for game in cast("list[Game]", [pancake.GAME, kotatsu.GAME, pad.GAME])}
