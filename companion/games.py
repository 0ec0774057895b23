"""The games that the companion follows."""

from companion import kotatsu, pancake
from companion.protocol import Game

GAMES: dict[str, Game] = {game.name: game for game in (pancake.GAME, kotatsu.GAME)}
