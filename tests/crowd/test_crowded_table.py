"""Whole games, entered by many hands at once and often twice. Each must end as it was really played."""

from collections import Counter
from importlib import import_module
from itertools import groupby, pairwise
from random import Random

import pytest

from companion import kotatsu, pad, pancake
from companion.kotatsu.events import Choose, KotatsuRules, Reveal
from companion.log import Log
from companion.pad.events import PadRules, Score
from companion.pancake.events import Last, Move, Open, PancakeRules, Play, Point, Skip, Tally
from companion.simulate import simulate
from companion.store import Store
from tests.crowd.entering import by_button, by_phone, by_reader, by_touch, sources_for
from tests.crowd.people import Finger, Phone, Room
from tests.flow.evening import NAMES
from tests.flow.tags import learn_card, learn_tile
from ui.games.pancake.deck import remember_two_alike

SHARDS = 8
DEALING = import_module("companion.pancake.simulate")
ONE_OF_EACH = list(DEALING.DECK)
TWO_OF_EACH = [card for card in ONE_OF_EACH if card.value <= 6] * 2
AT_ONCE = (Open, Last, Tally, Score)


def true_game(random, monkeypatch):
    kind, seats = random.choice(["cards", "cards", "points", "kotatsu", "pad"]), random.randint(3, 5)
    seed = random.random()
    if kind == "kotatsu":
        rules = KotatsuRules(random.randint(8, 19))
        return kotatsu.GAME, seats, rules, list(simulate(kotatsu.GAME, seats, rules, seed)), {}
    if kind == "pad":
        rules = PadRules("Cards", rounds=2)
        return pad.GAME, seats, rules, list(simulate(pad.GAME, seats, rules, seed)), {}
    monkeypatch.setattr(DEALING, "DECK", random.choice([ONE_OF_EACH, TWO_OF_EACH]))
    rules = PancakeRules(hand=7 if seats == 3 else 6, rounds=random.choice([1, 1, 2]))
    events = list(simulate(pancake.GAME, seats, rules, seed))
    if any(isinstance(one, Skip) and isinstance(then, Move) for one, then in pairwise(events)):
        return true_game(random, monkeypatch)  # The screens take a chance's moves before its skips.
    if kind == "cards":
        return pancake.GAME, seats, rules, events, {}
    counted, log = [], Log(pancake.GAME, seats, rules, events)
    for event, before, after in zip(events, log.states, log.states[1:], strict=False):
        counted += [Point(event.seat)] if isinstance(event, Move) else []
        if len(after.rounds) > len(before.rounds):
            done = after.rounds.last
            tops = [tuple(top.value for top in own) for own in done.tops]
            counted += [Tally(seat, tops[seat - 1], done.moves[seat - 1]) for seat in done.order]
    return pancake.GAME, seats, rules, counted, {"light": True}


def in_steps(events):
    """What is entered at once is one step, in whatever order it went in."""
    steps = []
    for kind, alike in groupby(events, type):
        alike = list(alike)
        while alike:
            size = len({event.seat for event in alike}) if kind in AT_ONCE else 1
            steps.append(sorted(alike[:size], key=lambda event: getattr(event, "seat", 0)))
            alike = alike[size:]
    return steps


