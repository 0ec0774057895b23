"""Ways to shorten a name so that its owner still knows it."""

from collections.abc import Iterable, Iterator, Sequence

from companion.letters import letters
from ui.window.writing import is_right_to_left

FEWEST_LETTERS = 3


def alike(names: Iterable[str]) -> tuple[str, ...]:
    """Those that could be shortened to the same thing. At most tables there are none."""
    by_start: dict[str, set[str]] = {}
    for name in names:
        by_start.setdefault(name[:FEWEST_LETTERS], set()).add(name)
    return tuple(sorted(name for group in by_start.values() if len(group) > 1 for name in group))


def shortenings(name: str, others: Sequence[str]) -> Iterator[str]:
    """From the longest to the shortest."""
    first, _, rest = name.partition(" ")
    last = rest.split(" ")[-1]
    if last:
        initial = last if last.isdigit() else letters(last)[0]
        # An Arabic or Hebrew letter by itself is not read as an initial.
        by_words = (first,) if is_right_to_left(initial) else (f"{first} {initial}", first)
        yield from (one for one in by_words if _is_only(one, name, others))
    spelt = letters(name)
    for count in range(len(spelt) - 1, FEWEST_LETTERS - 1, -1):
        start = "".join(spelt[:count]).rstrip()
        rivals = [other for other in others if other != name and other.startswith(start)]
        yield f"{start}…{_telling_end(spelt[count:], rivals)}"


def _is_only(short: str, name: str, others: Sequence[str]) -> bool:
    """Whether it is short for nobody else."""
    first, _, initial = short.partition(" ")
    return not any(
        other != name and other.split(" ")[0] == first and other.split(" ")[-1].startswith(initial)
        for other in others
    )


def _telling_end(rest: Sequence[str], rivals: Sequence[str]) -> str:
    """The fewest last letters that no rival ends in: Alex…r and Alex…a."""
    for count in range(len(rest) + 1):
        end = "".join(rest[len(rest) - count :])
        if not any(rival.endswith(end) for rival in rivals):
            return end
    return "".join(rest)
