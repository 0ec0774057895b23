"""The table's sheet for a tally: each tower's top value, and the chance points."""

from functools import partial
from typing import NamedTuple

from ui.flow.asks.answers import TABLE
from ui.flow.game.drafts import CHANCE_POINTS, TopsEditor
from ui.flow.game.gate import Gate
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.fields import stepper
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pancake.pending import PancakeGame
from ui.games.pancake.scoring.tally import OpenTally
from ui.games.pancake.views import TallySheet
from ui.games.pancake.words import brief
from ui.i18n import _, ngettext

TOPS_SHOWN = 21


class TallyForm(NamedTuple):
    game: PancakeGame
    gate: Gate
    tally: OpenTally

    def prompt(self, controls: Controls) -> Prompt:
        editor = self.tally.editor(self.tally.seat)
        if editor.is_old:
            note = _("Tap the numbers on top now. They replace the old ones")
        else:
            note = _("Tap a tower to take it away") if editor.shown.values else ""
        return Prompt(
            _("{name}, what is on top of each tower?", name=self.game.name(editor.ask.seat)),
            self._sheet(controls, editor),
            _("Round {number} · scored from the table", number=self.game.round + 1),
            editor.drafts.meanwhile(editor.ask),
            note,
            self._onward(controls, editor),
            help=_(
                "Look at the real towers. For each player, tap the number on top of every tower, and set the "
                "chance points: 1 for each card that player moved. Colours do not matter here."
            ),
            lit=self.game.lamps(editor.ask.seat),
        )

    def _sheet(self, controls: Controls, editor: TopsEditor) -> TallySheet:
        tops, points = editor.shown
        shown = range(len(tops))[-TOPS_SHOWN:]
        return TallySheet(
            tuple(self._tab(controls, seat) for seat in self.game.seats),
            tuple(controls.add(f"top:{n + 1}", partial(editor.remove, n), str(tops[n])) for n in shown),
            shown.start,
            _("Old tops, from when you last tapped") if editor.is_old else "",
            _("Tap the numbers below"),
            _("chance points"),
            stepper(controls, "moves", points, CHANCE_POINTS, lambda to: editor.change(points=to)),
            tuple(controls.add(f"value:{n}", partial(editor.add, n), str(n)) for n in editor.ask.values),
        )

    def _tab(self, controls: Controls, seat: int) -> Control:
        tally, editor = self.tally, self.tally.editor(seat)
        towers = ngettext("{n} tower", "{n} towers", len(editor.shown.values))
        return controls.add(
            f"seat:{seat}",
            partial(tally.show, seat),
            self.game.name(seat),
            detail=_("old tops") if editor.is_old else towers,
            icon="tick" if editor.ask.answer and not editor.changes else "",
            style="chosen" if seat == tally.seat else "plain",
            instant=True,
        )

    def _onward(self, controls: Controls, editor: TopsEditor) -> tuple[Control, ...]:
        tally, following, seat = self.tally, self.tally.following(), editor.ask.seat

        def confirm() -> None:
            if not editor.shown.values or editor.hand_in():
                tally.show(following or seat)

        if editor.is_old:
            return (controls.add("keep", confirm, _("These are still right"), about=seat),)
        lacking, save = any(map(tally.lacks, self.game.seats)), tally.save_ask()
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
        onward = controls.add("next", confirm, label, style="primary", about=seat)
        return (onward,) if lacking else (finish(), onward)

    def _finish(self) -> None:
        for editor in map(self.tally.editor, self.game.seats):
            if editor.changes and not editor.hand_in():
                self.tally.show(editor.ask.seat)
                return
        self.gate.give(self.tally.save_ask(), None, TABLE)
