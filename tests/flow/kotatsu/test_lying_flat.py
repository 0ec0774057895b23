from tests.flow.evening import NAMES
from ui.screens.primitives import Group, Text


def turns(primitives, text, quarters=0):
    for one in primitives:
        if isinstance(one, Group):
            yield from turns(one.primitives, text, quarters + one.quarters)
        elif isinstance(one, Text) and one.text == text:
            yield quarters


def test_the_secret_keys_face_whoever_is_choosing(evening):
    table = evening().start_kotatsu(NAMES)
    table.tap("menu", "settings", "flat:true", "back", "back", "offer:9")
    faced = set()
    for seat, name in enumerate(NAMES, 1):
        [towards_them] = turns(table.primitives, name)
        table.tap(f"seat:{seat}")
        assert [*turns(table.primitives, "Stay"), *turns(table.primitives, "Leave")] == [towards_them] * 2
        table.tap("cancel")
        faced.add(towards_them)
    assert len(faced) == 4
