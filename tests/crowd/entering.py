"""How each source enters each event, without looking whether someone else already has."""

from companion.kotatsu.events import Offer, Reveal
from companion.pad.events import Score
from companion.pancake.events import Last, Move, Open, Play, Point, Skip, Tally, Uncover

CARDS = Open | Play | Uncover | Last


def sources_for(event):
    if isinstance(event, CARDS | Reveal):
        return ["touch", "phone", "reader"]
    return ["touch", "phone", "button"] if isinstance(event, Point) else ["touch", "phone"]


def by_touch(finger, event, twice, is_in):
    tap = finger.tap
    match event:
        case Open() | Play() | Uncover() | Last():
            if (yield from _name_the_seat(finger, event, is_in)):
                yield from tap(f"card:{event.card.colour}:{event.card.value}", twice=twice)
        case Move():
            yield from tap(f"tower:{event.giver}:{event.source}", twice=twice)
            if finger.has(f"picked:{event.giver}:{event.source}"):
                yield from tap(f"tower:{event.receiver}:{event.target}", twice=twice)
        case Skip():
            yield from tap("skip", twice=twice)
        case Point():
            yield from tap(f"seat:{event.seat}", twice=twice)
        case Tally():
            if not finger.has("tally") and (yield from tap(f"seat:{event.seat}")) and not finger.has("top:1"):
                for top in event.tops:
                    yield from tap(f"value:{top}")
                yield from tap("next", twice=twice)
        case Offer():
            if (yield from _name_the_seat(finger, event, is_in)):
                yield from tap(f"offer:{event.oranges}", twice=twice)
        case Reveal():
            yield from tap(f"tile:{event.value}", twice=twice)
        case Score():
            if is_in() and finger.room.random.random() < 0.5:
                yield from tap(f"seat:{event.seat}")
            if not (yield from _name_the_seat(finger, event, is_in)):
                return
            for key in str(event.points):
                yield from tap("minus" if key == "-" else f"key:{key}")
            yield from tap("ok", twice=twice)


def by_phone(phone, event, twice, _is_in):
    tap = phone.tap
    match event:
        case Open() | Play() | Uncover() | Last():
            yield from tap("card", f"{event.card.colour}:{event.card.value}", twice=twice)
        case Move():
            yield from tap("tower", f"{event.giver}:{event.source}")
            if phone.table.game.pending.source == (event.giver, event.source):
                yield from tap("tower", f"{event.receiver}:{event.target}")
        case Skip():
            yield from tap("skip", twice=twice)
        case Point():
            yield from tap("point", twice=twice)
        case Tally():
            yield from tap("score")
            if not phone.has(f"top{event.seat}:0"):
                for top in event.tops:
                    if not (yield from tap("value", top)):
                        return
                yield from tap("done", twice=twice)
        case Offer():
            yield from tap("offer", event.oranges, twice=twice)
        case Reveal():
            yield from tap("tile", event.value, twice=twice)
        case Score():
            for key in str(event.points):
                if not (yield from tap("type", key)):
                    return
            yield from tap("type", "ok", twice=twice)


def by_reader(finger, event, uid, is_in):
    table = finger.table
    if isinstance(event, CARDS) and _asks_another(table, event):
        table.press(event.seat)
    if is_in() or not (isinstance(event, CARDS) and _asks_another(table, event)):
        yield 0.3
        table.hold_up(uid)


def by_button(finger, event):
    yield 0.2
    finger.table.press(event.seat)


def _asks_another(table, event):
    """As the title and the lamps say."""
    asked = table.game.controller.asked_at_table()
    return asked is not None and asked.seat != event.seat


def _name_the_seat(finger, event, is_in):
    """Nobody goes on under another's name, but for one who has missed that the screen has moved on."""
    if _asks_another(finger.table, event) and not is_in():
        yield from finger.tap(f"seat:{event.seat}")
    return is_in() or not _asks_another(finger.table, event)
