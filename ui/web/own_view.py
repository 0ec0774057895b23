"""The part of a screen that is one phone's own. The controls added here are all that the phone can do."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from ui.flow.game.live_game import LiveGame
from ui.flow.game.page import EntryPage
from ui.flow.game.undo import take_back
from ui.flow.services.phones import SEATS_A_PHONE, Hold
from ui.flow.toolkit.blocks import Block, ButtonRow, Fold, SeatPanel, Words, button
from ui.flow.toolkit.controls import Action, Controls, TapRefused
from ui.i18n import _
from ui.web.panels import seat_panel


class OwnView(Struct):
    panels: list[SeatPanel] = []
    seats: list[Block] = []
    refusal: str = ""


def seats_of(game: LiveGame, phone: str) -> list[int]:
    names = {name for name, hold in game.context.phones.holds.items() if hold.phone == phone}
    held = [seat for seat, name in enumerate(game.match.players, 1) if name in names]
    return [seat for seat in held if seat not in game.match.computer][:SEATS_A_PHONE]


def own_view(game: LiveGame, phone: str, controls: Controls) -> OwnView:
    if game.over:
        return OwnView()
    seats, hold = seats_of(game, phone), Hold(phone, game.match.id)
    controls.seats = tuple(seats)
    panels = [_panel(game, seat, controls) for seat in seats]
    return OwnView(panels, _seating(game, hold, seats, controls))


def _panel(game: LiveGame, seat: int, controls: Controls) -> SeatPanel:
    if seat not in game.seats:
        return SeatPanel(_("{name}, you are sitting out", name=game.name(seat)))
    if game.waits_for():
        return _while_waiting(game, seat, controls)
    controller = game.controller
    panel = seat_panel(
        controller, seat, [ask for ask in controller.asks() if ask.is_offered_to(seat)], controls
    )
    if not (taking := take_back(game, seat)):
        return panel
    what, action = taking
    control = controls.add(f"undo{seat}", action, _("Take back"), detail=what, about=game.round)
    return replace(panel, blocks=(*panel.blocks, ButtonRow((button(control),))))


def _while_waiting(game: LiveGame, seat: int, controls: Controls) -> SeatPanel:
    """Whomever a correction asks what really happened may answer from their seat."""
    page = game.context.pages.top
    if isinstance(page, EntryPage) and not (past := page.controller).game.live:
        asked = past.asked_at_table()
        if asked and asked.is_offered_to(seat):
            asks = [ask for ask in past.asks() if ask.is_offered_to(seat) and not ask.folded_under]
            panel = seat_panel(past, seat, asks, controls)
            question = _("Correcting round {number}: what really happened?", number=past.game.round + 1)
            return replace(panel, blocks=(Words(question, style="alert"), *panel.blocks))
    return SeatPanel(_("{name}, nothing to enter just now", name=game.name(seat)))


def _unless_counting(game: LiveGame, change: Callable[[], object]) -> None:
    if game.controller.is_counting_down():
        raise TapRefused(lambda: _("No seat changes hands during a count"))
    change()
    game.follow_phones()


def _offer(game: LiveGame, name: str, hold: Hold, has_room: bool) -> tuple[Action | None, str]:
    """What a tap on somebody's name does, and what is said beneath it."""
    access = game.context.phones

    def ask() -> None:
        access.requests[name] = hold
        game.context.feedback.forget_remark()
        game.context.feedback.cue("accept")

    if access.requests.get(name) == hold:
        return partial(access.requests.pop, name), _("Now tap the tick on the table's screen")
    if access.is_free(name, hold.match):
        take = partial(_unless_counting, game, partial(access.take, name, hold, game.match.players))
        return take if has_room else None, ""
    if access.is_away(name) and name not in access.requests and has_room:
        return ask, _("away · tap if this is you")
    return partial(_refuse_the_seat, name), _("taken")


def _refuse_the_seat(name: str) -> None:
    raise TapRefused(
        lambda: _(
            "Another phone has {name}'s seat. If it is yours, open Phones in the table's menu, tap your name "
            "to release it, and then take it here.",
            name=name,
        )
    )


def _seating(game: LiveGame, hold: Hold, own: list[int], controls: Controls) -> list[Block]:
    access, offers = game.context.phones, []
    for seat in game.seats if len(own) < SEATS_A_PHONE else ():
        if seat not in own and seat not in game.match.computer:
            name = game.name(seat)
            has_room = len(own) + list(access.requests.values()).count(hold) < SEATS_A_PHONE
            take, detail = _offer(game, name, hold, has_room)
            # The detail is no part of its meaning, so a tap that comes just too late is told why.
            control = controls.add(f"sit{seat}", take, name, about=access.requests.get(name) == hold)
            offers.append(button(control._replace(detail=detail)))
    if not own:
        return [Words(_("Or just watch."), _("Tap your name to take your seat")), ButtonRow(tuple(offers))]
    leaving = (
        controls.add(
            f"rise{seat}",
            partial(_unless_counting, game, partial(access.release, name)),
            _("Give up {name}'s seat", name=name),
        )
        for seat, name in zip(own, map(game.name, own), strict=True)
    )
    second = (Words(_("Sharing this phone? Take a second seat:")), ButtonRow(tuple(offers))) if offers else ()
    return [Fold(_("Seats"), (*second, ButtonRow(tuple(map(button, leaving)))))]
