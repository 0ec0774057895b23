"""The part of a screen that is the same for everyone who reads one language."""

from functools import cache

from msgspec import Struct

from companion.match import Match
from ui.flow.game.live_game import LiveGame
from ui.flow.game.phone_screens import PhoneScreens
from ui.flow.toolkit.blocks import Block, Fold, Grid, Keepsakes, Overview, PlayerTile, Words
from ui.flow.toolkit.controls import Controls
from ui.i18n import _, day
from ui.pages.result import Result
from ui.screens.shapes import SHAPES

MOST_ROUNDS = 200


class SharedView(Struct):
    overview: Overview
    looks: dict[str, tuple[str, str, str]] = {}
    more: list[Block] = []


def shared_view(game: LiveGame | None, screens: PhoneScreens | None) -> SharedView:
    if not (game and screens):
        return SharedView(Overview(_("No game is being played"), _("Start one on the table's screen")))
    looks = {
        name: (f"#{ink:06x}", f"#{fill:06x}", _path(shape))
        for name, (ink, fill, shape) in screens.looks().items()
    }
    if not game.over:
        return SharedView(screens.overview(), looks, [*_sheet(game.match), *_rules(game)])
    keepsakes = Keepsakes(f"{file_stem(game.match)}.png")
    return SharedView(_result(game), looks, [keepsakes, *_sheet(game.match), *_rules(game)])


def file_stem(match: Match) -> str:
    return f"{match.log.game.name}-{day(match.started) or match.id}"


@cache
def _path(shape: str) -> str:
    """The table's own symbol, for an SVG of 100 by 100."""
    outlines = SHAPES[shape]() if shape else []
    return "".join(f"M{' '.join(f'{x * 100:.0f} {y * 100:.0f}' for x, y in points)}Z" for points in outlines)


def _result(game: LiveGame) -> Overview:
    prompt = game.prompt(Controls())
    result = prompt.body
    assert isinstance(result, Result)
    return Overview(
        prompt.title,
        " · ".join(filter(None, (prompt.hint, day(game.match.started)))),
        tuple(PlayerTile(one.name, one.total, rank=one.rank) for one in result.standings),
        blocks=tuple(Words(f"{title}: {text}", style="quiet") for title, text in result.highlights),
    )


def _sheet(match: Match) -> list[Block]:
    state = match.log.state
    if not (rounds := list(state.rounds)):
        return []
    rows = [
        (
            str(number),
            *(str(score) if seat in done.order else "–" for seat, score in enumerate(done.scores, 1)),
        )
        for number, done in list(enumerate(rounds, 1))[-MOST_ROUNDS:]
    ]
    counted = [total - sum(done.scores[n] for done in rounds) for n, total in enumerate(state.totals)]
    if any(counted):
        rows.append((_("Recount"), *(f"{more:+}" if more else "" for more in counted)))
    totals = (_("Total"), *map(str, state.totals))
    return [
        Fold(_("Score sheet"), (Grid(_("Score sheet"), (_("Round"), *match.players), tuple(rows), totals),))
    ]


def _rules(game: LiveGame) -> list[Block]:
    blocks: list[Block] = []
    for lesson in game.game_ui.lessons(game.context.preferences, game.state.rules):
        blocks.append(Words(lesson.text, lesson.title))
        if lesson.ours:
            blocks.append(Words(_("Our reading: {rule}", rule=lesson.ours), style="quiet"))
    return [Fold(_("How to play"), tuple(blocks))] if blocks else []
