from random import Random

import pytest

from bench.strength.kotatsu import always_leave, always_stay, at_random, totals, trusting
from bench.strength.timing import Timer
from companion.kotatsu import GAME
from companion.kotatsu.computer.deciding import leaves, offer
from companion.kotatsu.computer.expecting import tile_odds
from companion.kotatsu.computer.knowledge import RememberedRound, knowledge, past_rounds
from companion.kotatsu.events import Choose, KotatsuRules, Offer, Reveal
from companion.log import Log
from companion.thinking import conclusion

NAMES = ("Aki", "Ben", "Bear")
LEVELS = ("gentle", "sharp")


def known_after(*events, earlier=(), supply=50):
    return knowledge(Log(GAME, 3, KotatsuRules(supply), events).state, 3, NAMES, [3], earlier)


def expected_tile(known):
    return sum(tile * chance for tile, chance in tile_odds(known).items())


@pytest.mark.parametrize("level", LEVELS)
def test_no_tile_or_secret_choice_changes_a_decision(level):
    def decisions(leavers, tile):
        log = Log(GAME, 3, KotatsuRules(50), [Offer(1, 8), Choose(leavers), Reveal(tile)])
        made = [conclusion(offer(knowledge(log.states[0], 3, NAMES, [3]), level, 1))]
        for state in log.states[1:3]:
            made += [known := knowledge(state, 3, NAMES, [3]), conclusion(leaves(known, level, 1))]
        return made

    assert decisions((), 1) == decisions((1, 2), 12) == decisions((2,), 7)


def test_it_learns_the_tiles_and_counts_those_face_up():
    earlier = [RememberedRound(None, None, 5, tile, {}) for tile in [3] * 14 + [20, 30]] * 5
    assert tile_odds(known_after(earlier=earlier))[20] == pytest.approx(1 / 16, abs=0.01)
    assert tile_odds(known_after(Offer(1, 5), Choose(()), Reveal(20), earlier=earlier))[20] < 0.02


def test_it_learns_who_bluffs():
    earlier = [
        RememberedRound(name, oranges, oranges, tile, {})
        for name, oranges, tile in [("Aki", 10, 10), ("Aki", 3, 3), ("Ben", 10, 3), ("Ben", 3, 10)] * 5
    ]
    honest, bluffed = (expected_tile(known_after(Offer(seat, 10), earlier=earlier)) for seat in (1, 2))
    assert bluffed < 5.5 < 7.5 < honest


def test_a_blind_offer_and_the_last_one_teach_nothing_of_bluffing():
    rounds = [(3, 4), (1, 5), (2, 1)]
    events = [
        event for seat, oranges in rounds for event in (Offer(seat, oranges), Choose((1, 3)), Reveal(7))
    ]
    past = past_rounds(Log(GAME, 3, KotatsuRules(10), events).state, NAMES, [3])
    assert [(each.lead, each.offer) for each in past] == [("Ben", None), ("Aki", 5), (None, None)]
    assert past[0].left == {"Aki": True, "Ben": False}


@pytest.mark.parametrize("level", LEVELS)
def test_its_offers_are_of_the_size_that_people_make(level):
    earlier = [RememberedRound("Aki", oranges, oranges, 7, {}) for oranges in range(20, 31)] * 3
    offers = {conclusion(offer(known_after(earlier=earlier, supply=200), level, seed)) for seed in range(10)}
    assert offers <= set(range(20, 31))


@pytest.mark.soak
@pytest.mark.parametrize("level", LEVELS)
def test_it_finishes_any_game_whatever_tiles_are_entered(level, sized):
    for seed in range(sized(6, 200)):
        random = Random(seed)
        names = [*NAMES, "Cat", "Dai"][: random.randint(3, 5)]
        rules = KotatsuRules(random.choice([1, 30, 999]), random.choice(["carry", "supply", "deal"]))
        state = GAME.start(len(names), rules)
        while not state.finished:
            lead, oranges = state.suggested_lead, random.randint(0, state.supply)
            if lead == 3:
                oranges = conclusion(offer(knowledge(state, 3, names, [3, 4]), level, seed))
                assert oranges >= 1
            state = GAME.apply(state, Offer(lead, oranges))
            left = conclusion(leaves(knowledge(state, 3, names, [3, 4]), level, seed))
            state = GAME.apply(GAME.apply(state, Choose((3,) * left)), Reveal(random.choice([0, 7, 7, 99])))


@pytest.mark.parametrize("others", [at_random, always_stay, always_leave, trusting])
def test_sharp_comes_out_ahead(others):
    assert sum(2 * own - second - third for own, second, third in totals("sharp", Timer(), others, 12)) > 0
