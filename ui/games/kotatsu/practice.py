"""A practice game with the real buttons and simulated neighbours. It meets each rule, and saves nothing."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.kotatsu import GAME
from companion.kotatsu.events import SEATS, KotatsuEvent, KotatsuRules, Offer, Reveal
from companion.kotatsu.state import Kotatsu, KotatsuPhase
from companion.log import Edit, Log
from companion.match import Match
from hardware.signals import Edge
from ui.flow.choosing.capture import Capture
from ui.flow.context import GameContext
from ui.flow.game.open_game import OpenGame
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.views import Message, Prompt
from ui.games.kotatsu.choosing import choosing_prompt, doubt, enter_choices
from ui.games.kotatsu.pending import KotatsuPending
from ui.games.kotatsu.room import pot, stock, who_left
from ui.games.kotatsu.sharing import sharing_prompt
from ui.games.kotatsu.views import Room, ShownChoice, ShownChoices, Sitter
from ui.i18n import N_, _, listing

NEIGHBOURS = (N_("Bear"), N_("Cat"))


class PracticeRound(NamedTuple):
    oranges: int
    tile: int
    leave: bool | None
    """What the learners are asked to do. None lets them choose."""
    neighbours_leave: tuple[bool, bool]
    lesson: str


ROUNDS = (
    PracticeRound(10, 6, True, (False, False), N_("Leavers share the tile's number. Stayers share the rest")),
    PracticeRound(7, 5, False, (False, False), N_("Everyone stayed, so you all share the oranges")),
    PracticeRound(5, 9, True, (True, True), N_("The tile says 9, but you only get what is there")),
    PracticeRound(12, 2, None, (True, False), N_("A bluff! Many oranges, but a small tile")),
)
RULES = KotatsuRules(supply=sum(one.oranges for one in ROUNDS))


class PracticeWelcome(Page):
    """Whoever presses a button takes part."""

    takes_buttons = True

    def __init__(self, context: GameContext) -> None:
        self._context = context
        self._places: set[int] = set()

    def prompt(self, controls: Controls) -> Prompt:
        devices = self._context.devices
        text = _("Everyone who wants to practise: press your button!")
        if self._places:
            text = _("Hello, {names}!", names=listing(_names(self._context, sorted(self._places))))
        elif not devices.status.pins:
            text = _("Keys stand in for the buttons. Press key {key}!", key=devices.key_name(1, "leave"))
        aim = _("Leave the kotatsu to do a chore, or stay warm. Both earn oranges!")
        label = _("Start") if self._places else _("Start with no button")
        return Prompt(
            _("Practice"),
            Message(f"{aim}\n\n{text}", "kotatsu"),
            _("Nothing is saved"),
            buttons=(
                controls.add("start", self._start, label, style="primary" if self._places else "plain"),
            ),
            lit=frozenset(self._places),
        )

    def on_edge(self, edge: Edge) -> None:
        if edge.down:
            self._places.add(edge.place)
            self._context.feedback.cue("accept")

    def _start(self) -> None:
        self._context.pages.back()
        self._context.pages.open(KotatsuPractice(self._context, sorted(self._places)))


class KotatsuPractice(Page, OpenGame[Kotatsu, KotatsuEvent, KotatsuPending]):
    takes_buttons = changes_the_game = True
    live = False

    def __init__(self, context: GameContext, places: Sequence[int]) -> None:
        learners = _names(context, places or [1])
        neighbours = [_(name) for name in NEIGHBOURS[: SEATS[-1] - len(learners)]]
        names = (*learners, *neighbours)
        super().__init__(context, Match("", names, Log(GAME, len(names), RULES)), KotatsuPending)
        self._learners, self._neighbours = self.seats[: len(learners)], self.seats[len(learners) :]
        self._places = dict(zip(self._learners, places, strict=False))
        self._capture = Capture(self, partial(enter_choices, self))
        self.move_on()

    def places(self) -> dict[int, int]:
        return self._places

    def edit(self, edit: Edit, pending: KotatsuPending) -> None:
        self.match.log.change(edit)
        self.put_pending(pending)
        self.just_entered = self.match.log.events[-1]

    def prompt(self, controls: Controls) -> Prompt:
        phase = self.state.phase
        if phase is KotatsuPhase.CHOOSE:
            return self._choosing(controls)
        if phase is KotatsuPhase.REVEAL:
            return self._revealed(controls)
        if self.pending.moved_on:
            return self._ending(controls) if self.state.finished else self._offering(controls)
        onward = controls.add(
            "next", self.move_on, _("Next"), style="primary", about=len(self.match.log.events)
        )
        lesson = _(ROUNDS[len(self.state.rounds) - 1].lesson)
        return Prompt(
            lesson, sharing_prompt(self, Controls()).body, buttons=(onward,), note=_("Count your oranges")
        )

    def on_edge(self, edge: Edge) -> None:
        if self.state.phase is KotatsuPhase.CHOOSE:
            self._capture.on_edge(edge)
        elif late := self._capture.late_seat(edge):
            self.update_pending(late=(*self.pending.late, late))

    def on_covered(self) -> None:
        self._capture.on_covered()

    def tick(self, now: float) -> None:
        self._capture.tick(now)

    def due(self) -> float | None:
        return self._capture.due()

    @property
    def _round(self) -> PracticeRound:
        return ROUNDS[len(self.state.rounds)]

    def _offering(self, controls: Controls) -> Prompt:
        lead, now = self.state.lead or (self._neighbours or self.seats)[0], self._round
        note = _("Only the lead knows what the tile says")
        if lead in self._learners:
            note = _("The tile says {tile}. In a real game, keep that secret!", tile=now.tile)
        if now.oranges == self.state.supply:
            note = _("These are the last oranges, so it is the last round")
        return self._step(
            controls,
            _("{name} leads, and peeks at the chore tile", name=self.name(lead)),
            self._room(controls, {lead: _("leads")}),
            note,
            _("Put out {count}", count=now.oranges),
            partial(self._offer, Offer(lead, now.oranges)),
        )

    def _offer(self, offer: Offer) -> None:
        self.enter(offer)
        self._let_neighbours_choose()

    def _let_neighbours_choose(self) -> None:
        for seat, leaves in zip(self._neighbours, self._round.neighbours_leave, strict=False):
            self._capture.lock_in(seat, leaves)

    def _choosing(self, controls: Controls) -> Prompt:
        capture = self._capture
        tasks = {True: _("This time, leave!"), False: _("This time, stay!"), None: _("Now you choose!")}
        task, prompt = tasks[self._round.leave], choosing_prompt(self, capture, controls)
        if isinstance(room := prompt.body, Room):
            learners = len(self._learners)
            sitters = (*room.sitters[:learners], *(one._replace(tap="") for one in room.sitters[learners:]))
            buttons = tuple(button for button in prompt.buttons if button.id != "touch")
            prompt = prompt._replace(body=room._replace(sitters=sitters), buttons=buttons, hint="", help="")
        if capture.countdown:
            return prompt._replace(title=task)
        if capture.at_the_screen or not capture.takes_choices:
            return prompt
        if not self._places:
            return prompt._replace(title=task, note=_("Tap your name to choose"), buttons=())
        if capture.has_two_buttons:
            return prompt._replace(title=task, note=_("One button is for leaving, and one for staying"))
        first = (
            _("First tap Count down")
            if self.context.devices.wiring.switches
            else _("First press once: ready")
        )
        return prompt._replace(title=task, alert=first)

    def _revealed(self, controls: Controls) -> Prompt:
        leavers, asked = self.state.leavers or (), self._round.leave
        choices = tuple(
            ShownChoice(who, _("leaves!"), True, "", "")
            if seat in leavers
            else ShownChoice(who, _("stays"), False, doubt(self, seat), "")
            for seat, who in self.seated().items()
        )
        shown = ShownChoices(choices, pot(self, controls))
        if missed := [self.name(seat) for seat in self._learners if asked is (seat not in leavers)]:
            names = listing(missed)
            title = _("Oops, {names} stayed", names=names) if asked else _("Oops, {names} left", names=names)
            return self._step(controls, title, shown, self._tip(), _("Once more"), self._choose_again)
        turn = partial(self.enter, Reveal(self._round.tile))
        return self._step(controls, who_left(self, leavers), shown, "", _("Turn the tile over"), turn)

    def _tip(self) -> str:
        """How one button does what was asked."""
        if not self._places or self._capture.has_two_buttons or self.context.devices.wiring.switches:
            return ""
        if not self._round.leave:
            return _("To stay, press only once. Then keep still")
        if self._capture.is_timed:
            return _("To leave, press again on the beat")
        return _("To leave, press again while it counts")

    def _choose_again(self) -> None:
        log = self.match.log
        log.change(Edit(len(log.events) - 1, 1, ()))
        self._let_neighbours_choose()

    def _ending(self, controls: Controls) -> Prompt:
        winners = self.match.winners
        room = self._room(controls, dict.fromkeys(winners, ""))
        note = _("Most oranges: {names}", names=listing(map(self.name, winners)))
        return self._step(
            controls, _("The most oranges wins. Now play!"), room, note, _("Done"), self.context.pages.back
        )

    def _room(self, controls: Controls, marked: dict[int, str]) -> Room:
        sitters = tuple(
            Sitter(who, marked.get(seat, ""), seat in marked) for seat, who in self.seated().items()
        )
        return Room(sitters, stock(self, None), pot(self, controls))

    def _step(
        self, controls: Controls, title: str, body: object, note: str, label: str, onward: Action
    ) -> Prompt:
        return Prompt(
            title,
            body,
            note=note,
            buttons=(controls.add("next", onward, label, style="primary"),),
            lit=self.lamps(*(self.state.leavers or ())),
        )


def _names(context: GameContext, places: Sequence[int]) -> list[str]:
    usual = context.preferences.seating
    return [usual.get(str(place)) or _("Player {number}", number=place) for place in places]
