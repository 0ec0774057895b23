"""A link that logs a play in the BG Stats app. The play is all in the link, so the Pi can be offline."""

from datetime import UTC, datetime
from urllib.parse import quote

from msgspec import json

from companion.match import Match
from companion.text import name_key

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def play_url(match: Match) -> str:
    game, totals = match.log.game, match.log.state.totals
    ended = _utc(match.ended) or datetime.now(UTC)
    minutes = round((ended - (_utc(match.started) or ended)).total_seconds() / 60)
    played, winners, starter = match.rounds_played, match.winners, match.starter
    play = {
        "sourceName": "Kotatsu Companion",
        "sourcePlayId": match.id,
        "playDate": ended.strftime("%Y-%m-%d %H:%M:%S"),
        # An offline Pi's clock can jump in mid-game, and no length is better than a wild one.
        "durationMin": minutes if 0 <= minutes <= 24 * 60 else 0,
        "board": "",
        "comments": "",
        "location": "",
        "game": {
            "name": match.title,
            "sourceGameId": f"{game.name}:{name_key(match.own_title)}" if match.own_title else game.name,
            "bggId": 0,
            "highestWins": not match.lowest_wins,
            "noPoints": False,
        },
        "players": [
            {
                "name": name,
                "sourcePlayerId": name,
                "score": total,
                "rank": rank,
                "role": "",
                "winner": seat in winners,
                "startPlayer": seat == starter,
            }
            for seat, (name, total, rank) in enumerate(
                zip(match.players, totals, match.ranks, strict=True), 1
            )
            if played[seat - 1] or not any(played)
        ],
    }
    # A query may hold ":" and "," as they are, which keeps the QR code a size smaller.
    return ADDRESS + quote(json.encode(play), safe=":,")


def _utc(moment: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat(moment or "").astimezone(UTC)
    except (ValueError, OverflowError):
        return None
