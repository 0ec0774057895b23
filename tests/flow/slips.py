"""Games as they were really played, and as a table enters them after one slip.

Such a table goes on tapping what it does, as far as the mistaken screen lets it. It skips a chance that
never was, cannot enter a move that the screen does not ask for, and knows a tower by its top or its place.
"""

from typing import NamedTuple

from msgspec.structs import replace

from companion.kotatsu.events import Choose, Offer, Reveal
from companion.log import Log
from companion.pancake.events import Give, Last, Move, Open, Play, Skip, Take, Uncover
from companion.pancake.simulate import DECK
from companion.pancake.state import PancakePhase, opening_cards
from companion.pancake.view import public_view
from companion.simulate import simulate
from tests.companion.games import KOTATSU, PANCAKE


class Slipped(NamedTuple):
    true: Log
    entered: Log
    meant: list
    """For each entered event, the index of the true one that it stands for, or None."""
    at: int
    """Where the two part."""


class Entering:
    def __init__(self, true, at, random):
        first = true.states[0]
        self.true, self.random = true, random
        self.log = Log(true.game, len(first.totals), first.rules, true.events[:at])
        self.meant = list(range(at))

    def enter(self, event, meant=None):
        self.log.change(self.log.appending(event))
        self.meant.append(meant)


# Pancake


def moves_of(state):
    view = public_view(state)
    mover, matched = view.chance.mover, view.chance.matched
    return [
        Take(mover, seat, source, target + 1) if seat != mover else Give(mover, other, source, target + 1)
        for seat, source in sorted(view.chance.sources)
        for other in (matched if seat == mover else [mover])
        for target in range(len(view.tops[other - 1]))
    ]


def true_pancake(random):
    """One round, with any legal move as likely as any other, and few numbers so that chances are many."""
    seats = random.randint(3, 5)
    hand = opening_cards(seats) + 1 + random.randint(2, 5)
    rules = PANCAKE.rules(hand, 1, take_last_card=random.random() < 0.3, give_last_card=random.random() < 0.8)
    log, cards, skipping = Log(PANCAKE, seats, rules), random.sample(DECK, len(DECK)), False
    while not (state := log.state).finished:
        now, phase = state.round, state.phase
        if phase is PancakePhase.CHANCE:
            moves = moves_of(state)
            skipping = skipping or not moves or random.random() < 0.2
            event = Skip(now.trick[-1].seat, now.matched[0]) if skipping else random.choice(moves)
        elif phase is PancakePhase.OPEN:
            event = Open(now.towers.index(()) + 1, cards.pop())
        elif phase is PancakePhase.UNCOVER:
            event = Uncover(now.unseen[0], cards.pop())
        elif phase is PancakePhase.LAST:
            seat = random.choice([seat for seat in state.order if seat not in now.laid_last])
            event = Last(seat, cards.pop(), random.randint(1, len(now.towers[seat - 1])))
        else:
            matching = [card for card in cards if any(card.value == play.card.value for play in now.trick)]
            cards.remove(card := random.choice(matching if matching and random.random() < 0.2 else cards))
            event, skipping = Play(state.turn or random.choice(state.order), card), False
        log.change(log.appending(event))
    return log


