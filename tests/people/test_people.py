"""Whole games at a table of slow people, who know only their own screens. Each must end as it was played."""

from itertools import count

import pytest

from tests.people import words
from tests.people.plan import Plan, pairs
from tests.people.playing import play
from tests.people.report import Report

SHARDS = 4
QUICK_GAMES = 144
MOST_SEEDS_FOR_A_PAIR = 5000
LINES_OF_STORY = 80


def check(report):
    print(report)
    stories = (
        f"{one.plan}\n{one.fault}\nReplay it: .venv/bin/python -m tests.people {one.plan.seed}\n"
        + "\n".join(one.story.splitlines()[-LINES_OF_STORY:])
        for one in report.faults[:3]
    )
    assert not words.OUTDATED, "no screen says these any more: teach the people the new words"
    assert not report.faults, f"seeds {[one.plan.seed for one in report.faults]}\n\n" + "\n\n".join(stories)
    assert report.counts["alone"]["same"] == report.counts["alone"]["another"] == 0
    assert report.counts["alone"]["Done with no computer seat and no slip"] == 0
    # The goal is 5, but Pancake's rate stays under that even if nobody's own last entry is looked at.
    assert report.needless_questions("Pancake") < 2
    assert report.needless_questions("Kotatsu") < 5


def test_every_two_features_meet_in_a_game_that_ends_as_it_was_played():
    report = Report()
    for plan in map(Plan.of, count()):
        missing = set(report.pairs_missing)
        if plan.seed >= QUICK_GAMES and (not missing or plan.seed > MOST_SEEDS_FOR_A_PAIR):
            break
        if plan.seed < QUICK_GAMES or missing & pairs(plan.game, plan.way, plan.features):
            report.add(play(plan))
    check(report)
    assert not report.pairs_missing
    assert all(report.counts[game]["same"] for game in ("Pancake", "pad")), "nothing was entered twice"


def test_a_seed_always_plays_the_same_game():
    wanted = {"phones", "computer", "power cut"}
    plan = next(plan for plan in map(Plan.of, count()) if plan.game == "Pancake" and wanted < plan.features)
    assert play(plan, with_story=True).story == play(plan, with_story=True).story


@pytest.mark.soak
@pytest.mark.parametrize("shard", range(SHARDS))
def test_many_games_end_as_they_were_played_with_few_needless_questions(request, sized, shard):
    first, games = map(request.config.getoption, ("--first-seed", "--games"))
    if not (games := games or sized(0, 10_000)):
        pytest.skip("only with --full-size or --games")
    report = Report()
    for seed in range(first + games * shard // SHARDS, first + games * (shard + 1) // SHARDS):
        report.add(play(Plan.of(seed)))
    check(report)
    assert games < 10_000 or not report.pairs_missing
