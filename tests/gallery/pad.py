"""The score pad's screens."""

from tests.gallery.stops import players, visit, with_help
from ui.games.pad.remembered import remember

LONG_TITLES = ("The Quacks of Quedlinburg: Herb Witches!", "たのしいボードゲームのながいなまえです。" * 2)


def type_in(table, typed):
    table.tap(*({"+": "plus", "-": "minus"}.get(key, f"key:{key}") for key in typed))


def type_text(table, text):
    """On a real keyboard, at a person's pace."""
    for character in text:
        table.loop.on_text(character)
        table.wait(0.2)


def score(table, *runs):
    for typed in runs:
        type_in(table, typed)
        table.tap("ok")


def start(table, names, **rules):
    table.seat(names)
    remember(table.table.preferences, len(names), {"title": "Hearts", **rules})
    table.tap("pad", "next", "start")
    return table


@players(2, 8)
def walk_naming(table, names):
    table.seat(names)
    visit(table, "pad-seats", "pad")
    table.tap("next")
    type_text(table, LONG_TITLES[1])
    table.look("pad-title")
    with_help(table, "pad-no-limits", "ok")
    visit(table, "pad-target", "target")
    table.type_number(99_999_999)
    table.tap("rounds")
    table.type_number(99_999)
    visit(table, "pad-limits", "wins")
    for title in (LONG_TITLES[0], "Uno", "Skyjo", "Rummy", "Hearts"):
        remember(table.table.preferences, len(names), {"title": title, "target": 500})
    table.step()
    visit(table, "pad-games", "title")
    visit(table, "pad-forget", "later", "forget:6")
    table.tap("cancel", "game:6")
    visit(table, "pad-long-hint", "start")


@players(2, 8)
def walk_scoring(table, names):
    start(table, names, title=LONG_TITLES[0], wins="lowest")
    with_help(table, "pad-empty")
    score(table, *(str(3 + 7 * seat % 11) for seat in range(len(names))))
    with_help(table, "pad-round")
    table.tap("next")
    score(table, "-99999")
    type_in(table, "12+30-5+1000+250+99+7+7+7+100+2000")
    table.look("pad-run")
    visit(table, "pad-mid-round", "menu", "table")
    visit(table, "pad-large-round", "score")
    table.tap("next", "ok")
    score(table, *["-99999", "99999"] * (len(names) // 2))
    table.tap("next")
    score(table, "-99999")
    table.look("pad-large-totals")
    visit(table, "pad-menu", "menu")
    visit(table, "pad-sheet", "sheet")
    visit(table, "pad-earlier-round", "round:1")
    visit(table, "pad-correcting", "score:2")
    score(table, "4")
    visit(table, "pad-entries", "menu", "log")
    visit(table, "pad-lesson-1", "menu", "settings", "learn")
    visit(table, "pad-lesson-2", "next")
    visit(table, "pad-ending", "menu", "end")
    visit(table, "pad-over", "drop")


@players(2, 8)
def walk_lamps_and_buttons(table, names):
    start(table, names)
    visit(table, "pad-spinning", "starter")
    table.wait(3)
    table.look("pad-starter")
    with_help(table, "pad-vote", "done", "vote")
    visit(table, "pad-vote-by-touch", "seat:2")
    table.tap("secret:yes")
    for seat in range(3, len(names) + 1):
        table.tap(f"seat:{seat}", "secret:no")
    table.look("pad-vote-waiting")
    table.press(1)
    table.wait(0.3)
    table.look("pad-vote-counting")
    table.wait(6)
    table.press(1)
    table.look("pad-vote-result")