class EnteringPancake(Entering):
    def slip(self, at):
        """Enters the slip, and returns the index of the next true event, or None if it cannot be made."""
        random, state, event = self.random, self.log.state, self.true.events[at]
        kind = random.choice(["wrong", "wrong", "forgotten", "twice"]) if isinstance(event, Play) else "wrong"
        if kind == "forgotten":
            return at + 1
        if kind == "twice":
            self.enter(event, at)
            keys_showing = self.log.state.phase is not PancakePhase.CHANCE
            return at + 1 if keys_showing and self.card(event, None) else None
        if not (others := [other for other in self.mistakes(state, event) if other != event]):
            return None
        self.enter(random.choice(others), at)
        return at + 1

    def mistakes(self, state, event):
        card = self.random.choice(DECK)
        match event:
            case Move() | Skip():
                return [*moves_of(state), *[Skip(event.seat, event.other)] * 3]
            case Last():
                towers = range(1, len(state.round.towers[event.seat - 1]) + 1)
                return [replace(event, card=card), *(replace(event, tower=tower) for tower in towers)]
            case Play() if not state.turn:
                return [replace(event, card=card), *(replace(event, seat=seat) for seat in state.order)]
        return [replace(event, card=card)]

    def follow(self, index):
        """Says whether the table could go on."""
        event, state = self.true.events[index], self.log.state
        if isinstance(event, Uncover):
            if state.phase is PancakePhase.UNCOVER:
                self.enter(Uncover(state.round.unseen[0], event.card), index)
        elif isinstance(event, Move | Skip):
            self.uncover_anything()
            if self.log.state.phase is PancakePhase.CHANCE and isinstance(event, Move):
                self.move(event, index)
        else:
            return self.card(event, index)
        return True

    def uncover_anything(self):
        if unseen := self.log.state.round.unseen:
            self.enter(Uncover(unseen[0], self.random.choice(DECK)))

    def card(self, event, index):
        self.uncover_anything()
        while self.log.state.phase is PancakePhase.CHANCE:
            now = self.log.state.round
            self.enter(Skip(now.trick[-1].seat, now.matched[0]))
        state = self.log.state
        if isinstance(event, Open):
            self.enter(event, index)
        elif state.phase is PancakePhase.PLAY:
            self.enter(
                Play(state.turn or state.suggested_leader, event.card)
                if self.shifted(state, event)
                else event,
                index,
            )
        elif state.phase is PancakePhase.LAST:
            waiting = [seat for seat in state.order if seat not in state.round.laid_last]
            own = isinstance(event, Last) and event.seat in waiting
            seat = event.seat if own else waiting[0]
            self.enter(Last(seat, event.card, self.tower(index, seat, event.tower) if own else 1), index)
        else:
            return False
        return True

    def shifted(self, state, event):
        return state.turn or not isinstance(event, Play)

    def tower(self, index, seat, number):
        real, shown = self.true.states[index].round, self.log.state.round
        top, id = real.towers[seat - 1][number - 1][-1], real.tower_ids[seat - 1][number - 1]
        tops, ids = [tower[-1] for tower in shown.towers[seat - 1]], shown.tower_ids[seat - 1]
        by_top = [n + 1 for n in range(len(ids)) if tops[n] == top]
        by_position = [ids.index(id) + 1] if id in ids else []
        both = [tower for tower in by_top if tower in by_position]
        return self.random.choice(both or by_top + by_position or range(1, len(ids) + 1))

    def move(self, move, index):
        moves = moves_of(self.log.state)
        source, target = (
            self.tower(index, move.giver, move.source),
            self.tower(index, move.receiver, move.target),
        )
        if (meant := replace(move, source=source, target=target)) in moves:
            self.enter(meant, index)
        elif moves and move.seat != moves[0].seat and self.random.random() < 0.5:
            self.enter(self.random.choice(moves), index)


# Kotatsu


def true_kotatsu(random):
    seats = random.randint(3, 5)
    rules = KOTATSU.rules(random.randint(12, 29), random.choice(["carry", "supply", "deal"]))
    return Log(KOTATSU, seats, rules, simulate(KOTATSU, seats, rules, random.random()))


class EnteringKotatsu(Entering):
    def slip(self, at):
        random, state, event = self.random, self.log.state, self.true.events[at]
        kind = random.choice(["wrong", "forgotten", "trial"]) if isinstance(event, Offer) else "wrong"
        if kind == "forgotten":
            return at + 3
        if kind == "trial":
            for made_up in (Offer(event.seat, 0 if event.oranges else 1), Choose(()), Reveal(20)):
                if self.log.state.finished:
                    return None
                self.enter(made_up)
            return at
        match event:
            case Offer():
                wrong = Offer(state.lead or random.choice(state.order), random.randint(0, state.supply))
            case Choose():
                wrong = Choose(tuple(sorted({*event.leavers} ^ {random.choice(state.order)})))
            case Reveal():
                wrong = Reveal(random.randint(0, 20))
        self.enter(wrong, at)
        return None if wrong == event else at + 1

    def follow(self, index):
        event, state = self.true.events[index], self.log.state
        if isinstance(event, Offer):
            event = Offer(state.lead or event.seat, min(event.oranges, state.supply))
        if not state.finished:
            self.enter(event, index)
        return not state.finished


def slipped(random):
    """The table notices at any time, or only when the screen will take no more."""
    pancake = random.random() < 0.8
    while True:
        true = true_pancake(random) if pancake else true_kotatsu(random)
        at = random.randrange(len(true.events))
        table = (EnteringPancake if pancake else EnteringKotatsu)(true, at, random)
        if (resumed := table.slip(at)) is None:
            continue
        noticed = random.randint(resumed, len(true.events) * 2) if resumed < len(true.events) else 0
        for index in range(resumed, min(noticed, len(true.events))):
            if not table.follow(index):
                break
        pairs = enumerate(zip(table.log.events, true.events, strict=False))
        if (at := next((n for n, (one, other) in pairs if one != other), None)) is not None:
            return Slipped(true, table.log, table.meant, at)
