"""Counting chance points without following the cards: for a whole round, or once the table falls behind."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from companion.log import Edit
from companion.pancake.events import Point
from companion.pancake.view import PancakeView
from ui.flow.asks import repeats
from ui.flow.asks.answers import TABLE, Enterer
from ui.flow.asks.kinds import ButtonAsk
from ui.flow.game.gate import Gate
from ui.flow.game.pending import NEXT_STEP
from ui.flow.game.rounds import span
from ui.flow.toolkit.controls import Action, Controls, TapRefused
from ui.flow.toolkit.dialogs import confirm_peeking
from ui.flow.toolkit.views import Control, Prompt
from ui.games.pancake.pending import PancakeGame
from ui.games.pancake.tricks.cards import where_hint
from ui.games.pancake.views import Counter, Counters
from ui.games.pancake.words import chance_points, label
from ui.i18n import _


def points_of(game: PancakeGame, seat: int) -> int:
    return game.state.round.moves[seat - 1] + (game.pending.behind or ()).count(seat)


class ChancePoints:
    def __init__(self, game: PancakeGame, gate: Gate) -> None:
        self._game, self._gate = game, gate

    def asks(self, seat: int, *, on_its_phone: bool = True) -> Iterator[ButtonAsk]:
        game, points = self._game, points_of(self._game, seat)
        yield ButtonAsk(
            game.ask_id("point", seat),
            lambda _nothing: self._add(seat),
            f"{game.name(seat)}: {chance_points(points)}",
            due=False,
            name=lambda _nothing: _("A chance point"),
            count=points,
            offered_to=None if on_its_phone else (),
            label=_("I moved a card"),
            detail="+1",
            style="primary",
        )
        if on_its_phone and (
            seat in (game.pending.behind or ()) or (points and not any(game.state.round.towers))
        ):
            id, put = game.ask_id("less", seat), lambda _nothing: self._remove(seat)
            what = label(Point(seat), game.match.players)
            yield ButtonAsk(id, put, due=False, about=points, label=_("Take back"), detail=what)

    def add(self, seat: int, enterer: Enterer) -> None:
        if not (ask := self._gate.find(self._game.ask_id("point", seat))):
            name = self._game.name(seat)
            raise TapRefused(lambda: _("That did not count. {name}'s tops and points are in", name=name))
        self._gate.give(ask, None, enterer)

    def check_press_is_new(self, button: Enterer) -> None:
        """Refuses one press if someone else has counted a point for this seat, which the press may repeat."""
        id, recent = self._game.ask_id("point", button.seat), self._game.pending.recent
        if points := [one for one in repeats.unknown_to(button, recent, id) if one.ask[:2] == id[:2]]:
            self._game.update_pending(
                recent=tuple(one.told(button) if one in points else one for one in recent)
            )
            raise TapRefused(lambda: _("That point is in already. To say Done, press again"))

    def _add(self, seat: int) -> None:
        game, behind = self._game, self._game.pending.behind
        if behind is not None and (behind or any(game.state.round.towers)):
            game.update_pending(behind=(*behind, seat))
        else:
            game.enter(Point(seat), pending=replace(game.pending, behind=None))

    def _remove(self, seat: int) -> None:
        """Removes the seat's latest point, even if others have counted points since."""
        game, log = self._game, self._game.match.log
        behind = game.pending.behind or ()
        entered = [index for index in span(log, len(log.state.rounds)) if log.events[index] == Point(seat)]
        self._gate.on_undo()
        if seat in behind:
            at = max(n for n, one in enumerate(behind) if one == seat)
            game.update_pending(behind=behind[:at] + behind[at + 1 :])
        elif entered:
            game.edit(Edit(entered[-1], 1, ()), replace(game.pending, showing=NEXT_STEP))
        else:
            raise TapRefused(lambda: _("There is no counted point to take back"))

    def behind_button(self, controls: Controls, detail: str = "") -> Control:
        return controls.add("behind", self._fall_behind, _("We fell behind"), detail=detail, icon="forward")

    def half_done(self) -> tuple[str, Action]:
        game = self._game
        if not (behind := game.pending.behind):
            return _("falling behind"), self._follow_again
        known = 1 <= behind[-1] <= game.state.seats  # Pending input may have come from any stick.
        what = label(Point(behind[-1]), game.match.players) if known else _("the last change")

        def undo() -> None:
            self._gate.on_undo()
            game.update_pending(behind=behind[:-1])

        return what, undo

    def prompt(self, controls: Controls, view: PancakeView, score: Action) -> Prompt:
        game = self._game
        counters = tuple(
            Counter(
                who,
                points_of(game, seat),
                controls.add(f"seat:{seat}", partial(self.add, seat, TABLE), _("chance points")),
            )
            for seat, who in game.seated().items()
        )
        if game.pending.behind is None:
            note = _("When the last cards are down:")
        else:
            note = _("Play on, with no more cards to tap. When the last cards are down:")
        tally = controls.add(
            "tally",
            score if game.live else None,
            _("Score the round"),
            style="primary",
            why_not=lambda: _("Tap who got the point, or go back"),
        )
        return Prompt(
            _("Moved a card? Press your button"),
            Counters(counters),
            _("{round} · or tap your name, for 1 chance point", round=where_hint(view)),
            note=note,
            buttons=(tally,),
            help=_(
                "Play the round without tapping in cards. Count each Itadaki or Sashiage here as it happens. "
                "At the end, you enter only the top of each tower."
            ),
        )

    def _fall_behind(self) -> None:
        game = self._game
        game.put_pending(replace(game.pending.emptied(), behind=(), hands=game.pending.hands))
        game.context.pages.back_to_bottom()
        game.context.feedback.say(lambda: _("Points so far are kept. Add any move not tapped in"))

    def _follow_again(self) -> None:
        """Nobody knows how far the table has played on, so the old tops may be covered by now."""
        game = self._game
        follow = partial(game.update_pending, behind=None)
        if not any(game.state.round.towers):
            follow()
        else:
            confirm_peeking(game.context.pages, follow)
