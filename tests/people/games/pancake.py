"""Pancake with every card followed: how its screens are read, and which keys enter what."""

from tests.people.games.cards import deck
from tests.people.games.real_pancake import ROUNDS, RealPancake
from tests.people.mending import Slip
from tests.people.words import card_name

TITLES = {
    "{name}, which card tops your tower?": "open",
    "Everyone stacks an opening tower": "open",
    "{name}, lead a card and tap it": "lead",
    "{name} wins the trick, and leads": "lead",
    "Does {name} lead?": "lead",
    "Who leads the first trick?": "lead",
    "{name}, tap the card you played": "play",
    "{name}'s turn": "play",
    "Pancake chance for {name}!": "move",
    "{name}, which card shows now?": "uncover",
    "{name}, tap your last card": "last",
    "{name} wins it. Now tap your last card": "last",
    "{winner} wins it. {name}, tap your last card": "last",
    "Everyone lays their last card": "last",
    "{name}, tap the tower you put it on": "onto",
    "A new tag: which card is this?": "new tag",
}


class PancakeTable(RealPancake):
    # Reading the screens

    def round_scored(self, sight):
        for headline in ("Round {number} goes to {names}", "Round {number} is a tie"):
            if said := sight.heading_says(headline):
                return said["number"]
        is_result = sight.has("rematch") or (not sight.title and self.round == ROUNDS - 1)
        return ROUNDS if is_result else 0

    def asked(self, text, sight):
        """The kind of step that a title asks for, and whom."""
        for template, kind in TITLES.items():
            if (said := sight.reads(text, template)) is not None:
                return kind, self.seat_of(said["name"]) if "name" in said else None
        return None, None

    def _cue(self, person, sight):
        kind, seat = self.asked(sight.heading, sight)
        if seat in self.computers and not sight.has("go-on"):
            return None
        match kind:
            case "open" | "last":
                return (kind,)
            case "onto":
                return ("last",)
            case "lead":
                return "play", 0
            case "play" if person.way == "phone":
                return "play", sum("played" in player for player in sight.players.values())
            case "play":
                return "play", len(sight.like("wrong:card:"))
            case "uncover":
                return kind, seat
            case "move":
                towers = (*sight.like("tower:"), *sight.like("picked:"))
                return (kind, seat, len({tower.split(":")[1] for tower in towers}) - 1) if towers else None
        return None

    def wanted(self, person, sight):
        if not self.steps:
            return []
        if (scored := self.round_scored(sight)) > self.round:
            self.note_reached(len(self.steps))
            return []
        if person.way != "phone" and sight.is_asking:
            return self.wanted_by_title(sight)
        cue = ("open",) if scored and person.way == "phone" else self._cue(person, sight)
        if self.steps[-1].round != self.round:
            return []
        if not cue or (index := self.find_step(cue, self.upcoming())) is None:
            return []
        if index < self.reached:
            return []
        self.note_reached(index)
        if person.way == "phone":
            return self._wanted_by_phone(person, sight, self.steps[index:])
        if index == len(self.steps):
            return []
        facts, (kind, seat) = self.steps[index].facts, self.asked(sight.title, sight)
        return [fact for fact in facts if fact.seat == seat or kind == "lead"]

    def wanted_by_title(self, sight):
        """A question or a list covers the cards, which leaves the title and the trick's number."""
        kind, seat = self.asked(sight.title, sight)
        kinds = {"lead": ("play",), "onto": ("last",), "move": ("move", "skip")}.get(kind, (kind,))
        said = sight.says("{round} · trick {number} of {tricks}")
        return [
            fact
            for fact in self.facts_to_come()
            if fact.kind in kinds and fact.seat == seat
            if not said or said["number"] == fact.step.chapter - self._first_chapter + 1
        ][:1]

    def _wanted_by_phone(self, person, sight, steps):
        kind = self.asked(sight.title, sight)[0]
        own = next((fact for step in steps for fact in step.facts if fact.seat == person.seat), None)
        if not own:
            return []
        if own.kind in ("move", "skip"):
            return [own] if kind == "move" and own.step is steps[0] else []
        if own.kind == kind or (own.kind, kind) == ("last", "onto") or sight.has("lead"):
            return [own]
        if own.kind in ("open", "last") and own.step is steps[0]:
            own.seen_in_by.add(person)
        later = [fact for step in steps[1:] for fact in step.facts if fact.seat == person.seat]
        is_offered = sight.says("Played your next card already?") is not None
        return [fact for fact in later[:1] if fact.kind == "play" and is_offered]

    def still_asks_for(self, fact, person, sight):
        if self.asked(sight.title, sight)[0] == "new tag":
            return fact.step.index >= self.reached and fact.kind not in ("open", "last")
        return super().still_asks_for(fact, person, sight)

    def thing(self, fact):
        if fact.kind in ("point", "skip", "tops"):
            return fact.kind
        return (fact.value[0] if fact.kind == "move" else fact.value).face

    def mentions(self, sight, fact):
        if fact.kind == "skip":
            return sight.word("A skip") in sight.question
        card = fact.value[0] if fact.kind == "move" else fact.value
        return card_name(card, sight.language) in sight.question or sight.word("That card") in sight.question

    def describes(self, sight, control, slip):
        label = " ".join(sight.label(control))
        if card_name(slip.wrong, sight.language) in label:
            return True
        said = sight.reads(label, "{name}'s card", whole=False)
        return bool(said) and said["name"] == self.name(slip.fact.seat)

    # Entering

    def happen(self, cue, *facts):
        super().happen(cue, *facts)
        if cue == ("play", 0) and not self.cards.won and (leader := self.person("button", facts[0].seat)):
            self.room.start(self._press_on_leading(leader, facts[0]))

    def _press_on_leading(self, person, fact):
        """Whoever leads the first trick may say so themselves, whoever is to enter the card."""
        title = person.screen.look().title
        yield person.random.uniform(0.1, 3)
        sight = person.screen.look()
        is_asked = sight.title == title and self.asked(title, sight)[0] == "lead"
        if is_asked and fact.step.index >= self.reached and not self.slip and person.sometimes(0.7):
            person.press(fact.seat)

    def ways_to_enter(self, fact):
        is_read = fact.kind not in ("move", "skip") and self.knows_the_tags
        return ("touch", "phone", "reader") if is_read else ("touch", "phone")

    def has_errand(self, person):
        is_needed = self.is_over or any(person.way != "phone" for person in self._those_with_work())
        return person is self.keeper and is_needed

    def _those_with_work(self):
        return (person for fact in self.facts_to_come() for person in fact.enterers)

    def errand(self, person, sight):
        if person is not self.keeper:
            return None
        if (scored := self.round_scored(sight)) and sight.has("next"):
            goes_on = self.is_over or (self.steps[-1].round == scored and self.has_errand(person))
            return self._leave_the_scores(person) if goes_on else None
        if self._new_tag and self.asked(sight.title, sight)[0] == "new tag":
            person.means(self._new_tag)
            return person.tap(card_key(self._new_tag.value))
        return None

    def _leave_the_scores(self, person):
        if "buttons" in self.plan.features and person.sometimes(0.5):
            label = person.screen.look().label("next")
            if named := [seat for seat in self.humans if any(self.name(seat) in text for text in label)]:
                yield person.random.uniform(1, 8)
                if person.screen.look().has("next"):
                    person.press(named[0])
                return
        yield from person.tap_soon("next", twice=person.sometimes(0.1))

    def entering(self, person, fact, sight):
        kind, seat = self.asked(sight.title, sight)
        if fact.kind == "skip":
            return self._skip(person, fact)
        if fact.kind == "move":
            return self._enter_move(person, fact, sight)
        if kind == "onto":
            return self._enter_keys(person, fact, [f"onto:{fact.seat}:{fact.onto}"])
        if sight.has("lead"):
            return person.tap_soon("lead") if fact.step.cue == ("play", 0) else None
        if kind == "lead" and seat != fact.seat:
            return self._name_the_leader(person, fact)
        return self._enter_cards(person, fact, unfold=person.way == "phone" and kind is None)

    def _name_the_leader(self, person, fact):
        title = person.screen.look().title
        yield person.random.uniform(0.1, 3)
        if person.screen.look().title != title:
            return
        if fact.is_said_to_be_in and person is self.keeper and not self.slip and person.sometimes(0.5):
            self.room.note(person.name, "forgets to say who led")
            person.means(fact)
            person.has_mistyped = True
            yield from person.tap(card_key(fact.value))
        elif "buttons" in self.plan.features and person.sometimes(0.7):
            person.press(fact.seat)
        else:
            yield from person.tap(f"seat:{fact.seat}")

    def _enter_keys(self, person, fact, keys):
        if (yield from person.dawdle(fact)):
            yield from person.tap_all(keys)

    def _skip(self, person, fact):
        label = person.screen.look().label("skip")
        if (yield from person.dawdle(fact)):
            sight = person.screen.look()
            if sight.has("skip") and sight.label("skip") == label:
                yield from person.tap("skip")

    def _enter_cards(self, person, fact, *, unfold):
        is_due = fact.step.index == self.reached and not unfold
        if not (yield from person.dawdle(fact)):
            return
        is_taught = person is self.keeper and "reader" in self.plan.features and not self.knows_the_tags
        if person.way == "reader" or is_taught:
            is_put_away = fact.value in self.cards.covered() and fact.step.index < self.reached
            if is_put_away or fact.step.round != self.round:
                return  # Nobody digs out a card that is in already, or that has been shuffled in again.
            self._new_tag = fact if is_taught else None
            yield from person.read_a_tag(fact.value.tag, lambda: not is_taught and self._is_on_show(fact))
            return
        earlier = self._card_entered_before(fact)
        is_only_theirs = fact.step.index == self.reached and len(fact.enterers) == 1
        if earlier and is_due and is_only_theirs and person.sometimes(0.03):
            self.room.note(person.name, f"misses the key, and hits {earlier}")
            person.has_mistyped = True
            yield from person.tap(card_key(earlier))
            return
        may_slip = is_due and fact.kind != "last" and (person.way != "phone" or fact.step.cue != ("play", 0))
        if may_slip and (slip := Slip.perhaps(person, fact, self.wrong_card(person, fact))):
            slip.made((yield from person.tap(card_key(slip.wrong))) and not person.questioned)
            return
        if earlier and person.way == "phone" and person.sometimes(0.1):
            yield from person.tap(card_key(fact.value), unfold=unfold, brushing=card_key(earlier))
            return
        went_in = yield from person.tap(card_key(fact.value), unfold=unfold, twice=person.sometimes(0.04))
        fact.is_said_to_be_in |= went_in and not (person.questioned or person.screen.look().refusal)
        following = self.steps[fact.step.index + 1 :][:1]
        if went_in and person is self.keeper and fact.kind == "play" and following:
            # Two cards lie there, so they tap both.
            then = following[0].facts[0]
            if then.kind == "play" and then.step.cue[1] and person in then.enterers and not self.slip:
                person.means(then)
                yield from person.tap(card_key(then.value))

    def _is_on_show(self, fact):
        return fact.step.chapter == self.chapter and fact.value not in self.cards.covered() and not self.slip

    def _card_entered_before(self, fact):
        """In a box with no two alike, the companion should doubt a second one."""
        if self.two_alike or self.slip or fact.kind != "play" or not fact.step.cue[1]:
            return None
        opening = next(step for step in self.steps if step.round == self.round)
        return opening.facts[0].value if opening.index < self.reached else None

    def wrong_card(self, person, fact):
        dealt = {card.face for card in self.deck if card not in self.cards.undealt}
        unused = [card for card in deck(10, 1) if card.face not in dealt]
        return person.random.choice(unused)

    def _enter_move(self, person, fact, sight):
        """They tap the card that moved, wherever the screen shows it, and then its tower if that is asked."""
        card, giver, source, receiver, target = fact.value
        if picked := self._picked(person, sight):
            is_right = picked.endswith(f":{giver}:{source}")
            yield from self._enter_keys(person, fact, [f"tower:{receiver}:{target}" if is_right else picked])
        elif (yield from person.dawdle(fact)):
            sight = person.screen.look()
            towers = filter(sight.has, (f"tower:{giver}:{source}", f"tower:{receiver}:{target}"))
            if tower := next((one for one in towers if sight.card_on(one) == card.face), None):
                yield from person.tap(tower)

    def _picked(self, person, sight):
        if person.way == "phone":
            return next((tower for tower in sight.like("tower:") if sight.style(tower) == "chosen"), None)
        return next(iter(sight.like("picked:")), None)

    def correct(self, person, sight, slip):
        """They tap the wrong card where it shows, and then the right one."""
        if sight.has("right"):
            return (yield from person.tap(card_key(slip.fact.value)))
        shown = (*sight.like("wrong:card:"), *sight.like("wrong:top:"))
        if wrong := next((one for one in shown if sight.card_on(one) == slip.wrong.face), None):
            yield from person.tap(wrong)
        elif sight.has("fix"):
            yield from person.tap("fix")
        else:
            slip.way = "undo"
        return False


def card_key(card):
    return f"card:{card.colour}:{card.value}"
