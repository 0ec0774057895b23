"""The sheet on which a round is scored from the table: each tower's top value, and the chance points."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.pancake.events import PancakeRules
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.fields import stepper
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Message, Prompt
from ui.games.pancake.draft import Draft
from ui.games.pancake.pending import PancakePage
from ui.games.pancake.tally_check import CountDoubt, count_doubt
from ui.games.pancake.views import TallySheet
from ui.games.pancake.words import brief
from ui.i18n import _, ngettext

TOPS_SHOWN = 21
MOST_TOPS = 999
CHANCE_POINTS = range(100_000)


class TallyForm(NamedTuple):
    page: PancakePage
    round_number: int
    rules: PancakeRules
    order: Sequence[int]
    draft: Draft
    put: Callable[[Draft], object]
    save: Callable[[], object]

    def doubt(self) -> CountDoubt | None:
        """Old tops are left out, since new ones may yet replace them."""
        draft = self.draft
        tops = tuple(() if seat in draft.old else own for seat, own in enumerate(draft.tops, 1))
        tallies = draft._replace(tops=tops).tallies(self.order)
        return count_doubt(self.rules, tallies, lambda seat: brief(self.page.name(seat)))

    def prompt(self, controls: Controls, values: Sequence[int]) -> Prompt:
        draft, doubt = self.draft, self.doubt()
        if draft.seat in draft.old:
            note = _("Tap the numbers on top now. They replace the old ones")
        else:
            note = _("Tap a tower to take it away") if draft.tops[draft.seat - 1] else ""
        return Prompt(
            _("{name}, what is on top of each tower?", name=self.page.name(draft.seat)),
            self._sheet(controls, values),
            _("Round {number} · scored from the table", number=self.round_number),
            alert=doubt.text if doubt else "",
            note=note,
            buttons=self._onward(controls, doubt),
            help=_(
                "Look at the real towers. For each player, tap the number on top of every tower, and set the "
                "chance points: 1 for each card that player moved. Colours do not matter here."
            ),
            lit=self.page.lamps(draft.seat),
        )

    def _sheet(self, controls: Controls, values: Sequence[int]) -> TallySheet:
        draft, put = self.draft, self.put
        own, old = draft.tops[draft.seat - 1], draft.seat in draft.old
        kept, more = () if old else own, max(0, len(own) - TOPS_SHOWN)

        def put_tops(*tops: int) -> None:
            put(draft.with_tops(*tops))

        tops = tuple(
            controls.add(f"top:{n + 1}", partial(put_tops, *own[:n], *own[n + 1 :]), str(own[n]))
            for n in range(more, len(own))
        )
        keys = tuple(
            controls.add(
                f"value:{value}",
                partial(put_tops, *kept, value) if len(kept) < MOST_TOPS else None,
                str(value),
                why_not=lambda: _("Nobody can have more than {most} towers", most=MOST_TOPS),
            )
            for value in values
        )
        moves = draft.moves[draft.seat - 1]
        return TallySheet(
            tuple(self._tab(controls, seat) for seat in self.order),
            tops,
            more,
            _("Old tops, from when you last tapped") if old else "",
            _("Tap the numbers below"),
            _("chance points"),
            stepper(controls, "moves", moves, CHANCE_POINTS, lambda moves: put(draft.with_moves(moves))),
            keys,
        )

    def _tab(self, controls: Controls, seat: int) -> Control:
        draft = self.draft
        towers = ngettext("{n} tower", "{n} towers", len(draft.tops[seat - 1]))
        return controls.add(
            f"seat:{seat}",
            partial(self.put, draft._replace(seat=seat)),
            self.page.name(seat),
            detail=_("old tops") if seat in draft.old else towers,
            icon="tick" if seat in draft.done else "",
            style="chosen" if seat == draft.seat else "plain",
            instant=True,
        )

    def _onward(self, controls: Controls, doubt: CountDoubt | None) -> tuple[Control, ...]:
        draft, following = self.draft, self.draft.next_seat(self.order)
        confirm = partial(self.put, draft.confirmed(self.order))
        if draft.seat in draft.old:
            return (controls.add("keep", confirm, _("These are still right"), about=draft.seat),)
        lacking = next(filter(draft.lacks, self.order), None)
        finish = partial(
            controls.add,
            "finish",
            None if lacking else self._finish,
            _("Save anyway") if doubt and not lacking else _("Save the scores"),
            why_not=lambda: _("Everyone has a tower. Tap the number on top of it"),
        )
        if not following:
            return (finish(style="danger" if doubt else "primary"),)
        label = _("Next: {name}", name=brief(self.page.name(following)))
        onward = controls.add("next", confirm, label, style="primary", about=draft.seat)
        return (onward,) if lacking else (finish(), onward)

    def _finish(self) -> None:
        if (doubt := self.doubt()) and doubt.impossible:
            self.page.context.pages.open(ImpossibleCount(self))
        else:
            self.save()


class ImpossibleCount(Page):
    def __init__(self, form: TallyForm) -> None:
        self._form, self._pages = form, form.page.context.pages

    def prompt(self, controls: Controls) -> Prompt:
        doubt = self._form.doubt()
        assert doubt
        text = _(
            "{doubt}. Go back and count again, or check the hand size under House rules.", doubt=doubt.text
        )
        # The safe answer lies where Save was, so that a second tap there saves nothing.
        buttons = (
            controls.add("confirm", self._save, _("Save anyway"), style="danger"),
            controls.add("cancel", self._pages.back, _("Count again"), style="primary"),
        )
        return Prompt(_("That count cannot be right"), Message(text), buttons=buttons)

    def _save(self) -> None:
        self._pages.back()
        self._form.save()
