"""I Don't Wanna Leave Kotatsu at the table."""

from companion.kotatsu import GAME
from ui.flow.kotatsu import counting, house_rules, words
from ui.flow.kotatsu.lessons import LESSONS
from ui.flow.kotatsu.prompts import KotatsuPrompts
from ui.flow.protocol import GameFlow
from ui.i18n import N_

FLOW = GameFlow(
    game=GAME,
    short_title=N_("Kotatsu"),
    blurb=N_("Bluffs, chores and oranges"),
    lessons=LESSONS,
    prompts=KotatsuPrompts,
    question=house_rules.question,
    remembered_rules=house_rules.remembered_rules,
    remember=house_rules.remember,
    rule_rows=house_rules.rule_rows,
    ways_to_start=(("start", N_("Start"), {}),),
    rule_names={"leftover": N_("the leftover oranges")},
    describe=words.describe,
    label=words.label,
    form_for=counting.form_for,
)
