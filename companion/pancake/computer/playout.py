"""Plays out the rest of a round with every hand guessed, in a few dozen microseconds.

The real rules are far too slow for that, so this is a bare copy of them, which a test holds to the original.
A card is its number in a list sorted by value, and a set of cards has a bit for each. A tower is the points
of its cards, from the top down. Players are numbered clockwise from 0, who is the one thinking.
"""

from collections import defaultdict
from collections.abc import Sequence

from companion.pancake.events import Card, PancakeRules
from companion.text import fold

Pile = tuple[int, ...]


class NumberedCards:
    def __init__(self, cards: Sequence[Card], rules: PancakeRules) -> None:
        """`cards` are sorted by value."""
        self.rules = rules
        self.of_colour: dict[str, int] = defaultdict(int)
        of_value: dict[int, int] = defaultdict(int)
        colours = [fold(card.colour) for card in cards]
        for number, card in enumerate(cards):
            self.of_colour[colours[number]] |= 1 << number
            of_value[card.value] |= 1 << number
        self.points = [rules.bonus(card.value) for card in cards]
        self.same_colour = [self.of_colour[colour] for colour in colours]
        self.same_value = [of_value[card.value] for card in cards]
        self.beating = [
            colour & -(1 << value.bit_length())
            for colour, value in zip(self.same_colour, self.same_value, strict=True)
        ]


class Playout:
    def __init__(
        self, cards: NumberedCards, hands: list[int], towers: list[list[Pile]], trick: list[int], leader: int
    ) -> None:
        self.cards, self.hands, self.towers, self.trick, self.leader = cards, hands, towers, trick, leader
        self.moves = [0] * len(hands)

    def copy(self) -> "Playout":
        return Playout(self.cards, self.hands[:], [own[:] for own in self.towers], self.trick[:], self.leader)

    def play_tricks(self, count: int, card: int | None = None) -> None:
        """Starts with `card`, if one is given, and goes on as people mostly play."""
        hands, trick, leader, players = self.hands, self.trick, self.leader, len(self.hands)
        cards = self.cards
        same_colour, same_value, beating = cards.same_colour, cards.same_value, cards.beating
        for _ in range(count):
            best = matching = 0
            for turn in range(players):
                if turn == len(trick):
                    player = (leader + turn) % players
                    hand = hands[player]
                    if card is None and not turn:
                        card = hand.bit_length() - 1
                    elif card is None:
                        allowed = hand & same_colour[trick[0]] or hand
                        winning = allowed & beating[trick[best]]
                        if winning and turn < players - 1:
                            card = winning.bit_length() - 1
                        else:
                            wanted = winning or allowed & matching or allowed
                            card = (wanted & -wanted).bit_length() - 1
                    hands[player] = hand ^ 1 << card
                    if matching >> card & 1:
                        for earlier in range(turn):
                            if same_value[card] >> trick[earlier] & 1:
                                self.make_best_move(player, (leader + earlier) % players)
                    trick.append(card)
                    card = None
                matching |= same_value[trick[turn]]
                if beating[trick[best]] >> trick[turn] & 1:
                    best = turn
            leader = (leader + best) % players
            self.towers[leader].append(
                tuple([cards.points[n] for n in trick[best + 1 :] + trick[: best + 1]])
            )
            trick.clear()
        self.leader = leader

    def make_best_move(self, mover: int, other: int) -> None:
        own, theirs, rules = self.towers[mover], self.towers[other], self.cards.rules
        lowest, highest, rivals = min(own), max(theirs), len(self.hands) - 1
        best, most = None, float("-inf")
        # A tower that goes loses its own point, as if a card worth -1 were uncovered.
        for tower in theirs:
            if len(tower) > 1 or (rules.take_last_card and len(theirs) > 1):
                gain = (tower[0] - lowest[0]) * rivals + tower[0] - (tower[1] if len(tower) > 1 else -1)
                if gain > most:
                    best, most = (other, tower, mover, lowest), gain
        for tower in own:
            if len(tower) > 1 or (rules.give_last_card and len(own) > 1):
                gain = ((tower[1] if len(tower) > 1 else -1) - tower[0]) * rivals + highest[0] - tower[0]
                if gain > most:
                    best, most = (mover, tower, other, highest), gain
        if best:
            giver, source, receiver, target = best
            self.move(
                mover, giver, self.towers[giver].index(source), receiver, self.towers[receiver].index(target)
            )

    def move(self, mover: int, giver: int, source: int, receiver: int, target: int) -> None:
        given, received = self.towers[giver], self.towers[receiver]
        received[target] = given[source][:1] + received[target]
        given[source] = given[source][1:]
        if not given[source]:
            del given[source]
        self.moves[mover] += 1

    def scores(self) -> list[int]:
        """For the towers and the moves made here. Each last card covers its player's lowest top."""
        scores = []
        for hand, towers, moves in zip(self.hands, self.towers, self.moves, strict=True):
            tops = [tower[0] for tower in towers]
            last = self.cards.points[hand.bit_length() - 1] - min(tops) if hand else 0
            scores.append(len(tops) + sum(tops) + moves + last)
        return scores
