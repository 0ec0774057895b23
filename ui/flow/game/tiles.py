"""The players, as phones and a TV list them."""

from collections.abc import Container, Mapping
from typing import Any

from ui.flow.game.open_game import OpenGame
from ui.flow.toolkit.blocks import PlayerTile


def player_tiles(
    game: OpenGame[Any, Any, Any], statuses: Mapping[int, str], active: Container[int] = ()
) -> tuple[PlayerTile, ...]:
    return tuple(
        PlayerTile(game.name(seat), game.state.totals[seat - 1], statuses.get(seat, ""), seat in active)
        for seat in game.seats
    )
