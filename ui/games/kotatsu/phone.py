"""Kotatsu on phones: the lead's offer and tile, and everyone's secret choice."""

from collections.abc import Callable, Mapping

from companion.kotatsu.events import KotatsuEvent, Offer, Reveal
from companion.kotatsu.state import Kotatsu, KotatsuPhase
from ui.flow.choosing.on_phones import choice_panel, choosing
from ui.flow.game.phone_screens import PhoneScreens, add_number_keypad
from ui.flow.toolkit.blocks import (
    Block,
    Fold,
    Heap,
    NumberEntry,
    NumberKeys,
    Overview,
    Piece,
    PieceRow,
    SeatPanel,
    Words,
)
from ui.flow.toolkit.controls import Controls
from ui.games.kotatsu.controller import KotatsuController
from ui.games.kotatsu.layouts.colours import LEAF, ORANGE, WOOD
from ui.games.kotatsu.moves import moves_in_words
from ui.games.kotatsu.offer_and_tile import possible_offers
from ui.games.kotatsu.pending import KotatsuPending
from ui.games.kotatsu.room import stock, where_hint, who_left
from ui.games.kotatsu.sharing import sharing_prompt
from ui.games.kotatsu.tags import TILE_VALUES
from ui.games.kotatsu.views import Room, Sharing
from ui.games.kotatsu.words import oranges
from ui.i18n import _

NUMBER_KEYS = 20


class KotatsuPhone(PhoneScreens[Kotatsu, KotatsuEvent, KotatsuPending]):
    def __init__(self, controller: KotatsuController) -> None:
        super().__init__(controller.page)
        self._controller = controller

    def looks(self) -> Mapping[str, tuple[int, int, str]]:
        return {"orange": (ORANGE, WOOD, "fruit"), "leaf": (LEAF, WOOD, "leaf")}

    def overview(self) -> Overview:
        page, state, controller = self.page, self.page.state, self._controller
        if page.pending.moving:
            return self._room(_("Move these oranges"), moves_in_words(page), {}, set())
        if controller.on_scores():
            return self._sharing()
        if state.phase is KotatsuPhase.OFFER:
            lead = controller.lead()
            title = _("{name} looks at the tile, and puts out oranges", name=page.name(lead))
            hint = _("Round {number}", number=len(state.rounds) + 1)
            return self._room(title, hint, {lead: _("leads")}, {lead})
        if state.leavers is not None:
            statuses = {seat: _("leaves!") if seat in state.leavers else _("stays") for seat in page.seats}
            return self._room(who_left(page, state.leavers), where_hint(page), statuses, set(state.leavers))
        title, statuses = choosing(controller.capture, _("Stay or leave?"))
        return self._room(title, where_hint(page), statuses, set(statuses))

    def panel(self, seat: int, controls: Controls) -> SeatPanel:
        page, state, name = self.page, self.page.state, self.page.name(seat)
        number = len(state.rounds)
        if page.pending.moving:
            return SeatPanel(_("{name}, nothing to enter just now", name=name))
        if state.phase is KotatsuPhase.OFFER and seat == self._controller.lead():
            title = _("{name}, how many oranges did you put out?", name=name)
            return SeatPanel(title, self._offer_keys(seat, title, controls), due=True)
        if state.phase is KotatsuPhase.OFFER and state.lead is None:
            title = _("{name}, how many oranges did you put out?", name=name)
            return SeatPanel(name, (Fold(_("I lead this round"), self._offer_keys(seat, title, controls)),))
        if state.phase is KotatsuPhase.CHOOSE:
            return self._choosing(seat, controls)
        if state.phase is KotatsuPhase.REVEAL and state.offer and seat == state.offer.seat:
            title, about = _("Turn the tile over. What is it worth?"), (number, state.leavers)
            keys = _numbers(
                controls, f"tile{seat}", title, TILE_VALUES, lambda n: page.enter(Reveal(n)), about
            )
            return SeatPanel(title, keys, due=True)
        if self._controller.on_scores():
            gain = oranges(state.rounds.last.scores[seat - 1])
            return SeatPanel(_("{name}, you get {oranges}", name=name, oranges=gain))
        return SeatPanel(_("{name}, nothing to enter just now", name=name))

    def own_entry(self, seat: int) -> int | None:
        """Not an offer on which someone has already chosen."""
        state, events = self.page.state, self.page.match.log.events
        match events[-1:]:
            case [Offer(lead)] if not self._controller.half_done():
                pass
            case [Reveal()] if self._controller.on_scores():
                lead = state.rounds.last.offer.seat
            case _:
                return None
        return len(events) - 1 if lead == seat else None

    def _offer_keys(self, seat: int, label: str, controls: Controls) -> tuple[Block, ...]:
        page, state = self.page, self.page.state
        allowed, about = possible_offers(state), len(state.rounds)
        return _numbers(controls, f"offer{seat}", label, allowed, lambda n: page.enter(Offer(seat, n)), about)

    def _choosing(self, seat: int, controls: Controls) -> SeatPanel:
        if self._controller.is_capturing():
            return choice_panel(self._controller.capture, seat, controls, _("Stay"), _("Leave"))
        by_touch = Words(_("This time the choices are entered on the table's screen."))
        return SeatPanel(self.page.name(seat), (by_touch,))

    def _room(self, title: str, hint: str, statuses: Mapping[int, str], marked: set[int]) -> Overview:
        state = self.page.state
        pot = Heap(
            state.on_kotatsu,
            ("orange", "leaf"),
            _("{oranges} on the kotatsu", oranges=oranges(state.on_kotatsu)),
        )
        return Overview(title, hint, self.players(statuses, marked), blocks=(pot, self._stock()))

    def _sharing(self) -> Overview:
        prompt, chore = sharing_prompt(self.page, Controls()), self.page.state.rounds.last
        sharing = prompt.body.centre if isinstance(prompt.body, Room) else None
        assert isinstance(sharing, Sharing)
        statuses = {seat: f"+{chore.scores[seat - 1]}" for seat in self.page.seats}
        lines = Words(
            "\n".join([*(share.text for share in sharing.shares), sharing.leftover]),
            _("Pot of {pot}, chore worth {tile}", pot=chore.split.pot, tile=chore.split.tile),
        )
        players = self.players(statuses, set(chore.leavers))
        return Overview(prompt.title, prompt.alert or prompt.hint, players, blocks=(lines, self._stock()))

    def _stock(self) -> Block:
        kept = stock(self.page, None)
        label = f"{kept.supply.label} {kept.supply.number}" + (f" · {kept.tiles_label}" if kept.tiles else "")
        return PieceRow(label, tuple(Piece(str(tile.number)) for tile in kept.tiles))


def _numbers(
    controls: Controls, name: str, label: str, allowed: range, put: Callable[[int], object], about: object
) -> tuple[Block, ...]:
    """A key for each of the first numbers, and a way to type any other."""
    keypad = add_number_keypad(controls, name, allowed, put, about)
    keys = NumberKeys(keypad, label, tuple(allowed[:NUMBER_KEYS]))
    if len(allowed) <= NUMBER_KEYS:
        return (keys,)
    return keys, Fold(
        _("A bigger number"), (NumberEntry(keypad, label, _("OK"), allowed[0], allowed[-1], str(about)),)
    )
