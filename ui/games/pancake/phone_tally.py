"""A seat's chance points in points-only play, and its own tops when a round is scored from the table."""

from functools import partial

from companion.pancake.events import Tally
from ui.flow.game.phone_screens import add_number_keypad
from ui.flow.toolkit.blocks import ButtonRow, NumberKeys, Piece, PieceRow, SeatPanel, Words, button
from ui.flow.toolkit.controls import Controls
from ui.games.pancake.controller import PancakeController
from ui.i18n import _, ngettext

MOST_TOWERS = 24
MOST_POINTS = 99


def _points(count: int) -> str:
    return ngettext("{n} chance point", "{n} chance points", count)


class TallyEntry:
    def __init__(self, controller: PancakeController) -> None:
        self._controller, self._page = controller, controller.page
        self._tops: dict[int, tuple[int, ...]] = {}
        self._moves: dict[int, int] = {}
        """Only where the seat has set them; otherwise they follow the table's count."""
        self._round = self._round_now()

    def forget(self, seat: int) -> None:
        self._tops.pop(seat, None)
        self._moves.pop(seat, None)

    def catch_up(self) -> None:
        """What was being typed belongs to one round, and to scoring it from the table."""
        controller = self._controller
        if self._round != self._round_now() or not (controller.is_tallying() or controller.is_points_only()):
            self._tops, self._moves, self._round = {}, {}, self._round_now()

    def panel(self, seat: int, controls: Controls) -> SeatPanel:
        controller, name = self._controller, self._page.name(seat)
        if not controller.is_tallying():
            return self._typing(seat, controls) if seat in self._tops else self._counting(seat, controls)
        if seat not in controller.tally.handed_in:
            return self._typing(seat, controls)
        again = controls.add(
            f"again{seat}", partial(controller.tally.take_back, seat), _("Take back"), about=self._round
        )
        return SeatPanel(_("{name}, your towers are in", name=name), (ButtonRow((button(again),)),))

    def _counting(self, seat: int, controls: Controls) -> SeatPanel:
        controller = self._controller
        points = controller.points(seat)
        about = self._round_now(), points
        add = partial(controller.add_point, seat)
        more = controls.add(
            f"point{seat}", add, _("I moved a card"), detail="+1", style="primary", about=about
        )
        less = controls.add(
            f"less{seat}",
            partial(controller.remove_point, seat) if points else None,
            _("Take back"),
            about=about,
        )
        score = controls.add(
            f"score{seat}",
            partial(self._put_tops, seat, ()),
            _("Enter my tops"),
            detail=_("when the last cards are down"),
        )
        return SeatPanel(
            f"{self._page.name(seat)}: {_points(points)}",
            (ButtonRow((button(more),)), ButtonRow((button(less), button(score)))),
        )

    def _typing(self, seat: int, controls: Controls) -> SeatPanel:
        controller, about, tops = self._controller, self._round_now(), self._tops.get(seat, ())
        counted = controller.tally.of(seat).moves if controller.is_tallying() else controller.points(seat)
        moves = self._moves.get(seat, counted)
        towers = []
        for n, value in enumerate(tops):
            remove = partial(self._put_tops, seat, (*tops[:n], *tops[n + 1 :]))
            tap = controls.add(f"top{seat}:{n}", remove, about=(about, tops)).id
            towers.append(Piece(str(value), spoken=_("Remove {value}", value=value), beneath=2, tap=tap))
        allowed = controller.deck.values if len(tops) < MOST_TOWERS else ()
        keypad = add_number_keypad(
            controls, f"value{seat}", allowed, lambda v: self._put_tops(seat, (*tops, v)), about
        )
        steps = (
            controls.add(
                f"{id}{seat}",
                partial(self._moves.update, {seat: to}) if 0 <= to <= MOST_POINTS else None,
                label,
                about=about,
            )
            for id, to, label in (("fewer", moves - 1, _("One fewer")), ("more", moves + 1, _("One more")))
        )
        hand_in = partial(controller.tally.hand_in, Tally(seat, tops, moves)) if tops else None
        last = [controls.add(f"done{seat}", hand_in, _("Done"), style="primary", about=about)]
        if not controller.is_tallying():
            last.insert(0, controls.add(f"cancel{seat}", partial(self.forget, seat), _("Cancel")))
        title = _("{name}, what is on top of each tower?", name=self._page.name(seat))
        return SeatPanel(
            title,
            (
                PieceRow(_("Tap a tower to take it away"), tuple(towers), _("Tap the numbers below")),
                NumberKeys(keypad, title, controller.deck.values),
                Words(_points(moves)),
                ButtonRow(tuple(map(button, steps))),
                ButtonRow(tuple(map(button, last))),
            ),
            due=True,
        )

    def _put_tops(self, seat: int, tops: tuple[int, ...]) -> None:
        self._tops[seat] = tops

    def _round_now(self) -> int:
        return len(self._page.state.rounds)
