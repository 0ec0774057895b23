"""One person with one way of entering things. They look, decide, dawdle, and then act on what they decided.

They do not read the screen again after dawdling: they only find the key. That is how one thing comes to be
entered twice. They do notice a tap that changes nothing at all.
"""

from tests.people.mending import Slip
from tests.people.room import SOMETHING_HAPPENS
from tests.people.sight import REPLIES
from tests.people.words import ANY_NAME

SECONDS_TO_REACH_A_KEY = 0.1, 0.5
SECONDS_BETWEEN_A_DOUBLE_TAP = 0.1, 0.25
RESTARTED = "The table has restarted. Check whether your last tap went in"
SECONDS_LOOKING_AWAY = 5, 120
SECONDS_ON_POOR_WIFI = 0.5, 10
DELAYS = {(0.1, 3): 68, (3, 15): 24, (15, 120): 8}
"""How many times in a hundred a person takes that many seconds to get round to something."""


class Person:
    def __init__(self, name, way, screen, table, seat=None):
        """`way` is "touch", "phone", "reader" or "button". All but a phone's look at the table's screen."""
        self.name, self.way, self.screen, self.table, self.seat = name, way, screen, table, seat
        self.room, self.random = table.room, table.room.random
        self.share_of_slow_taps = self.random.choice((0.02, 0.02, 0.02, 0.4))
        self.is_in_mid_number = False
        self.questioned = None
        """What they were entering when a question came up."""
        self.is_hushed = False
        """Whether somebody has said "hands off" since they last looked."""
        self.has_mistyped = False
        """They will notice that only if the screen asks about it."""
        self.has_doubled, self._given_blind = False, []
        self._latest = None

    def live(self):
        table = self.table
        while True:
            if self.questioned or table.concerns(self):
                sight = self.screen.look()
                deed = self._reply(sight) or table.deed_for(self, sight)
                table.referee.check_for_secrets(self, sight)
                if deed:
                    self.is_hushed = False
                    began = self.room.clock.now
                    yield from deed
                    table.count_deed()
                    if self.room.clock.now == began:
                        yield 0.3
                    continue
            yield SOMETHING_HAPPENS

    # Taking time

    def delay(self):
        return self.random.uniform(*self.random.choices(list(DELAYS), DELAYS.values())[0])

    def sometimes(self, share):
        return self.random.random() < share

    def means(self, fact):
        self._latest = fact

    def dawdle(self, fact, seconds=None):
        """Says whether they still mean to enter it. Nobody enters what is two tricks or rounds behind."""
        self.room.note(self.name, f"means to enter {fact}")
        is_second = self in fact.enterers[1:] and self.sometimes(0.3)
        yield seconds or (self.random.uniform(*SECONDS_LOOKING_AWAY) if is_second else self.delay())
        self.means(fact)
        return not (self.is_hushed or self.table.is_long_past(fact))

    # Hands

    def tap(self, control, *, unfold=False, twice=False, brushing=None, slow=0.0):
        """Says whether the tap seems to have counted. A refusal is noticed only if the key has gone too.

        By accident the finger may land `twice`, or go on to brush another key.
        """
        seen = self.screen.look().unfolded() if unfold else self.screen.look()
        if not seen.has(control):
            return False
        if self.way == "phone" and not slow and self.sometimes(self.share_of_slow_taps):
            slow = self.random.uniform(*SECONDS_ON_POOR_WIFI)
        yield self.random.uniform(*SECONDS_TO_REACH_A_KEY) + slow
        if self.is_hushed:
            return False
        self.has_doubled = twice
        changed = self.act(f"taps {control}", self.screen.tap, seen, control)
        if second := control if twice else brushing:
            yield self.random.uniform(*SECONDS_BETWEEN_A_DOUBLE_TAP)
            if self.way == "phone" and self.sometimes(0.5 if slow else self.share_of_slow_taps):
                yield self.random.uniform(0, max(0, SECONDS_ON_POOR_WIFI[1] - slow))
            self.table.counts["double taps"] += 1
            self.has_mistyped |= not twice
            changed |= self.act(f"and {second}, by accident", self.screen.tap, seen, second)
        after = self.screen.look()
        return changed and not (after.refusal and not after.unfolded().has(control))

    def tap_two(self, first, second):
        """On poor Wi-Fi, one tap is still on its way when the next is made, on whatever shows by then."""
        earlier = self.screen.look()
        yield self.random.uniform(*SECONDS_ON_POOR_WIFI)
        later = self.screen.look()
        if self.is_hushed or not earlier.has(first):
            return False
        self.act(f"taps {first}, slowly", self.screen.tap, earlier, first)
        return later.has(second) and self.act(f"had tapped {second}", self.screen.tap, later, second)

    def tap_all(self, controls, *, unfold=False, only_while=lambda: True):
        """One key after another, now and then with a long pause between two."""
        for index, control in enumerate(controls):
            if index and self.sometimes(0.12):
                yield self.delay()
            if not (only_while() and (yield from self.tap(control, unfold=unfold))):
                return False
        return True

    def tap_soon(self, control, **options):
        """For what is no entry: after a moment, and only if the screen still has the same title."""
        title = self.screen.look().title
        yield min(self.delay(), self.delay())
        return self.screen.look().title == title and (yield from self.tap(control, **options))

    def press(self, seat, role="leave"):
        if not (place := self.table.places.get(seat)):
            return False  # They have left the table.
        self.table.met.add("buttons")
        self._given_blind = [self._latest] if self._latest and self.way == "button" else self._given_blind
        return self.act(f"presses {role} button {place}", self.table.companion.press, place, role)

    def hold_up(self, uid):
        self.table.met.add("reader")
        self._given_blind = [*self._given_blind[-3:], self._latest]
        return self.act(f"holds up tag {uid}", self.table.companion.hold_up, uid)

    def read_a_tag(self, uid, may_be_read_again):
        """Now and then a piece is put down on the reader a second time."""
        self.hold_up(uid)
        if self.sometimes(0.08) and not self.questioned:
            yield self.delay()
            if may_be_read_again() and not self.is_hushed:
                self.hold_up(uid)

    def act(self, what, action, *arguments):
        before = self.screen.look()
        self.room.note(self.name, what)
        with self.table.referee.checking_the_refusal(self.screen):
            action(*arguments)
        after = self.screen.look()
        changed = after.picture != before.picture
        is_asked = any(map(after.has, REPLIES))
        if is_asked and not (self.questioned and any(map(before.has, REPLIES))):
            self.questioned = self._latest
        if changed:
            self.room.note("", f"  sees: {after.title}" + f" / {after.question}" * is_asked)
        self.table.count_action(self, changed)
        return changed and not (self.way == "phone" and after.reads(after.refusal, RESTARTED) == {})

    # Questions

    def _reply(self, sight):
        """The table's screen shows the questions of the reader and of every button too."""
        if not any(map(sight.has, REPLIES)):
            self.questioned, self.has_mistyped = None, False
            return None
        if not sight.is_asking:  # Something was not counted twice.
            fact, self.questioned = self.questioned, None
            is_own = fact and fact.kind != "result" and self._is_about(fact, sight)
            is_another = is_own and self.table.still_asks_for(fact, self, sight)
            return self.tap("overrule") if is_another and not self.has_doubled else None
        fact = self._own_entry_in_question(sight)
        return self._answer(fact) if fact else self._wait()

    def _own_entry_in_question(self, sight):
        """A card that had to wait is questioned only later, and so is a press beneath another page."""
        if self.way == "phone":
            return self.questioned or self._latest
        if self._claims(sight):
            return self.questioned
        if any(one._claims(sight) for one in self.table.people if one.way != "phone"):
            return None
        return next((fact for fact in reversed(self._given_blind) if self.table.mentions(sight, fact)), None)

    def _claims(self, sight):
        return self.questioned and self._is_about(self.questioned, sight)

    def _is_about(self, fact, sight):
        is_own = self.way == "phone" or self.has_mistyped or (self.way == "touch" and sight.has("replace"))
        return is_own or self.table.mentions(sight, fact)

    def _wait(self):
        yield SOMETHING_HAPPENS

    def _answer(self, fact):
        question = self.screen.look().question
        if self.screen.look().has("same") and not self.has_mistyped:
            Slip.perhaps_giving_way(self, fact)
        yield self.delay()
        if (sight := self.screen.look()).question != question:
            return
        is_right = not self.has_mistyped and self.table.still_asks_for(fact, self, sight)
        if sight.has("replace"):
            reply = "replace" if is_right else "keep"
        elif sight.has("same"):
            reply = "same" if self.has_mistyped or self._is_the_same(sight, fact) else "another"
        else:
            reply = "overrule" if is_right else "withdraw"
        if reply == "same" and not self.has_mistyped:
            self.table.referee.check_is_in(fact)
        self.is_hushed = False
        if (yield from self.tap(reply)):
            self.table.counts[reply] += 1
            if not (self.has_mistyped and self.screen.look().is_asking):  # Theirs may be the next one.
                self.questioned, self.has_mistyped = None, False

    def _is_the_same(self, sight, fact):
        """It is another if the question is about someone else's, or about an earlier one of their own."""
        named = set(ANY_NAME.findall(sight.question))
        if named and fact.seats and named.isdisjoint(map(self.table.name, fact.seats)):
            return False
        may_be_earlier = self.table.had_one_alike(fact) and not fact.is_said_to_be_in
        return not (may_be_earlier and self.table.still_asks_for(fact, self, sight))
