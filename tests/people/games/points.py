"""Pancake with only the chance points counted: from the start, or once the table has fallen behind."""

from companion.pancake import events
from tests.people.games.pancake_with_bear import PancakeWithBear
from tests.people.mending import Slip
from tests.people.real_table import Fact
from tests.people.room import until
from tests.people.words import numbers_in


class PointsTable(PancakeWithBear):
    counts_points = falls_behind = False

    def rules(self):
        game, rules, _notes = super().rules()
        return game, rules, {"light": True} if self.plan.way == "points only" else {}

    # The real game

    def play_round(self):
        self.counts_points = self.plan.way == "points only"
        if not self.counts_points and self.round == 1:
            yield from super().play_round()
            return
        if self.counts_points:
            for seat in self.order:
                self._open(seat)
        else:
            yield from self._fall_behind()
        yield from self._play_unfollowed()
        yield from self.catch_up()
        for seat in self.order:
            if self.cards.hands[seat]:
                self._last(seat)
        yield self.think()
        self.happen(("tops",), *map(self._tops, self.order))
        yield from self.catch_up()

    def _fall_behind(self):
        self.happen(("open",), *(self._open(seat) for seat in self.humans))
        for _ in range(self.random.randint(1, 3)):
            steps = len(self.steps)
            while len(self.steps) == steps and self.upcoming() != ("last",):
                yield from self.next_step()
        yield from self.catch_up()
        self.room.note("(really)", "the table gives up tapping cards")
        self.falls_behind = True
        self.room.stir()
        yield from until(lambda: self.counts_points)
        self.chapter += 2  # Nobody goes on tapping cards after that.

    def _play_unfollowed(self):
        """Any computer seat's cards lie face up, and people play them too."""
        cards = self.cards
        while self._owed or any(len(hand) > 1 for hand in cards.hands.values()) or cards.trick:
            if self._owed:
                if (move := self._move()).kind == "move":
                    yield from self._count_point(move.seat)
            elif cards.is_trick_full:
                cards.stack(cards.winner())
            else:
                self._play(self.next_seat())

    def _count_point(self, seat):
        yield self.think()
        yield from self.catch_up(2)
        number = self.cards.moved[seat]
        said = f"{self.name(seat)}'s chance point number {number}"
        self.happen(("point",), Fact("point", (seat,), number, said, (events.Point(seat),)))

    def _tops(self, seat):
        tops = tuple(top.value for top in self.cards.tops(seat))
        tally = events.Tally(seat, tops, self.cards.moved[seat])
        return Fact("tops", (seat,), tops, f"{self.name(seat)}'s tops are {tops}", (tally,))

    def pieces(self):
        """Nobody tells the companion a tally's colours and heights."""
        return None if self.counts_points else super().pieces()

    def secret_in(self, sight):
        return None if self.counts_points else super().secret_in(sight)

    def is_optional(self, event):
        """After falling behind, points wait for the tally and are no events."""
        return isinstance(event, events.Point) and self.plan.way != "points only"

    # Reading the screens

    def wanted(self, person, sight):
        if not self.counts_points:
            return super().wanted(person, sight)
        if (scored := self.round_scored(sight)) > self.round:
            self.note_reached(len(self.steps))
            return []
        facts = [fact for step in self.steps if step.round == self.round for fact in step.facts]
        if tops := [fact for fact in facts if fact.kind == "tops"]:
            return self._tops_wanted(person, sight, tops)
        if not (shown := dict.fromkeys(self.order, 0) if scored else self._points_shown(person, sight)):
            return []
        missing = [fact for fact in facts if fact.kind == "point" and fact.value > shown[fact.seat]]
        self.note_reached(missing[0].step.index if missing else len(self.steps))
        is_offered = sight.has("point") if person.way == "phone" else not scored
        return [fact for fact in missing if fact.value == shown[fact.seat] + 1 and is_offered]

    def _points_shown(self, person, sight):
        if person.way == "phone":
            said = {
                name: sight.reads(one.get("status", ""), "chance +{points}")
                for name, one in sight.players.items()
            }
            return all(said.values()) and {self.seat_of(name): one["points"] for name, one in said.items()}
        if not (sight.has("tally") and all(sight.has(f"seat:{seat}") for seat in self.order)):
            return None
        labels = {seat: sight.label(f"seat:{seat}") for seat in self.order}
        return {seat: next(int(text) for text in label if text[0] == "+") for seat, label in labels.items()}

    def _tops_wanted(self, person, sight, facts):
        if person.way == "phone":
            own = [fact for fact in facts if fact.seat == person.seat]
            if sight.has("score") or sight.has("value:1"):
                return own
            for fact in own if sight.has("again") else ():
                fact.seen_in_by.add(person)
            return []
        if not sight.has("value:1"):
            return facts if sight.has("tally") else []
        asked = [fact for fact in facts if self.name(fact.seat) in sight.title]
        in_sight = (fact for fact in facts if sight.has(f"seat:{fact.seat}"))
        empty = [fact for fact in in_sight if self._towers_shown(sight, fact.seat) != len(fact.value)]
        return sorted(dict.fromkeys(empty + asked), key=lambda fact: fact not in asked)

    def _towers_shown(self, sight, seat):
        return next(iter(numbers_in(" ".join(sight.label(f"seat:{seat}")))), None)

    def still_asks_for(self, fact, person, sight):
        return fact.step.round == self.round and super().still_asks_for(fact, person, sight)

    def mentions(self, sight, fact):
        if fact.kind == "tops":
            return sight.has("value:1")
        if fact.kind == "point":
            return self.name(fact.seat) in sight.question
        return super().mentions(sight, fact)

    def describes(self, sight, control, slip):
        if slip.fact.kind != "point":
            return super().describes(sight, control, slip)
        said = sight.reads(" ".join(sight.label(control)), "{name}'s point", whole=False)
        return bool(said) and said["name"] == slip.wrong

    # Entering

    def ways_to_enter(self, fact):
        if fact.kind == "point":
            return "touch", "phone", "button"
        return ("touch", "phone") if fact.kind == "tops" else super().ways_to_enter(fact)

    def has_errand(self, person):
        return (person is self.keeper and self.falls_behind) or super().has_errand(person)

    def errand(self, person, sight):
        if person is self.keeper and self.falls_behind and not self.must_move_pieces_first(person, sight):
            return self._say_we_fell_behind(person, sight)
        if person.way == "phone" and sight.has("save"):
            return person.tap_soon("save")
        return super().errand(person, sight)

    def must_have_the_screen(self, person):
        return (person is self.keeper and self.falls_behind) or super().must_have_the_screen(person)

    def _say_we_fell_behind(self, person, sight):
        if sight.has("tally") and not sight.has("behind"):
            self.falls_behind, self.counts_points = False, True
            self.room.stir()
        else:
            yield from person.tap("behind" if sight.has("behind") else "menu")

    def entering(self, person, fact, sight):
        if fact.kind == "point":
            return self._enter_point(person, fact)
        if fact.kind != "tops":
            return super().entering(person, fact, sight)
        if not sight.has("value:1"):
            return person.tap_soon("score" if person.way == "phone" else "tally")
        if person.way != "phone" and self.name(fact.seat) not in sight.title:
            return person.tap_soon(f"seat:{fact.seat}")
        return self._enter_tops(person, fact, sight)

    def _enter_point(self, person, fact):
        if not (yield from person.dawdle(fact)):
            return
        if person.way == "button":
            person.press(fact.seat)
        elif person.way == "phone":
            is_impatient = person.sometimes(max(0.04, person.share_of_slow_taps))
            if (yield from person.tap("point", twice=is_impatient)) and person.sometimes(0.15):
                yield from self._try_the_tops_form(person)
        elif person.screen.look().has("tally"):
            yield from self._tap_a_name(person, fact)

    def _tap_a_name(self, person, fact):
        other = person.random.choice([seat for seat in self.order if seat != fact.seat])
        is_only_one = self.reached == fact.step.index
        if is_only_one and (slip := Slip.perhaps(person, fact, self.name(other), ways=("undo",))):
            slip.made((yield from person.tap(f"seat:{other}")) and not person.questioned)
        else:
            yield from person.tap(f"seat:{fact.seat}")

    def _try_the_tops_form(self, person):
        """Too early, out of curiosity."""
        if not person.questioned and (yield from person.tap("score")):
            yield from person.tap("more")
            while person.screen.look().has("cancel"):
                person.is_hushed = False
                yield from person.tap("cancel")
            while self._shows_a_point_too_many(person):  # The count has begun meanwhile, and has no Cancel.
                person.is_hushed = False
                yield from person.tap("fewer")

    def _shows_a_point_too_many(self, person):
        sight = person.screen.look()
        said = sight.has("fewer") and sight.says("{n} chance point")
        return said and said["n"] > self.cards.moved[person.seat]

    def _enter_tops(self, person, fact, sight):
        """Nobody checks the chance points here: they were right when they were counted."""
        shown = [int(sight.label(top)[0]) for top in sight.like("top:")]
        is_old = sight.says("Old tops, from when you last tapped") is not None
        rest = fact.value if is_old else fact.value[len(shown) :]
        if not is_old and tuple(shown) != fact.value[: len(shown)]:
            yield from person.tap(sight.like("top:")[-1])
        elif rest and (yield from person.dawdle(fact)):
            if person.way == "phone" or person.screen.look().title == sight.title:
                keys = [f"value:{value}" for value in rest]
                keys += ["done"] if person.way == "phone" else []
                # They read the numbers off the real towers, which are gone once the next round is dealt.
                yield from person.tap_all(keys, only_while=lambda: fact.step.round == self.round)
        elif not rest:
            person.means(fact)
            yield from person.tap(next(filter(sight.has, ("done", "next", "finish"))))
