"""Game files, format 1. docs/files.md describes them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import msgspec

from companion import lenient_json, seats
from companion.errors import BadInput, Refused
from companion.events import Event, Set
from companion.games import GAMES
from companion.log import IllegalEvent, Log
from companion.match import Match, new_id
from companion.protocol import Game
from companion.text import clean_name, decode, did_you_mean, fold, is_printable, quoted

FORMAT = 1
MAX_BYTES = 5 * 1024 * 1024
MAX_EVENTS = 50_000
MAX_ID = 64
MAX_COLOURS = 100  # Each state notes who lacks which colour, so they multiply the memory.
_KEYS = ("format", "game", "players", "events", "rules", "id", "started", "ended")


def read(data: bytes) -> Match:
    """Raises BadInput with the cause. A file with no id gets a new one."""
    if len(data) > MAX_BYTES:
        raise BadInput(f"larger than the limit of {MAX_BYTES // 1024 // 1024} MB")
    if not (text := decode(data)).strip():
        raise BadInput("the file is empty")
    pairs = lenient_json.parse(text)
    if not isinstance(pairs, lenient_json.Pairs):
        raise lenient_json.wrong("a game file", "an object in { }", pairs)
    top = lenient_json.mapping(
        lenient_json.Pairs(pair for pair in pairs if fold(pair[0]) in _KEYS), "the file"
    )
    ignored = [key for key, _ in pairs if fold(key) not in _KEYS]

    def required(key: str) -> Any:
        if key not in top:
            raise BadInput(f'the key "{key}" is missing{_misspelt(key, ignored)}')
        return top[key]

    _check_format(required("format"))
    game = GAMES[lenient_json.choice(required("game"), "game", GAMES)]
    players, events = _players(required("players")), lenient_json.sequence(required("events"), '"events"')
    try:
        log = _log(game, len(players), top.get("rules"), events)
    except BadInput as error:
        raise BadInput(f"{error}{'' if 'rules' in top else _misspelt('rules', ignored)}") from None
    started, ended = _moment(top.get("started"), '"started"'), _moment(top.get("ended"), '"ended"')
    return Match(_id(top.get("id")), players, log, started, ended if log.state.finished else None)


def write(match: Match) -> str:
    """One event to a line, so that a person can read it and mend it."""
    log = match.log
    head = {
        "format": FORMAT,
        "id": match.id,
        "game": log.game.name,
        "players": match.players,
        "started": match.started,
        "ended": match.ended,
        "rules": {key: value for key, value in _plain(log.states[0].rules).items() if value is not None},
    }
    lines = [f'  "{key}": {json.dumps(value, ensure_ascii=False)},' for key, value in head.items()]
    events = ",".join(f"\n    {json.dumps(_plain(event), ensure_ascii=False)}" for event in log.events)
    return "\n".join(["{", *lines, f'  "events": [{events}', "  ]", "}", ""])


def _plain(value: msgspec.Struct) -> Any:
    return msgspec.to_builtins(value, str_keys=True)


def _misspelt(key: str, ignored: list[str]) -> str:
    for other in ignored[:50]:
        if hint := did_you_mean(other, [key]):
            return f"; {quoted(other)} is not a key{hint}"
    return ""


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (BadInput, Refused) as error:
        raise BadInput(f"{place}: {error}") from None


def _check_format(number: Any) -> None:
    if type(number) is int and FORMAT < number < 1000:
        raise BadInput(f'"format" {number} needs a newer release; this one reads format {FORMAT}')
    if type(number) is not int or number != FORMAT:
        raise lenient_json.wrong('"format"', str(FORMAT), number)


def _players(given: Any) -> tuple[str, ...]:
    if not seats.FEWEST <= len(lenient_json.sequence(given, '"players"')) <= seats.MOST:
        raise BadInput(f'"players" must be {seats.FEWEST} to {seats.MOST} names, not {len(given)}')
    names: dict[str, str] = {}
    for seat, text in enumerate(given, 1):
        with _at(f'"players", seat {seat}'):
            if not isinstance(text, str):
                raise lenient_json.wrong("a name", "text", text)
            if fold(name := clean_name(text)) in names:
                raise BadInput(f"{quoted(name)} is there twice; give each player their own name")
            names[fold(name)] = name
    return tuple(names.values())


def _log(game: Game, players: int, given_rules: Any, given_events: list[Any]) -> Log:
    if len(given_events) > MAX_EVENTS:
        raise BadInput(f'"events" has {len(given_events):,} events; the limit is {MAX_EVENTS:,}')
    given_rules = {} if given_rules is None else lenient_json.mapping(given_rules, '"rules"')
    with _at('"rules"'):
        rules = msgspec.convert(
            lenient_json.fields(given_rules, game.rules, noun="rule"), game.rules, str_keys=True
        )
        game.start(players, rules)
    types = {str(kind.__struct_config__.tag): kind for kind in game.events}
    events: list[Event] = []
    colours: set[str] = set()
    unreadable = None
    try:
        for given in given_events:
            event = _event(given, types, game)
            if card := getattr(event, "card", None):
                colours.add(card.colour)
            if len(colours) > MAX_COLOURS:
                raise BadInput(f"more than {MAX_COLOURS} different colours")
            events.append(event)
    except BadInput as error:
        unreadable = BadInput(f"event {len(events) + 1}: {error}")
    try:
        log = Log(game, players, rules, events)  # Even so, since the earliest fault is the one to name.
    except IllegalEvent as illegal:
        raise BadInput(str(illegal)) from None
    if unreadable:
        raise unreadable
    return log


def _event(given: Any, types: dict[str, type[Event]], game: Game) -> Event:
    fields = lenient_json.mapping(given, "an event")
    if "type" not in fields:
        raise BadInput(f'the field "type" is missing{_misspelt("type", list(fields))}')
    kind = types[lenient_json.choice(fields.pop("type"), "type", types)]
    if kind is Set and "rules" in fields:
        rules = lenient_json.mapping(fields.pop("rules"), '"rules"')
        if not fields:
            return Set(lenient_json.fields(rules, game.rules, noun="rule", whole=False))
    return msgspec.convert(lenient_json.fields(fields, kind), kind)


def _id(given: Any) -> str:
    if given is None:
        return new_id()
    text = str(given).strip() if type(given) in (str, int) else ""
    if not 0 < len(text) <= MAX_ID or not all(map(is_printable, text)):
        raise lenient_json.wrong('"id"', f"text of 1 to {MAX_ID} printable characters", given)
    return text


def _moment(given: Any, where: str) -> str | None:
    if given is None:
        return None
    try:
        text: str = given.strip().upper()
        datetime.fromisoformat(text)
        if len(text) <= lenient_json.MAX_WORD and all(map(is_printable, text)):
            return text
    except (AttributeError, ValueError):
        pass
    raise lenient_json.wrong(where, "an ISO 8601 time such as 2026-01-31T19:30:00+09:00", given)
