"""The part of a screen that is one phone's own. The controls added here are all that the phone can do."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from companion.changes import Edit, Undo
from ui.flow.game.live_game import LiveGame
from ui.flow.game.phone_screens import PhoneScreens
from ui.flow.services.phones import SEATS_A_PHONE, Hold, PhoneAccess
from ui.flow.toolkit.blocks import Block, ButtonRow, Fold, SeatPanel, Words, button
from ui.flow.toolkit.controls import Controls
from ui.i18n import _


class OwnView(Struct):
    panels: list[SeatPanel] = []
    seats: list[Block] = []
    refusal: str = ""


def own_view(
    game: LiveGame, screens: PhoneScreens, access: PhoneAccess, phone: str, controls: Controls
) -> OwnView:
    names = {name for name, hold in access.holds.items() if hold.phone == phone}
    seats = [seat for seat, name in enumerate(game.match.players, 1) if name in names][:SEATS_A_PHONE]
    if game.over:
        return OwnView()
    panels = [_panel(game, screens, seat, controls) for seat in seats]
    return OwnView(panels, _seating(game, access, Hold(phone, game.match.id), seats, controls))


def _panel(game: LiveGame, screens: PhoneScreens, seat: int, controls: Controls) -> SeatPanel:
    name = game.name(seat)
    if seat not in game.seats:
        return SeatPanel(_("{name}, you are sitting out", name=name))
    if not screens.takes_input():
        return SeatPanel(
            name, (Words(_("The table's screen is in a menu. Play goes on when it is closed.")),)
        )
    panel = screens.panel(seat, controls)
    if (index := screens.own_entry(seat)) is None:
        return panel
    event = game.match.log.events[index]
    take_back = controls.add(
        f"undo{seat}",
        partial(_take_back, game, seat, index),
        _("Take back"),
        detail=game.game_ui.label(event, game.match.players),
        about=(index, event),
    )
    return replace(panel, blocks=(*panel.blocks, ButtonRow((button(take_back),))))


def _take_back(game: LiveGame, seat: int, index: int) -> None:
    """As an undo if that takes back nobody else's entry, so that the table's redo can bring it back."""
    log, controller, step = game.match.log, game.controller, game.match.log.to_undo
    was_latest = (
        step and not step.removed and step.at <= index and step.at + len(step.inserted) == len(log.events)
    )
    alone = step and was_latest and all(getattr(event, "seat", seat) == seat for event in step.inserted)
    half_done = controller.half_done()
    controller.on_undo()
    game.record(
        Undo() if alone else Edit(index, 1, ()),
        game.pending if half_done else game.pending_type(moved_on=True),
    )
    if step and alone and not half_done:
        game.put_pending(controller.pending_before(step.inserted))
    name = game.name(seat)
    game.context.feedback.say(lambda: _("{name} took an entry back", name=name))


def _seating(
    game: LiveGame, access: PhoneAccess, hold: Hold, own: list[int], controls: Controls
) -> list[Block]:
    offers = []
    for seat in game.seats if len(own) < SEATS_A_PHONE else ():
        if seat not in own:
            name = game.name(seat)
            free = access.is_free(name, hold.match)
            take = partial(access.take, name, hold, game.match.players) if free else None
            offers.append(button(controls.add(f"sit{seat}", take, name, detail="" if free else _("taken"))))
    if not own:
        return [Words(_("Or just watch."), _("Tap your name to take your seat")), ButtonRow(tuple(offers))]
    leaving = (
        controls.add(f"rise{seat}", partial(access.release, name), _("Give up {name}'s seat", name=name))
        for seat, name in zip(own, map(game.name, own), strict=True)
    )
    second = (Words(_("Sharing this phone? Take a second seat:")), ButtonRow(tuple(offers))) if offers else ()
    return [Fold(_("Seats"), (*second, ButtonRow(tuple(map(button, leaving)))))]
