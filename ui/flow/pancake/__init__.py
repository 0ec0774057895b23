"""Itadakisashiage Pancake at the table."""

from companion.pancake import GAME
from ui.flow.pancake import house_rules, words
from ui.flow.pancake.lessons import LESSONS
from ui.flow.pancake.prompts import PancakePrompts
from ui.flow.pancake.tally import Rescore
from ui.flow.protocol import GameFlow
from ui.i18n import N_

FLOW = GameFlow(
    game=GAME,
    short_title=N_("Pancake"),
    blurb=N_("Tricks, towers and pancake chances"),
    lessons=LESSONS,
    prompts=PancakePrompts,
    question=house_rules.question,
    remembered_rules=house_rules.remembered_rules,
    remember=house_rules.remember,
    rule_rows=house_rules.rule_rows,
    ways_to_start=(
        ("light", N_("Start: count points only"), {"light": True}),
        ("start", N_("Start: follow every card"), {}),
    ),
    rule_names=house_rules.RULE_NAMES,
    describe=words.describe,
    label=words.label,
    rescore=Rescore,
)
