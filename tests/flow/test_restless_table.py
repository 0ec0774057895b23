"""Random taps at a table that keeps changing, with undo, corrections, restarts and slow phones among them."""

from random import Random

import pytest
from msgspec.structs import replace

from companion import gamefile
from companion.store import reader
from tests.companion.games import EIGHT, RULES
from tests.gallery.stops import know_the_boxes
from tests.web.screens import Screens, any_control
from ui.app.games import GAME_UIS
from ui.flow.names import ComputerName

OFTEN = {"table": 30, "ok": 12, "next": 8, "turn": 8, "finish": 2, "fix": 6, "sheet": 3, "undo": 2, "menu": 2}
NEVER = {"aside", "end", "leave", "home", "rematch", "settings", "phones", "code", "learn", "flip"}
PEOPLE, WITH_BEAR = EIGHT[:4], (*EIGHT[:3], ComputerName("Bear"))
TABLES = {name: (name, PEOPLE, RULES[name]) for name in GAME_UIS} | {
    "pancake with Bear": ("pancake", WITH_BEAR, RULES["pancake"]),
    "kotatsu with Bear": ("kotatsu", WITH_BEAR, RULES["kotatsu"]),
    "pad in teams": ("pad", PEOPLE, replace(RULES["pad"], teams=((1, 3), (2, 4)))),
}


def act(table, screens, random):
    roll = random.random()
    if roll < 0.85:
        controls = [one for one in table.controls() if one not in NEVER]
        weights = [OFTEN.get(one, 0.4 if ":" in one else 1) for one in controls]
        control = random.choices(controls, weights)[0]
        table.wait(0.81)
        if control in table.controls():
            table.touch(*table.position(control))
    elif roll < 0.99:
        table.press(random.randint(1, 5), stay=random.random() < 0.5)
    else:
        screens.restart()


@pytest.mark.soak
@pytest.mark.parametrize("kind", TABLES)
def test_whatever_is_tapped_the_game_is_stored_and_exports_as_it_stands(evening, sized, kind):
    name, names, rules = TABLES[kind]
    for seed in range(sized(1, 5)):
        random, table = Random(seed), evening(per_seat=2)
        know_the_boxes(table, EIGHT)
        table.table.launcher.start(GAME_UIS[name].game, names, rules, {})
        table.step()
        screens = Screens(table)
        phones = [screens.join(seat) for seat in table.game.people]
        table.tap("menu", "table", "leave:2", "place:5", "name:Hana", "ok")
        for _ in range(sized(250, 1000)):
            phone = random.choice(phones)
            on_its_way = phone.touch(any_control(phone, random))
            act(table, screens, random)
            phone.deliver(on_its_way)
            if not table.table.game:
                break
            match = table.game.match
            exported = gamefile.read(gamefile.write(reader.load(table.data_dir, match.id)).encode())
            assert (exported.players, exported.result()) == (match.players, match.result())
            assert len(set(table.game.places().values())) == len(table.game.places())
        table.close()
