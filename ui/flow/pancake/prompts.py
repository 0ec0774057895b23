"""Which of Pancake's prompts is due, and what buttons, undo and the menu do there."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.events import End, Event, Set
from companion.log import Edit
from companion.pancake.events import Card, Last, Open, Play, Point, Tally, Uncover
from companion.pancake.rebase import rebase_tally
from companion.pancake.state import Pancake, Phase
from companion.pancake.view import PancakeView, public_view
from hardware.signals import Edge, Tag
from ui.flow.pancake import cards, secrets
from ui.flow.pancake.chance import chance_prompt
from ui.flow.pancake.deck import Deck, cards_in, deck_of, remembered_box
from ui.flow.pancake.scores import light_prompt, scores_prompt
from ui.flow.pancake.tally import Draft, tally_prompt
from ui.flow.pancake.tapping import Tapping
from ui.flow.pancake.words import colour_name
from ui.flow.protocol import PASSED, Desk, Mark, Prompts
from ui.flow.views import Control, Prompt
from ui.i18n import _

UNDOABLE_DRAFTS = 40


class PancakePrompts(Prompts):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._whole = (desk if desk.live else desk.table.play or desk).match.log
        """The whole game, even when the desk stands at a moment in its past."""
        self._seen = cards_in(self._whole.events)
        self._tapping = Tapping(self)

    @property
    def view(self) -> PancakeView:
        return public_view(self.desk.state)

    @property
    def deck(self) -> Deck:
        return deck_of(remembered_box(self.table), self._seen)

    def prompt(self) -> Prompt:
        desk, view, deck = self.desk, self.view, self.deck
        if self.on_scores() and view.scored:
            prompt = scores_prompt(desk, view, view.scored, deck)
        elif self._is_tallying():
            prompt = self._tally_prompt(view)
        elif self._is_light():
            prompt = light_prompt(desk, view, self._start_tally if desk.live else None)
        elif view.chance:
            prompt = chance_prompt(desk, view, view.chance, deck)
        elif self.asks_which_tower():
            prompt = cards.last_tower_prompt(desk, view, deck)
        else:
            prompt = cards.card_prompt(desk, view, deck, self._tapping.on_key)
        if view.revoke and not desk.mark:
            name, colour = desk.name(view.revoke.seat), colour_name(view.revoke.colour)
            return prompt._replace(
                alert=_("{name} did not follow {colour} earlier. A wrong tap?", name=name, colour=colour)
            )
        return prompt

    def follows_cards(self) -> bool:
        return not (self.on_scores() or self._is_tallying() or self._is_light())

    def asks_which_tower(self) -> bool:
        return "last" in self.desk.mark and self.desk.state.phase is Phase.LAST

    def enter_card(self, card: Card) -> None:
        if card.colour not in self.deck.looks or card.value not in self.deck.values:
            self._seen |= {card}
        cards.enter_card(self.desk, self.view, card)
        if self.desk.live and self.desk.state.phase is Phase.CHANCE and isinstance(self.desk.fresh, Play):
            self.table.cue("chance")

    def on_edge(self, edge: Edge) -> None:
        desk, seat = self.desk, self.desk.seat_at(edge.place)
        if not (edge.down and seat) or self.on_scores():
            return
        if self._is_tallying():
            self.table.refuse(lambda: _("That did not count. Set the chance points on the screen"))
        elif self._is_light():
            desk.enter(Point(seat))
            self.table.cue("accept")
        elif (
            not self.asks_which_tower() and len(choice := cards.candidates(self.view)) > 1 and seat in choice
        ):
            desk.remark(seat=seat)
            self.table.cue("accept")

    def on_tag(self, tag: Tag) -> None:
        self._tapping.on_tag(tag)

    def on_undo(self) -> None:
        self._tapping.waiting.clear()

    def tick(self, now: float) -> None:
        self._tapping.catch_up()

    def between_rounds(self) -> bool:
        state = self.desk.state
        return bool(state.rounds) and not state.round.begun and not state.ended

    def half_done(self) -> tuple[str, Callable[[], object]] | None:
        remark, mark = self.desk.remark, self.desk.mark
        if drafts := mark.get("tally"):
            what = _("the last change") if len(drafts) > 1 else _("scoring from the table")
            return what, partial(remark, tally=drafts[:-1] or None)
        steps = {
            "colour": _("the colour"),
            "teach": _("the new tag"),
            "source": _("the tower"),
            "last": _("the last card"),
        }
        return next(
            ((what, partial(remark, **{key: None})) for key, what in steps.items() if key in mark), None
        )

    def mark_before(self, events: Sequence[Event]) -> Mark:
        if tallies := [event for event in events if isinstance(event, Tally)]:
            return {**PASSED, "tally": [Draft.tracked(self.desk.state).with_tallies(tallies)]}
        if events and isinstance(events[0], Open | Play | Last):
            return {**PASSED, "seat": events[0].seat}
        return PASSED

    def mark_after_correction(self, was: Pancake, mark: Mark) -> Mark:
        state = self.desk.state
        if drafts := mark.get("tally"):
            draft = Draft.stored(drafts[-1])
            return {
                **PASSED,
                "tally": [draft.with_tallies([rebase_tally(was, state, one) for one in draft.tallies()])],
            }
        still_on_show = was.round.won and not mark.get("passed") and was.round.tricks == state.round.tricks
        return {} if still_on_show else PASSED

    def doubt(self) -> str:
        events = self.desk.match.log.events
        latest = [event.card for event in events[-2:] if isinstance(event, Open | Play | Last | Uncover)]
        twice = len(latest) == 2 and latest[0] == latest[1] and not self._tapping.brought(len(events) - 1)
        step = self.desk.match.log.to_undo
        undo_takes_it = step and step.at == len(events) - 1 and not step.removed
        return _("Entered twice?") if twice and undo_takes_it and not self.desk.mark else ""

    def actions(self) -> list[Control]:
        light, has_hand = self.desk.match.notes.get("light"), self.desk.state.rules.hand is not None
        way = _("Follow every card") if light or not has_hand else _("Count points only")
        when = _("from the next round") if self.desk.state.round.begun else ""
        score = _("Score round {number}", number=len(self.desk.state.rounds) + 1)
        return [
            self.control("tally", self._start_tally, score, detail=_("from the table"), icon="tick"),
            self.control(
                "way",
                self._change_way if has_hand else None,
                way,
                detail=when if has_hand else _("set the hand size first"),
                icon="turn",
            ),
        ]

    def secret(self) -> set[int]:
        log = self.desk.match.log
        hidden = secrets.secret(log, stacked_showing=not self.desk.mark.get("passed"))
        return {index for index in hidden if not isinstance(log.events[index], Set | End | Tally)}

    def shows_secret(self, index: int) -> bool:
        return index in secrets.revealing(
            self.desk.match.log, stacked_showing=not self.desk.mark.get("passed")
        )

    def is_tally(self, event: Event) -> bool:
        return isinstance(event, Tally)

    def _is_light(self) -> bool:
        state = self.desk.state
        if state.round.begun:
            return state.phase is Phase.POINTS
        if not self.desk.live and (first := self._first_entry(len(state.rounds))):
            return not isinstance(first, Open)
        return bool(self.desk.match.notes.get("light")) or state.rules.hand is None

    def _first_entry(self, round_index: int) -> Event | None:
        """How a past round began says how it was played, whichever way is chosen now."""
        entries = zip(self._whole.events, self._whole.states, strict=False)
        in_round = (event for event, met in entries if len(met.rounds) == round_index)
        return next((event for event in in_round if not isinstance(event, Set | End)), None)

    def _tally_prompt(self, view: PancakeView) -> Prompt:
        draft = self._drafts()[-1]
        prompt = tally_prompt(self.desk, draft, self.deck.values, view.round_number, self._draft, self._tally)
        if view.unseen and len(draft.tops[view.unseen[0] - 1]) < len(view.tops[view.unseen[0] - 1]):
            name = self.desk.name(view.unseen[0])
            return prompt._replace(alert=_("The top of one of {name}'s towers is still missing", name=name))
        return prompt

    def _is_tallying(self) -> bool:
        return "tally" in self.desk.mark or self.desk.state.phase is Phase.TALLY

    def _drafts(self) -> list[Draft]:
        return list(map(Draft.stored, self.desk.mark.get("tally", ()))) or [Draft.tracked(self.desk.state)]

    def _draft(self, draft: Draft) -> None:
        self.desk.remark(tally=[*self._drafts()[1 - UNDOABLE_DRAFTS :], draft])

    def _start_tally(self) -> None:
        self.desk.put_mark({**PASSED, "tally": self._drafts()})
        self.table.back_to(self.desk)

    def _tally(self) -> None:
        log, tallies = self.desk.match.log, self._drafts()[-1].tallies()
        # An imported round may have some tallies already, which these replace.
        start = next(
            (n for n in range(secrets.round_start(log), len(log.events)) if isinstance(log.events[n], Tally)),
            len(log.events),
        )
        kept = [event for event in log.events[start:] if isinstance(event, Set)]
        self.desk.edit(Edit(start, len(log.events) - start, (*kept, *tallies)), {})

    def _change_way(self) -> None:
        notes = self.desk.match.notes
        notes["light"] = not notes.get("light")
        self.desk.put_mark(self.desk.mark)
        self.table.back_to(self.desk)
