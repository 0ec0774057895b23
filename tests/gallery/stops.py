"""A walk past every screen at its most crowded. Each `walk_` function in this folder gets a fresh table, and
calls `table.look(name)` at every stop."""

from importlib import import_module
from pathlib import Path

LONG_NAMES = (
    *("Christabella", "Maximilianus", "わたなべしょうたろうくん", "Łucja Żółćęś", "Wolfgang Amy"),
    *("Christabelle", "عبد الرحمن", "Grandma 🥞"),
)


def players(fewest, most):
    """Marks a walk that suits other numbers of players than 3 to 5. It is taken with each extreme."""

    def mark(walk):
        walk.players = fewest, most
        return walk

    return mark


def visit(table, name, *taps):
    table.tap(*taps)
    table.look(name)


def with_help(table, name, *taps):
    visit(table, name, *taps)
    visit(table, f"{name}-help", "help")
    table.tap("ok")


def know_the_boxes(table, names):
    table.seat(names)
    preferences = table.table.preferences
    preferences.remember(
        "pancake", box=[["red", "blue", "green", "yellow"], 1, 10], **{f"hand of {len(names)}": 8}
    )
    preferences.remember("kotatsu", supply=40, leftover="carry")


def walks():
    """Each by a name such as `pages.lessons`."""
    modules = (
        import_module(f"tests.gallery.{path.stem}") for path in sorted(Path(__file__).parent.glob("*.py"))
    )
    return {
        f"{module.__name__.split('.')[-1]}.{name.removeprefix('walk_')}": walk
        for module in modules
        for name, walk in vars(module).items()
        if name.startswith("walk_")
    }
