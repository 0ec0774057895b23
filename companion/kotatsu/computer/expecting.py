"""What the rounds that a seat remembers lead it to expect: of the tile, of the others, and of an offer."""

from collections import Counter, defaultdict
from statistics import quantiles

from companion.kotatsu.computer.knowledge import KotatsuKnowledge
from companion.kotatsu.state import TILES

# The box's tiles are unknown but for the bath's 7. Until real ones outweigh them, these are the guess.
GUESSED_TILES = range(2, 13)
GUESS_WEIGHT = 0.25
OTHER_PEOPLE = 0.15
"""What another person's habit says of this one's."""
FADING = 0.985
"""What a round weighs against the one after it, since people change their ways."""


def tile_odds(known: KotatsuKnowledge) -> dict[int, float]:
    """For each value, the chance that it is on the hidden tile."""
    if known.tile is not None:
        return {known.tile: 1}
    seen = dict.fromkeys(GUESSED_TILES, GUESS_WEIGHT)
    for past in known.past:
        seen[past.tile] = seen.get(past.tile, 0) + 1
    used, scale = Counter(known.table.used_tiles()), TILES / sum(seen.values())
    # The count of each is only an estimate, so no value is ever ruled out.
    odds = {tile: max(count * scale - used[tile], count * scale / 8) for tile, count in seen.items()}
    offer = known.table.offer
    if offer and offer.seat in known.people and known.table.supply:
        fit = _fit_to_offer(known, known.people[offer.seat], offer.oranges)
        for tile in odds:
            honest = 0.5 + _near(tile, offer.oranges, 3)
            odds[tile] *= (honest * GUESS_WEIGHT + fit[tile]) / (seen[tile] + 1)
    likeliest = sorted(odds, key=lambda tile: -odds[tile])[:TILES]
    total = sum(odds[tile] for tile in likeliest)
    return {tile: odds[tile] / total for tile in likeliest}


def _fit_to_offer(known: KotatsuKnowledge, lead: str, oranges: int) -> dict[int, float]:
    """How often each value lay behind such an offer, above all from this lead."""
    fit: dict[int, float] = defaultdict(float)
    for past in known.past:
        if past.offer is not None:
            weight = (1 if past.lead == lead else OTHER_PEOPLE) * _near(past.offer, oranges, 1 + oranges / 8)
            for tile, share in ((past.tile - 1, 0.5), (past.tile, 1), (past.tile + 1, 0.5)):
                fit[tile] += weight * share
    return fit


def leaving_odds(known: KotatsuKnowledge, seat: int, pot: int, tile: int | None) -> float:
    """The chance that a seat leaves. `tile` is given for a lead who has seen it."""
    name, left, rounds = known.people.get(seat), 0.25, 0.5
    for age, past in enumerate(known.past):
        if name in past.left:
            weight = FADING**age * _near(past.pot, pot, 1 + pot / 8)
            if (past.lead == name) != (tile is not None):
                weight *= OTHER_PEOPLE
            elif tile is not None:
                weight *= _near(past.tile, tile, 2)
            left, rounds = left + weight * past.left[name], rounds + weight
    return left / rounds


def usual_offers(known: KotatsuKnowledge) -> list[int]:
    """A small, a middling and a large one, as people make them."""
    offers = [past.offer for past in known.past if past.offer is not None]
    usual = quantiles([*offers, *GUESSED_TILES[2::3]], n=6, method="inclusive")[::2]
    return sorted({min(max(1, round(oranges)), known.table.supply) for oranges in usual})


def _near(one: int, other: int, width: float) -> float:
    return 1 / (1 + ((one - other) / width) ** 2)
