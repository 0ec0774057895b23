"""Pancake on phones. Like the table's screens, it is built from the public view alone."""

from collections.abc import Mapping

from companion.pancake.events import Give, Last, Open, PancakeEvent, Play, Skip, Take, Uncover
from companion.pancake.state import Pancake, PancakePhase, RoundScore
from companion.pancake.view import PancakeView
from ui.flow.game.phone_screens import PhoneScreens
from ui.flow.toolkit.blocks import Grid, Overview, PlayerTile, SeatPanel
from ui.flow.toolkit.controls import Controls
from ui.games.pancake.cards import where_hint
from ui.games.pancake.controller import PancakeController
from ui.games.pancake.layouts.colours import CARD_LOOKS
from ui.games.pancake.pending import PancakePending
from ui.games.pancake.phone_pieces import piece
from ui.games.pancake.phone_tally import TallyEntry
from ui.games.pancake.phone_towers import TowerEntry
from ui.games.pancake.phone_tricks import TrickEntry
from ui.games.pancake.words import colour_name
from ui.i18n import _


class PancakePhone(PhoneScreens[Pancake, PancakeEvent, PancakePending]):
    def __init__(self, controller: PancakeController) -> None:
        super().__init__(controller.page)
        self._controller = controller
        self._tricks, self._towers = TrickEntry(controller), TowerEntry(controller)
        self._tally = TallyEntry(controller)

    def looks(self) -> Mapping[str, tuple[int, int, str]]:
        return {look: CARD_LOOKS[look] for look in self._controller.deck.looks.values()}

    def forget(self, seat: int) -> None:
        for entry in (self._tricks, self._towers, self._tally):
            entry.forget(seat)

    def catch_up(self) -> None:
        self._tricks.catch_up()
        self._tally.catch_up()

    def overview(self) -> Overview:
        controller, view = self._controller, self._controller.view
        if controller.on_scores() and view.scored:
            return self._scores(view, view.scored)
        if controller.is_tallying():
            statuses = dict.fromkeys(controller.tally.handed_in, _("done"))
            return Overview(_("Everyone counts their towers"), where_hint(view), self.players(statuses))
        if controller.is_points_only():
            statuses = {seat: _("chance +{points}", points=controller.points(seat)) for seat in view.order}
            return Overview(_("Counting chance points"), where_hint(view), self.players(statuses))
        return self._trick(view._replace(stacked=()) if self.page.pending.moved_on else view)

    def panel(self, seat: int, controls: Controls) -> SeatPanel:
        controller, view = self._controller, self._controller.view
        if view.phase is PancakePhase.OVER:
            return SeatPanel(_("That was the last round"))
        if controller.is_tallying() or controller.is_points_only():
            return self._tally.panel(seat, controls)
        if view.phase is PancakePhase.OPEN and not view.tops[seat - 1]:
            return self._towers.opening(view, seat, controls)
        if view.chance and view.chance.mover == seat:
            return self._towers.chance(view, view.chance, controls)
        if view.unseen and view.unseen[0] == seat:
            return self._towers.uncovering(view, seat, controls)
        if view.phase is PancakePhase.LAST:
            return self._towers.last(view, seat, controls)
        return self._tricks.panel(view, seat, controls)

    def own_entry(self, seat: int) -> int | None:
        controller, log = self._controller, self.page.match.log
        if not (log.events and (controller.follows_cards() or controller.on_scores())):
            return None
        latest, index = log.events[-1], len(log.events) - 1
        if isinstance(latest, Open | Last):
            return self._among_the_latest(seat, type(latest))
        step = log.to_undo
        if not (step and not step.removed and step.at + len(step.inserted) == len(log.events)):
            return None
        # Only the very latest entry covered what was in plain sight a moment ago.
        uncovers = index in controller.secret() or (log.to_redo and controller.shows_secret(step.at))
        is_own = isinstance(latest, Play | Take | Give | Skip | Uncover) and latest.seat == seat
        return index if is_own and not uncovers else None

    def _among_the_latest(self, seat: int, kind: type[Open | Last]) -> int | None:
        """Opening towers and last cards come in any order, so the others' do not stand in the way."""
        if not (self.page.state.round.begun or self._controller.on_scores()):
            return None
        events = self.page.match.log.events
        for index in reversed(range(len(events))):
            if not isinstance(event := events[index], kind):
                break
            if event.seat == seat:
                return index
        return None

    def _scores(self, view: PancakeView, scored: RoundScore) -> Overview:
        prompt = self._controller.prompt(Controls())
        rows = []
        for seat in scored.order:
            parts = (
                len(scored.tops[seat - 1]),
                scored.moves[seat - 1],
                scored.bonus[seat - 1],
                scored.scores[seat - 1],
            )
            rows.append((self.page.name(seat), *map(str, parts)))
        sheet = Grid(prompt.title, ("", _("towers"), _("chance"), _("tops"), _("round")), tuple(rows))
        statuses = {seat: f"{scored.scores[seat - 1]:+}" for seat in scored.order}
        return Overview(prompt.title, prompt.hint, self.players(statuses), blocks=(sheet,))

    def _trick(self, view: PancakeView) -> Overview:
        deck, (title, active) = self._controller.deck, self._turn(view)
        cards = {play.seat: piece(deck, play.card) for play in view.trick or view.stacked}
        statuses = {seat: f"+{n}" for seat, n in enumerate(view.moves, 1) if n}
        statuses |= {play.seat: _("layer {number}", number=n) for n, play in enumerate(view.stacked, 1)}
        if view.stacked:
            statuses |= {view.stacked[0].seat: _("top"), view.stacked[-1].seat: _("bottom")}
        if view.winning:
            statuses[view.winning] = _("winning")
        players = tuple(
            PlayerTile(
                self.page.name(seat),
                view.totals[seat - 1],
                _("done") if seat in view.laid_last else statuses.get(seat, ""),
                seat in active,
                cards.get(seat),
                tuple(piece(deck, top) for top in view.tops[seat - 1]),
            )
            for seat in view.order
        )
        return Overview(title, _where(view), players, _("Towers"))

    def _turn(self, view: PancakeView) -> tuple[str, list[int]]:
        """What the table is waiting for, and from whom."""
        name = self.page.name
        if view.phase is PancakePhase.OPEN:
            return _("Everyone stacks an opening tower"), [
                seat for seat in view.order if not view.tops[seat - 1]
            ]
        if view.chance:
            return _("Pancake chance for {name}!", name=name(view.chance.mover)), [view.chance.mover]
        if view.unseen:
            return _("{name}, which card shows now?", name=name(view.unseen[0])), [view.unseen[0]]
        if view.phase is PancakePhase.LAST:
            return _("Everyone lays their last card"), [
                seat for seat in view.order if seat not in view.laid_last
            ]
        if not (turn := view.turn or self.page.pending.seat):
            return _("Who leads the first trick?"), []
        if view.stacked:
            return _("{name} wins the trick, and leads", name=name(turn)), [turn]
        return _("{name}'s turn", name=name(turn)), [turn]


def _where(view: PancakeView) -> str:
    if view.phase in (PancakePhase.OPEN, PancakePhase.LAST):
        return where_hint(view)
    trick = _(
        "{round} · trick {number} of {tricks}",
        round=where_hint(view),
        number=view.tricks_done + 1,
        tricks=view.tricks_a_round,
    )
    return (
        _("{trick} · {colour} led", trick=trick, colour=colour_name(view.trick[0].card.colour))
        if view.trick
        else trick
    )
