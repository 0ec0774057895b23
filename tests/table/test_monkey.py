"""Random taps, keys, button edges and tags through the real app."""

from collections import Counter
from random import Random

import pytest

from companion.store import reader
from tests.flow.evening import NAMES
from tests.gallery import pad
from tests.gallery.stops import know_the_boxes

# Rarely, or the monkey would never get far into a game.
SELDOM = {"menu", "help", "undo", "aside", "end", "leave", "home", "delete", "back", "code", "flip", "learn"}


def weight(kind, kinds):
    """Keys of one kind share their chance, so that a keypad does not crowd out a lone button."""
    return (0.6 if kind in SELDOM else 12 if kind in ("card", "offer", "tile") else 3) / kinds[kind] ** 0.8


def start(table, game):
    know_the_boxes(table, NAMES[:3])
    pad.start(table, NAMES[:3]) if game == "pad" else table.tap(game, "next", "start")


def act(table, random):
    roll = random.random()
    if roll < 0.1 and "back" in table.controls():  # Or it would spend the evening in the settings.
        table.wait(0.31)
        table.touch(*table.position("back" if "back" in table.controls() else "menu"))
    elif roll < 0.72:
        controls = table.controls()
        kinds = Counter(one.partition(":")[0] for one in controls)
        weights = [weight(one.partition(":")[0], kinds) for one in controls]
        table.wait(random.choice([0, 0.31, 0.31, 0.81]))
        if (control := random.choices(controls, weights)[0]) in table.controls():
            table.touch(*table.position(control))
    elif roll < 0.77:
        table.touch(random.uniform(0, 799), random.uniform(0, 479))
    elif roll < 0.87:
        table.button(
            random.randint(1, 5),
            random.random() < 0.5,
            stay=table.wiring.per_seat == 2 and random.random() < 0.5,
        )
        table.wait(random.choice([0.002, 0.05]))
    elif roll < 0.92:
        table.key(random.choice("12345qwertx\b\r"), random.random() < 0.5)
    elif roll < 0.96:
        table.hold_up(f"04{random.randrange(40):02X}", random=random.random() < 0.1)
    else:
        table.wait(random.choice([0.5, 0.5, 4, 4, 700]))


@pytest.mark.soak
@pytest.mark.parametrize(
    ("seed", "game", "wiring"),
    [
        (1, "kotatsu", {}),
        (2, "pancake", {"per_seat": 2}),
        (3, "kotatsu", {"switches": True}),
        (4, "pancake", {"pins": False}),
        (5, "pad", {}),
    ],
)
def test_a_monkey_breaks_nothing_and_is_never_stuck(evening, sized, seed, game, wiring):
    random, table = Random(seed), evening(**wiring)
    start(table, game)
    entered = set()
    for step in range(sized(800, 4000)):
        act(table, random)
        controls, page = set(table.controls()), table.table.pages.top
        assert "menu" in controls or "back" in controls or table.view.prompt.beats  # A count ends by itself.
        if page is table.table.game:
            assert controls - {"menu", "help", "undo", "redo", "flip"}, f"no way forward at {table.title}"
        if play := table.table.game:
            saved = reader.load(table.data_dir, play.match.id)
            assert (saved.log.events, saved.players) == (play.match.log.events, play.match.players)
            assert play.pending_type.read(saved) == play.pending
            entered.add((saved.id, len(saved.log.events)))
        if step % 800 == 400:
            table.restart()
    assert len(entered) > 5
