"""What people do through the menu and Undo: mending a slip, changing the table, or having a look."""

from dataclasses import dataclass

from tests.people.room import until


@dataclass(eq=False)
class Slip:
    """Somebody has entered the wrong thing. In a while they notice, and say so."""

    table: object
    person: object
    fact: object
    wrong: object
    way: str
    """ "undo" or "correction"."""
    holds_play: bool = True
    mender: object = None
    is_being_undone: bool = False
    has_picked_it: bool = False

    @classmethod
    def perhaps(cls, person, fact, wrong, *, may_wait=False, ways=("undo", "correction")):
        """A slip in entering this fact, or None. With `may_wait`, play goes on until it is corrected."""
        table = person.table
        is_alone = fact.enterers == (person,) and not (table.anyone_helps or fact.is_said_to_be_in)
        is_alone &= fact.step.index >= table.reached
        ways = [way for way in table.slips_to_come if way in ways]
        if table.slip or table.change or not (ways and is_alone and fact.step is table.steps[-1]):
            return None
        if not person.sometimes(0.4):
            return None
        way = person.random.choice(ways)
        table.slip = cls(table, person, fact, wrong, way, holds_play=way == "undo" or not may_wait)
        person.has_mistyped = True
        table.room.note(person.name, f"is about to enter {wrong} by mistake")
        return table.slip

    @classmethod
    def perhaps_giving_way(cls, asked, fact):
        """Hearing that somebody has typed their score too, a player may take their own back."""
        table = asked.table
        phones = [one for one in fact.enterers if one.way == "phone" and one is not asked]
        is_latest = fact.kind == "score" and fact.is_said_to_be_in and fact.step is table.steps[-1]
        if not (phones and is_latest and "undo" in table.slips_to_come) or table.slip:
            return
        # Whoever is about to leave would go without the score of a round that they had played.
        if "table change" not in table.plan.features and asked.sometimes(0.5):
            table.room.note(phones[0].name, "gives way")
            table.slip = cls(table, phones[0], fact, abs(table.thing(fact)), "undo")
            table.slip.made(went_in=True)

    def made(self, went_in):
        if went_in:
            self.person.has_mistyped = False
            self.table.slips_to_come.remove(self.way)
            self.table.room.start(self._be_noticed())
        else:
            self._end()

    @property
    def confuses_the_screens(self):
        """Whether they now ask for things that have not happened."""
        return self.holds_play and len(self.fact.step.facts) == 1

    def keeps_away(self, person):
        """While it is mended, nobody enters what it may displace, and its player only watches."""
        return self.is_being_undone or bool(self.mender and person.seat in self.fact.seats)

    def _be_noticed(self):
        table, person = self.table, self.person
        yield person.delay()
        if not self.holds_play:
            yield person.delay()
            yield from until(table.may_correct)
            self.holds_play = True
        table.room.note(person.name, f"says that {self.wrong} was wrong")
        self.mender = person if person.way == "phone" and self.way == "undo" else table.keeper
        for one in table.people:
            one.is_hushed |= one.seat in self.fact.seats and one is not self.mender
        table.room.stir()

    def mending(self, person, sight):
        table = self.table
        if table.must_move_pieces_first(person, sight):
            return table.errand(person, sight)
        if person.way == "phone":
            return self._take_back(person, sight)
        if self.way == "correction":
            return self._correct(person, sight)
        return self._undo(person, sight)

    def _take_back(self, person, sight):
        if not (sight.has("undo") and self.table.describes(sight, "undo", self)):
            self.mender = self.table.keeper
            self.table.room.stir()
        elif (yield from person.tap("undo")) and not person.screen.look().refusal:
            self._undone()

    def _undo(self, person, sight):
        """Until the button that was tapped named this very entry."""
        table = self.table
        if sight.has("confirm"):
            if (yield from person.tap("confirm")) and self.has_picked_it:
                self._undone()
            return
        if not sight.has("undo"):
            yield from person.tap("back")
            return
        is_this_one = table.describes(sight, "undo", self)
        if not self.is_being_undone and (len(self.fact.step.facts) > 1 or not is_this_one):
            self.is_being_undone = True
            table.hush()
            yield person.random.uniform(1, 3)
        elif (yield from person.tap("undo")) and is_this_one:
            self.has_picked_it = True
            if not person.screen.look().has("confirm"):
                self._undone()

    def _undone(self):
        self.table.reached = min(self.table.reached, self.fact.step.index)
        self.table.met.add("undo")
        self._end()

    def _correct(self, person, sight):
        """The game says how. If the companion then has more to settle, Undo is simpler."""
        if not (yield from self.table.correct(person, sight, self)):
            return
        if person.screen.look().has("back"):
            self.way, self.has_picked_it = "undo", False
        else:
            self.table.met.add("correction")
            self._end()

    def pick_from_the_list(self, person, sight):
        """One tap on the way to changing this entry in the list of all entries."""
        table = self.table
        if sight.has("change") and self.has_picked_it:
            return (yield from person.tap("change"))
        if entries := sight.like("entry:"):
            entry = next((one for one in entries if table.describes(sight, one, self)), None)
            tapped = yield from person.tap(entry or "later")
            self.has_picked_it = bool(entry and tapped)
        else:
            yield from person.tap("log" if sight.has("log") else "fix" if sight.has("fix") else "back")
            yield 0.3
        return False

    def _end(self):
        self.table.slip, self.table.just_mended = None, self.mender
        self.table.counts["slips"] += 1
        self.table.look_again(entries_may_be_gone=True)


@dataclass
class TableChange:
    leaving_place: int | None
    newcomer: str | None
    is_seated: bool = False

    def making(self, person, sight):
        """One tap at a time, so that it can begin again after a power cut."""
        table = person.table
        if table.must_move_pieces_first(person, sight):
            yield from table.errand(person, sight)
        elif self.is_seated:
            table.change = None
            table.look_again(entries_may_be_gone=True)
        elif sight.has("guess"):  # The hand size for this many players.
            is_typed = sight.texts.count(str(table.hand)) > 1  # In the display, as well as on its key.
            yield from self._confirm(person, "ok") if is_typed else person.tap(f"key:{table.hand}")
        elif sight.like("place:"):
            seated = [name for place in sight.like("place:") for name in sight.label(place)]
            if (
                self.leaving_place
                and sight.has(f"leave:{self.leaving_place}")
                and self.newcomer not in seated
            ):
                yield from person.tap(f"leave:{self.leaving_place}")
            elif self.newcomer and self.newcomer not in seated:
                yield from person.tap(f"name:{self.newcomer}")
            else:
                yield from self._confirm(person, "ok")
        elif sight.has("drop"):  # Somebody has begun the next round, and must enter that again.
            yield from person.tap("drop")
        else:
            yield from person.tap("table" if sight.has("table") else "menu")

    def _confirm(self, person, control):
        self.is_seated = (yield from person.tap(control)) and not person.screen.look().has("back")


@dataclass
class Visit:
    """Somebody taps their way to another page, reads it, and comes back. The game goes on beneath."""

    controls: tuple
    """Each may be only the beginning of a control's name."""
    feature: str = ""

    def making(self, person, sight):
        table = person.table
        for control in self.controls:
            for _attempt in range(3):
                yield person.random.uniform(0.5, 3)
                found = person.screen.look().like(control)
                if found and (yield from person.tap(control if control in found else found[0])):
                    break
            else:
                break
        else:
            table.met.add(self.feature)
        yield person.delay()
        while person.screen.look().has("back"):
            person.is_hushed = False
            yield from person.tap("back")
        table.visit = None
        table.look_again()
