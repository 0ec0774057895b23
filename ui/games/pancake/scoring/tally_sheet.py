"""The table's sheet for a tally: each tower's top value, and the chance points."""

from functools import partial
from typing import NamedTuple

from ui.flow.asks.kinds import Source, Tops, TopsAsk
from ui.flow.game.answers import Answers
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.fields import stepper
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Control, Message, Prompt
from ui.games.pancake.pending import PancakeGame
from ui.games.pancake.scoring.tally import OpenTally
from ui.games.pancake.views import TallySheet
from ui.games.pancake.words import brief
from ui.i18n import _, ngettext

TOPS_SHOWN = 21
MOST_TOPS = 999
CHANCE_POINTS = range(100_000)


class TallyForm(NamedTuple):
    game: PancakeGame
    answers: Answers
    tally: OpenTally

    def prompt(self, controls: Controls, values: tuple[int, ...]) -> Prompt:
        ask = self.tally.tops_ask(self.tally.seat, values)
        if ask.is_old:
            note = _("Tap the numbers on top now. They replace the old ones")
        else:
            note = _("Tap a tower to take it away") if ask.so_far.values else ""
        return Prompt(
            ask.title,
            self._sheet(controls, ask),
            _("Round {number} · scored from the table", number=self.game.round + 1),
            note=note,
            buttons=self._onward(controls, ask),
            help=_(
                "Look at the real towers. For each player, tap the number on top of every tower, and set the "
                "chance points: 1 for each card that player moved. Colours do not matter here."
            ),
            lit=self.game.lamps(ask.seat),
        )

    def save(self) -> None:
        self.answers.give(self.tally.save_ask(self.tally.seat), None, Source.TOUCH)

    def _sheet(self, controls: Controls, ask: TopsAsk) -> TallySheet:
        own, points = ask.so_far.values, ask.so_far.points
        kept, more = () if ask.is_old else own, max(0, len(own) - TOPS_SHOWN)

        def change(tops: tuple[int, ...], points: int = points) -> None:
            self.answers.claim(ask, Source.TOUCH)
            ask.change(Tops(tops, points))

        tops = tuple(
            controls.add(f"top:{n + 1}", partial(change, (*own[:n], *own[n + 1 :])), str(own[n]))
            for n in range(more, len(own))
        )
        keys = tuple(
            controls.add(
                f"value:{value}",
                partial(change, (*kept, value)) if len(kept) < MOST_TOPS else None,
                str(value),
                why_not=lambda: _("Nobody can have more than {most} towers", most=MOST_TOPS),
            )
            for value in ask.values
        )
        return TallySheet(
            tuple(self._tab(controls, seat) for seat in self.game.seats),
            tops,
            more,
            _("Old tops, from when you last tapped") if ask.is_old else "",
            _("Tap the numbers below"),
            _("chance points"),
            stepper(controls, "moves", points, CHANCE_POINTS, partial(change, own)),
            keys,
        )

    def _tab(self, controls: Controls, seat: int) -> Control:
        tally = self.tally
        towers = ngettext("{n} tower", "{n} towers", len(tally.of(seat).tops))
        return controls.add(
            f"seat:{seat}",
            partial(self._turn_to, partial(tally.show, seat)),
            self.game.name(seat),
            detail=_("old tops") if tally.is_old(seat) else towers,
            icon="tick" if seat in tally.draft.done else "",
            style="chosen" if seat == tally.seat else "plain",
            instant=True,
        )

    def _onward(self, controls: Controls, ask: TopsAsk) -> tuple[Control, ...]:
        tally, following = self.tally, self.tally.following()

        def confirm() -> None:
            self._check_is_complete(ask)
            self._turn_to(partial(tally.confirm, ask.seat, following or ask.seat))

        if ask.is_old:
            return (controls.add("keep", confirm, _("These are still right"), about=ask.seat),)
        lacking, save = any(map(tally.lacks, self.game.seats)), tally.save_ask(ask.seat)
        finish = partial(
            controls.add,
            "finish",
            None if lacking else self._finish,
            _("Save the scores") if lacking else save.label,
            why_not=lambda: _("Everyone has a tower. Tap the number on top of it"),
        )
        if not following:
            return (finish(style=save.style),)
        label = _("Next: {name}", name=brief(self.game.name(following)))
        onward = controls.add("next", confirm, label, style="primary", about=ask.seat)
        return (onward,) if lacking else (finish(), onward)

    def _turn_to(self, show: Action) -> None:
        self.answers.end_run()
        show()

    def _check_is_complete(self, ask: TopsAsk) -> None:
        """Not while a phone is in the middle of it."""
        if ask.seat not in self.tally.draft.done:
            self.answers.claim(ask, Source.TOUCH, ends_run=True)

    def _finish(self) -> None:
        for seat in self.game.seats:
            self._check_is_complete(self.tally.tops_ask(seat, ()))
        if (doubt := self.tally.doubt()) and doubt.impossible:
            self.game.context.pages.open(ImpossibleCount(self, doubt.text))
        else:
            self.save()


class ImpossibleCount(Page):
    """It closes if a phone settles the count first."""

    def __init__(self, form: TallyForm, doubt: str) -> None:
        self._form, self._doubt, self._pages = form, doubt, form.game.context.pages
        self._draft = form.tally.draft

    def prompt(self, controls: Controls) -> Prompt:
        text = _(
            "{doubt}. Go back and count again, or check the hand size under House rules.", doubt=self._doubt
        )
        # The safe answer lies where Save was, so that a second tap there saves nothing.
        buttons = (
            controls.add("confirm", self._save, _("Save anyway"), style="danger"),
            controls.add("cancel", self._pages.back, _("Count again"), style="primary"),
        )
        return Prompt(_("That count cannot be right"), Message(text), buttons=buttons)

    def tick(self, now: float) -> None:
        if self._form.tally.draft != self._draft:
            self._pages.back()

    def _save(self) -> None:
        self._pages.back()
        if self._form.tally.draft == self._draft:
            self._form.save()
