"""Compares what the companion has stored with what really happened. Only this reads the companion's state."""

from collections import Counter
from contextlib import contextmanager

from companion.events import End, Seating, Set
from companion.pad.events import Total
from tests.people.real_table import Fault
from ui.flow.toolkit.controls import Controls
from ui.games.kotatsu import own_tiles
from ui.web.own_view import own_view
from ui.web.shared_view import shared_view


class Referee:
    def __init__(self, table):
        self._table, self._checked = table, None

    @property
    def _match(self):
        return self._table.companion.table.game.match

    def watch(self):
        """After every step, so that a story ends where things went wrong."""
        table = self._table
        if not table.slip and self._checked is not (state := self._match.log.state):
            self._checked = state
            if extra := self._stored() - self._played():
                raise Fault(f"the companion has stored what did not happen: {_listed(extra)}")

    def check_is_in(self, fact):
        """A question has said so. A score or an opening card never waits anywhere before it is stored."""
        table = self._table
        if fact.kind in ("score", "open") and not (table.slip or table.had_one_alike(fact)):
            event = table.as_played(fact.events[0])
            if (fact.step.round, event) not in self._stored():
                raise Fault(f"a question says that {fact} is in, and it is not")

    @contextmanager
    def checking_the_refusal(self, screen):
        """Whoever is told that their entry did not count will make it again."""
        log, was_refused = self._match.log, _says_refused(screen.look())
        count = len(log.events)
        yield
        entered = [one for one in log.events[count:] if getattr(one, "seat", 0) in self._table.humans]
        if entered and not was_refused and _says_refused(screen.look()):
            raise Fault(f"the screen says that {entered[0]} did not count, and it did")

    def check_for_secrets(self, person, sight):
        if secret := self._table.secret_in(sight):
            raise Fault(f"a secret shows to {person.name}: {secret}")

    def check_own_tile_is_secret(self):
        """Every screen is the same whatever a computer seat's face-down tile is worth."""
        app, notes = self._table.companion.table, self._match.notes

        def screens():
            phones = [own_view(app.game, f"phone {seat}", Controls()) for seat in self._table.order]
            return app.view(Controls()), shared_view(app.game, None), phones

        tiles, shown, round = notes[own_tiles.NOTE], screens(), str(self._table.round)
        notes[own_tiles.NOTE] = tiles | {round: tiles[round] | {"value": tiles[round]["value"] + 1}}
        is_secret, notes[own_tiles.NOTE] = screens() == shown, tiles
        if not is_secret:
            raise Fault("a secret shows: the screens depend on the computer's tile")

    def check_the_pieces(self):
        """At the end of each round, they lie as the companion has them."""
        table, state = self._table, self._match.log.state
        if (real := table.pieces()) is None:
            return
        if table.plan.game == "Kotatsu":
            kept = (*state.totals, state.on_kotatsu, state.supply)
        else:
            tops = state.rounds.last.tops
            kept = {seat: [(top.colour, top.value, top.height) for top in tops[seat - 1]] for seat in real}
        if real != kept:
            raise Fault(f"the pieces lie as {real}, and the companion has them as {kept}")

    def check_the_end(self):
        table, match = self._table, self._match
        self._checked = None
        self.watch()
        if not match.log.state.finished:
            raise Fault("the game is over, and the companion does not know")
        missing = self._played() - self._stored()
        if missing := [one for one in missing if not table.is_optional(one[1])]:
            raise Fault(f"the companion has lost {_listed(missing)}")
        kind, tags = table.tags()
        for uid, meaning in table.companion.table.context.tags.meanings(kind).items():
            if meaning != tags[uid]:
                raise Fault(f"the companion has learnt that the tag {uid} is {meaning}")
        totals = tuple(table.totals[seat] for seat in range(1, len(table.names) + 1))
        if match.log.state.totals != totals:
            raise Fault(f"the totals are {totals}, and the companion has {match.log.state.totals}")

    def _played(self):
        table = self._table
        facts = (fact for step in table.steps for fact in step.facts)
        return Counter((fact.step.round, table.as_played(event)) for fact in facts for event in fact.events)

    def _stored(self):
        table, log = self._table, self._match.log
        return Counter(
            (len(before.rounds), table.as_played(event))
            for event, before in zip(log.events, log.states, strict=False)
            if not isinstance(event, Seating | Set | End | Total)
            and table.is_entered_by_people(event, len(before.rounds))
        )


def _says_refused(sight):
    sentences = "That did not count. {why}", "That did not count. First answer the question"
    return any(sight.says(one) is not None for one in sentences)


def _listed(events):
    return ", ".join(f"{event} in round {round + 1}" for round, event in events)
