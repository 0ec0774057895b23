"""Any game at all, on the score pad: people type what they scored, or name the winner."""

from companion import pad
from companion.events import Draw, Result
from companion.pad.events import PadRules, Score
from tests.people.mending import Slip
from tests.people.real_table import Fact, RealTable
from tests.people.room import until
from tests.people.words import ANY_NAME, numbers_in
from ui.games.pad.setup.remembered import remember

ROWS = ("Birds", "Eggs", "Food")
COUNT_DOWN_FROM = 501
KEYS = {"+": "plus", "-": "minus"}


class PadTable(RealTable):
    def __init__(self, plan, room, companion):
        super().__init__(plan, room, companion)
        self.teams = ()
        if "teams" in plan.features:
            pairs = (tuple(self.order[first::2]) for first in (0, 1))
            self.teams = tuple(team for team in pairs if len(team) > 1)
        if plan.way == "together":
            self.teams = (tuple(self.order),)
        self.rounds = {"sheet": len(ROWS), "winners": 0}.get(plan.way, self.random.choice((2, 3)))
        self._newcomers_total, self._typed_at_the_table = None, []
        self._has_small_scores = self.random.random() < 0.2
        self._has_a_scorekeeper = "touch" in plan.features and self.random.random() < 0.3
        """Who types everybody's scores in order, but for the first player's if they have a phone."""
        self.sign = -1 if plan.way == "counting down" else 1

    def rules(self):
        rules = {"title": "Cards", "teams": self.teams, "rounds": self.rounds or None}
        if self.plan.way == "sheet":
            rules["round_names"] = ROWS
        elif self.plan.way == "counting down":
            rules |= {"start": COUNT_DOWN_FROM, "target": 0, "wins": "lowest"}
            self.totals.update(dict.fromkeys(self.order, COUNT_DOWN_FROM))
        elif self.plan.way == "winners":
            remember(self.companion.table.preferences, len(self.order), {"title": "Cards", "kind": "winners"})
        return pad.GAME, PadRules(**rules), {}

    def sides(self):
        def side(seat):
            team = next((team for team in self.teams if seat in team), (seat,))
            return tuple(one for one in self.order if one in team)

        return list(dict.fromkeys(map(side, self.order)))

    # The real game

    def play(self):
        for round in range(self.rounds):
            self.round = self.chapter = round
            yield self.think()
            if self.round == 1 and "table change" in self.plan.features:
                yield from self._score_as_the_table_changes()
            else:
                self.happen(("score", self.round), *map(self._score, self.sides()))
            yield from self.catch_up()
        if not self.rounds:
            yield from self.change_the_table(3 if self.teams else 2, 5)
            yield self.think()
            sides = self.random.sample(self.sides(), self.random.choice((1, 1, 2)))
            seats = tuple(sorted(seat for side in sides for seat in side))
            said = f"{' and '.join(map(self.name, seats))} won"
            self.happen(("result",), Fact("result", tuple(self.order), sides, said, (Result(seats),)))
            yield from self.catch_up()
        yield from until(lambda: not self.slip)

    def _score_as_the_table_changes(self):
        """Somebody with a phone may not wait for that."""
        yield from until(lambda: not self.slip)
        self.happen(("score", self.round))
        step, phones = self.steps[-1], [one for one in self.people if one.way == "phone"]
        if phones and len(self.sides()) > 2 and self.room.random.random() < 0.6:
            eager = self._score(next(side for side in self.sides() if phones[0].seat in side))
            eager.enterers = (phones[0],)
            self.happen_too(step, eager)
            yield self.room.random.uniform(0, 6)
        early = [seat for fact in step.facts for seat in fact.seats]
        yield from self.change_the_table(2, 5, may_join=self.plan.way != "together", staying=early)
        self.happen_too(step, *(self._score(side) for side in self.sides() if side[0] not in early))

    def _score(self, side):
        """Many scores are alike, as in real games. Some are typed as a sum."""
        random = self.random
        points = (
            random.choice((0, 10, 10, 12, 26, 135, -5)) if random.random() < 0.35 else random.randint(1, 99)
        )
        points = random.randint(0, 3) if self._has_small_scores else points
        points = abs(points) if self.sign < 0 else points
        typed = f"{points - 7}+7" if points > 10 and random.random() < 0.2 else str(points)
        self.totals.update(dict.fromkeys(side, points * self.sign))
        said = f"{' & '.join(map(self.name, side))} scored {typed} in round {self.round + 1}"
        fact = Fact("score", side, typed, said, (Score(side[0], points * self.sign),))
        if self._has_a_scorekeeper:
            phone = self.person("phone", side[0])
            fact.enterers = (phone,) if phone and side[0] == self.order[0] else (self.keeper,)
            if phone and phone not in fact.enterers and self.room.random.random() < 0.3:
                fact.enterers += (phone,)
        return fact

    def as_played(self, event):
        """Either partner may have entered a team's score, and two sides that win have drawn."""
        if isinstance(event, Draw):
            return Result(event.seats)
        team = next((team for team in self.teams if getattr(event, "seat", 0) in team), None)
        return Score(team[0], event.points) if team else event

    # Reading the screens

    def wanted(self, person, sight):
        is_phone = person.way == "phone"
        if not self.steps or sight.has("fair"):
            return []
        if sight.has("rematch") or (is_phone and not sight.title):
            self.note_reached(len(self.steps))
            return []
        if not self.rounds:
            return self.steps[-1].facts if sight.has("save") else []
        scored, asked = self._round_scored(sight), self._round_asked(sight)
        self.note_reached(max(scored, asked or 0))
        if asked is None or asked >= len(self.steps) or not sight.has("key:1"):
            if is_phone and not scored and self.steps[-1].round == self.round:
                for fact in self.steps[-1].facts:
                    fact.seen_in_by.add(person)
            return []
        facts = self.steps[asked].facts
        if is_phone:
            return [fact for fact in facts if person.seat in fact.seats]
        first = [fact for fact in facts if self._is_asked(fact, sight)]
        return first + [fact for fact in facts if fact not in first and not self._shows_a_score(sight, fact)]

    def _round_scored(self, sight):
        for headline in ("Round {number} goes to {names}", "Round {number} is a tie"):
            if said := sight.says(headline):
                return said["number"]
        is_alone = len(self.sides()) == 1 and (said := sight.heading_says("Round {number}"))
        return said["number"] if is_alone else 0

    def _round_asked(self, sight):
        """From 0."""
        if (row := next((n for n, row in enumerate(ROWS) if row in sight.title), None)) is not None:
            return row
        if sight.has("key:1") and (numbers := numbers_in(sight.title)):
            return numbers[-1] - 1
        for hint in ("Round {number} of {rounds}", "Row {number} of {rows}"):
            if said := sight.says(hint):
                return said["number"] - 1
        return self.reached if sight.has("key:1") else None  # A remark covers the round's number.

    def _is_asked(self, fact, sight):
        return bool(name := ANY_NAME.search(sight.title)) and self.seat_of(name[0]) in fact.seats

    def _shows_a_score(self, sight, fact):
        """A line that a question covers is not seen to lack one."""
        line = next(filter(sight.has, (f"seat:{seat}" for seat in fact.seats)), None)
        label = sight.label(line) if line else []
        figures = [text for text in label if text[-1].isdigit() and "&" not in text]
        if self.plan.way == "sheet":
            return not line or bool(figures)
        return len(figures) != 1

    def thing(self, fact):
        return fact.kind == "score" and _total(fact.value)

    def mentions(self, sight, fact):
        return fact.kind == "result" or abs(_total(fact.value)) in map(abs, numbers_in(sight.question))

    def describes(self, sight, control, slip):
        return slip.wrong in (abs(number) for text in sight.label(control) for number in numbers_in(text))

    # Entering

    def has_errand(self, person):
        return person is self.keeper and self.is_over

    def errand(self, person, sight):
        if sight.has("fair"):  # The total that a newcomer plays on from.
            if self._newcomers_total is None:
                self._newcomers_total = numbers_in(" ".join(sight.label("fair")))[-1]
                self.totals[len(self.names)] += self._newcomers_total
            return person.tap_soon("fair")
        if person is not self.keeper or not sight.has("next"):
            return None
        if self.is_over or len(self.steps) > self._round_scored(sight):
            return person.tap_soon("next", twice=person.sometimes(0.1))
        return None

    def entering(self, person, fact, sight):
        if fact.kind == "result":
            return self._name_the_winners(person, fact, sight)
        is_asked = person.way == "phone" or self._is_asked(fact, sight)
        has_reason_to_look = person.is_in_mid_number or self._says_typed_already(sight)
        if is_asked and has_reason_to_look and (typed := self._typed(sight)):
            return self._go_on_typing(person, fact, typed)
        if self._has_a_scorekeeper and not (is_asked or self.anyone_helps):
            return None
        likes_buttons = person is self.keeper and "buttons" in self.plan.features and person.sometimes(0.15)
        return self._type_scores(person, fact, is_asked and not likes_buttons)

    def _says_typed_already(self, sight):
        return sight.says("{typed} is typed already. Enter it, or erase it") is not None

    def _typed(self, sight):
        typed = sight.typed.split("=")[0].replace("−", "-")
        typed = "".join(key for key in typed if key in "0123456789+-")
        return typed.removeprefix("-") if self.sign < 0 else typed

    def _go_on_typing(self, person, fact, typed):
        """They have lost their place, and so for once they read the display."""
        yield from person.dawdle(fact, 0.5)
        person.is_in_mid_number = True
        if fact.value.startswith(typed) and person.sometimes(0.8):
            yield from person.tap_all(_keys(fact.value[len(typed) :]))
        else:
            yield from person.tap("erase")

    def _type_scores(self, person, fact, is_asked):
        if not ((yield from person.dawdle(fact)) and (is_asked or (yield from self._pick(person, fact)))):
            return
        if not is_asked and (sight := person.screen.look()).has("key:1") and self._typed(sight):
            person.is_in_mid_number = True  # Turning to a name brings back what was typed for it.
            return
        rest = self._the_rest(person, fact) if is_asked else []
        self._typed_at_the_table += [fact.step] if person is self.keeper else []
        if slip := Slip.perhaps(person, fact, 200 + person.random.randrange(99), may_wait=True):
            yield from self._type_a_slip(person, slip)
            return
        for one in (fact, *rest):
            person.means(one)
            if not (yield from self._type(person, one)):
                return

    def _type(self, person, fact):
        """Whoever is overtaken may be flustered, and add a digit."""
        first, *rest = _keys(fact.value)
        is_ahead = person.way == "phone" and len(rest) > 1 and person.sometimes(0.15)
        person.is_in_mid_number |= is_ahead
        if not (yield from person.tap_two(first, rest.pop(0)) if is_ahead else person.tap(first)):
            return False
        person.is_in_mid_number = True
        if self._says_typed_already(person.screen.look()):
            return False
        was_first, pause = not fact.is_said_to_be_in, person.delay() if person.sometimes(0.2) else 0.1
        yield pause
        if was_first and fact.is_said_to_be_in and not self.slip and person.sometimes(0.3):
            self.room.note(person.name, "types a digit too many")
            person.has_mistyped, rest = True, ["key:1", *rest]
        went_in = yield from person.tap_all(rest)
        person.is_in_mid_number = not went_in
        fact.is_said_to_be_in |= went_in and not (person.questioned or person.screen.look().refusal)
        return went_in

    def _pick(self, person, fact):
        if not (seat := next((seat for seat in fact.seats if seat in self.places), None)):
            return False
        if "buttons" in self.plan.features and person.screen.look().has("key:1") and person.sometimes(0.7):
            return person.press(seat)
        return (yield from person.tap(f"seat:{seat}"))

    def _type_a_slip(self, person, slip):
        person.is_in_mid_number = True
        is_clear = not self._typed(sight) if (sight := person.screen.look()).has("key:1") else False
        went_in = is_clear and (yield from person.tap_all(_keys(str(slip.wrong))))
        slip.made(went_in and not person.questioned)

    def _the_rest(self, person, fact):
        """Whoever types everybody else's scores may rattle them off, without looking up between two."""
        sight, facts = person.screen.look(), fact.step.facts
        if person.way == "phone" or not (sight.has("key:1") and self._is_asked(fact, sight)):
            return []
        if fact.step.index != self.reached or any(one.seat not in self.places for one in facts):
            return []
        facts = sorted(facts, key=lambda one: self.places[one.seat])
        earlier, later = facts[: facts.index(fact)], facts[facts.index(fact) + 1 :]
        if fact.step in self._typed_at_the_table:  # The second time round, they go by the screen.
            later = [one for one in later if not self._shows_a_score(sight, one)]
        is_in_order = all(self._shows_a_score(sight, one) for one in earlier)
        return later if is_in_order and all(person in one.enterers for one in later) else []

    def _name_the_winners(self, person, fact, sight):
        names = (f"winner:{side[0]}" for side in self.sides())
        ticked = {name for name in names if sight.has(name) and sight.word("won") in sight.label(name)}
        to_tap = sorted(ticked ^ {f"winner:{side[0]}" for side in fact.value})
        if not (yield from person.dawdle(fact)):
            return
        if person is self.keeper and "buttons" in self.plan.features and to_tap:
            if not person.screen.look().has("save"):
                return
            person.press(int(to_tap.pop(0).partition(":")[2]))
        yield from person.tap_all([*to_tap, "save"])

    def correct(self, person, sight, slip):
        if sight.has("key:1") and sight.has("back"):
            if self._typed(sight):
                yield from person.tap("erase")
                return False
            return (yield from person.tap_all(_keys(slip.fact.value)))
        on_show = sight.like("score:") if self._round_scored(sight) == slip.fact.step.round + 1 else []
        on_show += sight.like("cell:")
        if score := next((one for one in on_show if self.describes(sight, one, slip)), None):
            yield from person.tap(score)
        else:
            yield from slip.pick_from_the_list(person, sight)
        return False


def _keys(typed):
    return [*(KEYS.get(key, f"key:{key}") for key in typed), "ok"]


def _total(typed):
    return sum(numbers_in(typed))
