"""Games of Pancake with real hands, and the simple players that a computer seat is measured against."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from bench.strength.timing import Timer
from companion.pancake import GAME
from companion.pancake.computer.deciding import Decision, decide, moves
from companion.pancake.computer.guessing import Opening
from companion.pancake.computer.knowledge import OwnCards, PancakeKnowledge, knowledge, playable
from companion.pancake.events import Card, Last, Move, Open, PancakeEvent, PancakeRules, Play, Skip, Take
from companion.pancake.simulate import DECK
from companion.pancake.state import Pancake, PancakePhase, opening_cards, winner
from companion.thinking import Level, conclusion

Player = Callable[[PancakeKnowledge, Random], Decision | None]
RULES = PancakeRules(hand=12)


def computer(level: Level, timer: Timer) -> Player:
    return lambda known, random: timer.conclusion(decide(known, level, random.getrandbits(32)))


def at_random(known: PancakeKnowledge, random: Random) -> Decision | None:
    view, seat = known.view, known.seat
    if view.phase is PancakePhase.OPEN:
        return Opening(tuple(random.sample(known.held, opening_cards(len(view.order)))))
    if view.phase is PancakePhase.PLAY:
        return Play(seat, random.choice(playable(known.held, view.trick)))
    if view.phase is PancakePhase.LAST:
        return Last(seat, known.held[0], random.randint(1, len(view.tops[seat - 1])))
    if view.chance:
        return random.choice(moves(known) or [None]) or Skip(seat, view.chance.matched[0])
    return conclusion(decide(known, "gentle", 0))


def by_rule_of_thumb(known: PancakeKnowledge, random: Random) -> Decision | None:
    """Stacks its lowest, leads high, wins if it can and else plays low, and takes the best move in sight."""
    view, seat = known.view, known.seat
    if view.phase is PancakePhase.OPEN:
        return Opening(
            tuple(sorted(known.held, key=lambda card: card.value)[: opening_cards(len(view.order))])
        )
    if view.phase is PancakePhase.PLAY:
        plays = [Play(seat, card) for card in playable(known.held, view.trick)]
        winning = [play for play in plays if winner((*view.trick, play)) == seat]
        if not winning:
            return plays[0]
        return winning[0] if len(view.trick) == len(view.order) - 1 else winning[-1]

    def in_sight(move: Move) -> float:
        card = view.tops[move.giver - 1][move.source - 1].value or 0
        covered = view.tops[move.receiver - 1][move.target - 1].value or 0
        given, received = known.deck[len(known.deck) // 2].value - card, card - covered
        return received - given / 2 if isinstance(move, Take) else given - received / 2

    if view.chance and (legal := moves(known)):
        return max(legal, key=in_sight)
    return conclusion(decide(known, "gentle", 0))


def turn(state: Pancake) -> int:
    now = state.round
    if state.phase is PancakePhase.OPEN:
        return next(seat for seat in state.order if not now.towers[seat - 1])
    if state.phase is PancakePhase.LAST:
        return next(seat for seat in state.order if seat not in now.laid_last)
    if now.unseen or now.matched:
        return now.unseen[0] if now.unseen else now.trick[-1].seat
    return state.turn or state.suggested_leader


def play(
    players: Sequence[Player], seed: int, rules: PancakeRules = RULES, deck: Sequence[Card] = DECK
) -> tuple[list[PancakeEvent], list[Pancake]]:
    events: list[PancakeEvent] = []
    states, random = [GAME.start(len(players), rules)], Random(seed)
    deals = _deals(len(players), rules.hand or 0, deck, Random(f"deal {seed}"))
    while not (state := states[-1]).finished:
        if state.between_rounds:
            hands = next(deals)
        seat = turn(state)
        decision = players[seat - 1](knowledge(events, states, seat, hands[seat], deck), random)
        assert decision
        if isinstance(decision, Opening):
            hands[seat] = hands[seat]._replace(opening=decision.cards)
        event: PancakeEvent = Open(seat, decision.cards[-1]) if isinstance(decision, Opening) else decision
        events.append(event)
        states.append(GAME.apply(state, event))
    return events, states


def totals(players: Sequence[Player], games: int) -> Iterator[Sequence[int]]:
    """Each game's, in the order of `players`, who move on one seat each time."""
    for seed in range(games):
        shift = seed % len(players)
        final = play([*players[-shift:], *players[:-shift]], seed)[1][-1].totals
        yield final[shift:] + final[:shift]


def _deals(seats: int, size: int, deck: Sequence[Card], random: Random) -> Iterator[dict[int, OwnCards]]:
    while True:
        cards = random.sample(deck, seats * size)
        yield {seat + 1: OwnCards(tuple(cards[seat::seats])) for seat in range(seats)}