class CrowdedGame:
    def __init__(self, table, random, events, counts):
        self.table, self.random, self.events, self.counts = table, random, events, counts
        self.game, self.room = table.game, Room(table, random)
        self.finger = Finger(self.room)
        self.phones = {seat: Phone(self.room, seat) for seat in self.game.seats if random.random() < 0.7}
        self.busy = 0
        self._copies = Counter()

    def play(self):
        self.room.start(self._play_on())
        self.room.start(self._meddle())
        self.room.run()

    def _play_on(self):
        entered = 0
        for step in in_steps(self.events):
            if len(self.game.match.log.events) >= entered + len(step):  # One tap skips every match.
                entered += len(step)
                continue
            if self.game.controller.on_scores() and self.game.state.between_rounds:
                yield from self._read_the_scores()
            if isinstance(step[0], Choose):
                yield from self._choose(step[0])
            else:
                for event in step:
                    self.room.start(self._enter(event, entered), self.random.uniform(0, 6) * (len(step) > 1))
            entered += len(step)
            yield from self.room.until(lambda entered=entered: len(self.game.match.log.events) >= entered)
            yield self.random.uniform(1.5, 6)

    def _read_the_scores(self):
        yield 3
        if self.random.random() < 0.5:  # Or else the table stays on them until somebody needs it.
            yield from self.room.using_the_screen(self._leave_the_scores())

    def _leave_the_scores(self):
        while self.game.controller.on_scores() and not self.game.state.finished:
            yield 0.5
            yield from self.finger.tap("next", twice=self.random.random() < 0.1)
            yield 0.9

    def _meddle(self):
        while not self.game.state.finished:
            yield self.random.uniform(5, 40)
            if self.phones and self.random.random() < 0.5:
                phone = self.random.choice(list(self.phones.values()))
                phone.connect(False)
                yield self.random.uniform(1, 12)
                phone.connect(True)
            elif not (self.room.at_the_screen or self.game.controller.is_counting_down()):
                yield from self.room.using_the_screen(self._look_at(self.random.choice(["menu", "help"])))

    def _look_at(self, page):
        yield from self.finger.tap(page)
        yield self.random.uniform(1, 4)
        while len(self.table.table.pages) > 1:
            yield from self.finger.tap("back")
        yield 0.9

    def _choose(self, event):
        table, on_phones = self.table, set()
        for seat, phone in self.phones.items():
            if self.random.random() < 0.8:
                yield from phone.tap("choice", int(seat in event.leavers), twice=self.random.random() < 0.1)
        on_phones = self.game.controller.capture.locked_in
        while self.game.state.leavers is None and not table.view.prompt.beats:
            for seat in set(self.game.seats) - on_phones:
                if not table.view.prompt.beats:
                    table.press(seat)
            yield 0.1
        if beats := table.view.prompt.beats:
            yield max(0, beats[-1] - table.clock())
            for seat in event.leavers:
                table.press(seat)

    # One event

    def _enter(self, event, start):
        random, seat = self.random, self._seat_of(event)
        usable = [one for one in sources_for(event) if one != "phone" or seat in self.phones]
        first, *others = random.sample(usable, len(usable))
        is_doubled, twice = bool(others) and random.random() < 0.25, random.random() < 0.05
        entry = Entry(event, start, self._tag(event), is_doubled or twice)
        self.counts["entries"] += not entry.is_doubled
        self.counts["doubled"] += entry.is_doubled
        second = self._second_hand(others[0], entry) if is_doubled else None
        yield from self._hand(first, entry, twice, second)
        yield from self.room.until(lambda: not entry.hands)
        while not self._is_in(entry):
            yield 1
            yield from self._finish(entry, random.choice(usable))

    def _second_hand(self, source, entry):
        if source == "phone" or not self.room.at_the_screen:
            yield from self._hand(source, entry, False, None)
        entry.hands -= 1

    def _hand(self, source, entry, twice, second):
        def is_in():
            return self._is_in(entry)

        def moves():
            if source != "phone" and not self._is_in(entry):
                yield from self._leave_the_scores()
                yield from self._open_the_tally(entry)
            if second:
                entry.hands += 1
                self.room.start(second, self.random.uniform(0.1, 3))
            event, hand = entry.event, self._hand_for(source, entry)
            asked_before = hand.question
            if source == "reader":
                yield from by_reader(hand, event, entry.tag, is_in)
            elif source == "button":
                yield from by_button(hand, event)
            else:
                yield from (by_phone if source == "phone" else by_touch)(hand, event, twice, is_in)
            if hand.question not in (None, asked_before):
                self.counts["questions"] += not entry.is_doubled
                if not self._is_in(entry) and not self._is_half_in(entry):
                    yield from hand.overrule()

        yield from moves() if source == "phone" else self.room.using_the_screen(moves())

    def _finish(self, entry, source):
        """With care, from whatever is half entered, since somebody has noticed that it is not in."""
        if self._is_in(entry):
            return
        moves = self._second_tap(entry, source == "phone")
        if not (yield from moves if source == "phone" else self._with_the_screen(moves)):
            yield from self._hand(source, entry, False, None)

    def _with_the_screen(self, moves):
        found = []

        def run():
            yield from self._leave_the_scores()
            found.append((yield from moves))

        yield from self.room.using_the_screen(run())
        return found[0]

    def _second_tap(self, entry, on_phone):
        """Says whether anything was half entered."""
        event, pending, finger = entry.event, self.game.pending, self.finger
        if self._is_in(entry):
            return True
        phone = self.phones.get(self._seat_of(event))
        if isinstance(event, Last) and event.seat in pending.last_cards:
            if on_phone:
                yield from phone.tap("onto", f"{event.seat}:{event.tower}")
            elif not (yield from finger.tap(f"onto:{event.seat}:{event.tower}")):
                yield from finger.tap(f"seat:{event.seat}")
        elif isinstance(event, Last) and not on_phone and finger.has("held"):
            pass  # The screen is asking for someone else's tower.
        elif isinstance(event, Move) and pending.source:
            target = f"{event.receiver}:{event.target}"
            hand = phone if on_phone else finger
            asked_before = hand.question
            yield from phone.tap("tower", target) if on_phone else finger.tap(f"tower:{target}")
            if hand.question not in (None, asked_before) and not self._is_in(entry):
                yield from hand.overrule()
        elif self._is_half_in(entry):
            yield from phone.tap("lead") if on_phone else finger.tap(f"seat:{event.seat}")
        elif isinstance(event, Score) and any(
            one.ask == ("score", event.seat, self.game.round, 0) for one in pending.typed
        ):
            yield 5
            if not (on_phone or self._is_in(entry)):
                yield from finger.tap(f"seat:{event.seat}")
            yield from phone.tap("type", "erase") if on_phone else finger.tap("erase")
        elif isinstance(event, Tally) and pending.drafts and pending.drafts[-1].tops.get(event.seat):
            yield 5
            yield from self._mend_the_tops(event, phone if on_phone else None)
        else:
            return False
        return True

    def _mend_the_tops(self, event, phone):
        finger, tally = self.finger, self.game.controller.tally
        if not phone:
            yield from self._open_the_tally(Entry(event, 0, "", False))
            yield from finger.tap(f"seat:{event.seat}")
        if self.game.state.between_rounds and not self.game.pending.drafts:
            return
        if tally.of(event.seat).tops != event.tops:
            if phone:
                yield from phone.tap("again")
            yield from phone.tap("top", 0) if phone else finger.tap("top:1")
        elif phone:
            yield from phone.tap("done")
        elif all(tally.of(one.seat) == one for one in self._tallies()):
            yield from finger.tap("finish")

    def _tallies(self):
        entered = len(self.game.match.log.events)
        return self.events[entered : entered + len(self.game.seats)]

    def _open_the_tally(self, entry):
        while isinstance(entry.event, Tally) and self.finger.has("tally"):
            yield from self.finger.tap("tally")
            yield 0.9

    def _hand_for(self, source, entry):
        return self.phones[self._seat_of(entry.event, entry)] if source == "phone" else self.finger

    def _seat_of(self, event, entry=None):
        if not isinstance(event, Reveal):
            return event.seat
        return self.events[(entry.start if entry else len(self.game.match.log.events) // 3 * 3 + 2) - 2].seat

    def _is_in(self, entry):
        size = len(self.game.seats) if isinstance(entry.event, AT_ONCE) else 1
        return entry.event in self.game.match.log.events[entry.start : entry.start + size]

    def _is_half_in(self, entry):
        event, pending = entry.event, self.game.pending
        if isinstance(event, Last):
            return event.seat in pending.last_cards
        if isinstance(event, Move):
            return pending.source is not None
        return isinstance(event, Play) and any(
            one.ask and one.ask.seat == event.seat for one in pending.queue
        )

    def _tag(self, event):
        if isinstance(event, Reveal):
            return f"tile {event.value}"
        if not (card := getattr(event, "card", None)):
            return ""
        self._copies[card, self.game.round] += 1
        return f"{card.colour} {card.value} {self._copies[card, self.game.round]}"


class Entry:
    def __init__(self, event, start, tag, is_doubled):
        self.event, self.start, self.tag, self.is_doubled = event, start, tag, is_doubled
        self.hands = 0


def prepare(table):
    table.table.phones.switch(True)
    for card in ONE_OF_EACH:
        for copy in (1, 2):
            learn_card(table.tags, f"{card.colour} {card.value} {copy}", card)
    for value in range(20):
        learn_tile(table.tags, f"tile {value}", value)


def play(table, seed, monkeypatch, counts, events):
    random = Random(seed)
    game, seats, rules, events[:], notes = true_game(random, monkeypatch)
    table.table.phones.change_code()
    # A table says once what its box holds. One in fifty has yet to.
    remember_two_alike(table.table.preferences, None if seed % 50 == 0 else DEALING.DECK is TWO_OF_EACH)
    table.table.launcher.start(game, NAMES[:seats], rules, notes)
    table.step()
    table.wait(10)
    CrowdedGame(table, random, events, counts).play()
    assert in_steps(table.events) == in_steps(events)


@pytest.mark.soak
@pytest.mark.parametrize("shard", range(SHARDS))
def test_every_game_ends_as_it_was_played_with_few_needless_questions(evening, monkeypatch, sized, shard):
    monkeypatch.setattr(Store, "open", lambda folder: Store.in_memory())  # Or every game would be backed up.
    table, counts = evening(), Counter()
    prepare(table)
    for seed in range(shard, sized(32, 10_000), SHARDS):
        events = []
        try:
            play(table, seed, monkeypatch, counts, events)
        except Exception as error:
            steps = zip([*in_steps(table.events), None], in_steps(events), strict=False)
            error.add_note(f"seed {seed}: {next((pair for pair in steps if pair[0] != pair[1]), None)}")
            raise
    print(dict(counts))
    assert counts["doubled"] > counts["entries"] / 20
    assert counts["questions"] < max(3, counts["entries"] / 100)
