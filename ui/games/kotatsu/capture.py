"""From the talk to the reveal: the buttons, the countdown, and what the screen may say meanwhile."""

from functools import partial

from companion.kotatsu.events import Choose
from hardware.signals import Edge
from ui.flow.choosing.beat import Verdict
from ui.flow.choosing.methods import Ballot, Countdown
from ui.flow.choosing.settings import WINDOWS, ChoosingSettings
from ui.flow.controls import Controls
from ui.flow.views import Control, Prompt
from ui.games.kotatsu.pending import KotatsuPage, KotatsuPending
from ui.games.kotatsu.room import pot, stock, where_hint
from ui.games.kotatsu.views import CountdownWord, Room, Sitter
from ui.i18n import N_, _

# The last three counts and the beat. Japanese has a chant for them: いっせーのーせ.
_CHANT = (N_("Now!"), N_("1…"), N_("2…"), N_("3…"))


class Capture:
    def __init__(self, page: KotatsuPage) -> None:
        self._page, self._devices, self._feedback = page, page.context.devices, page.context.feedback
        self._settings = ChoosingSettings(page.context.preferences.storage)
        self.reset()

    def reset(self) -> None:
        self._ready: set[int] = set()
        self._by_keyboard = False
        self._countdown: Countdown | None = None
        self._ballot = Ballot(self._page.places().values())

    @property
    def counting(self) -> bool:
        return self._countdown is not None

    @property
    def begun(self) -> bool:
        return bool(self._countdown or self._ready or self._ballot.chosen)

    @property
    def _in_secret(self) -> bool:
        return self._devices.wiring.per_seat == 2 and not self._settings.on_the_beat

    def on_edge(self, edge: Edge) -> None:
        if self._countdown:
            self._countdown.on_edge(edge)
        elif edge.down and self._page.seat_at(edge.place):
            if self._in_secret:
                if self._ballot.choose(edge):
                    self._feedback.cue("accept")
            elif not self._devices.wiring.switches:
                self._by_keyboard |= edge.keyboard
                self._get_ready(edge.place)

    def tick(self, now: float) -> None:
        if self._countdown and not self._countdown.advance(now):
            self._start()
            self._feedback.say(lambda: _("The screen stalled, so once more"))
        places = self._page.places().values()
        verdicts = self._countdown.verdicts(places) if self._countdown else self._ballot.verdicts(now)
        if verdicts is not None:
            self._reveal(verdicts)

    def due(self) -> float | None:
        return self._countdown.due() if self._countdown else self._ballot.reveal or self._devices.next_stuck()

    def prompt(self, controls: Controls) -> Prompt:
        if self._countdown:
            return self._counting_prompt(controls, self._countdown)
        return self._secret_prompt(controls) if self._in_secret else self._ready_prompt(controls)

    def _get_ready(self, place: int) -> None:
        self._ready.add(place)
        if len(self._ready) == len(self._page.seats):
            self._start()
        else:
            self._feedback.cue("accept")

    def _start(self) -> None:
        held = [place for place, role in self._devices.held if role == "leave"]
        keyboard = self._by_keyboard or not self._devices.status.pins
        self._countdown = Countdown(
            self._page.context.clock(),
            self._settings.countdown,
            WINDOWS[self._settings.window],
            held,
            keyboard=keyboard,
        )
        self._feedback.forget_remark()

    def _reveal(self, verdicts: dict[int, Verdict]) -> None:
        def seats(verdict: Verdict) -> tuple[int, ...]:
            return tuple(seat for seat, place in self._page.places().items() if verdicts[place] == verdict)

        self.reset()
        self._page.enter(Choose(seats("leave")), pending=KotatsuPending(late=seats("late")))
        self._feedback.cue("reveal")

    def _by_touch(self, controls: Controls) -> Control:
        def switch() -> None:
            self.reset()
            self._page.update_pending(by_touch=())

        return controls.add("touch", switch, _("Enter by touch"))

    def _room(self, sitters: list[Sitter], count: CountdownWord | None = None) -> Room:
        state = self._page.state
        return Room(tuple(sitters), stock(state), count or pot(state))

    def _ready_prompt(self, controls: Controls) -> Prompt:
        page, switches = self._page, self._devices.wiring.switches
        sitters = []
        for seat, who in page.seated().items():
            place = page.places()[seat]
            tap = "" if switches else controls.add(f"seat:{seat}", partial(self._get_ready, place)).id
            sitters.append(Sitter(who, self._readiness(place), marked=place in self._ready, tap=tap))
        start = controls.add("count", self._start, _("Count down"), style="primary" if switches else "plain")
        return Prompt(
            _("Talk it over, then tap Count down")
            if switches
            else _("Talk it over. Press your button when ready"),
            self._room(sitters),
            where_hint(page),
            note=self._on_the_beat(),
            buttons=(self._by_touch(controls), start),
            help=_(
                "Only the lead knows what the chore is worth. When all are ready, a countdown runs. On its "
                "last beat, those who leave press, and those who stay keep still. Hide your hand: the "
                "screen shows nothing until everyone's choice appears at once."
            ),
            lit=frozenset(self._ready),
        )

    def _readiness(self, place: int) -> str:
        if self._devices.wiring.switches:
            return _("put your piece back") if (place, "leave") in self._devices.held else ""
        if self._devices.is_stuck(place):
            return _("button stuck?")
        if place in self._ready:
            return _("ready")
        return (
            _("thinking…")
            if self._devices.status.pins
            else _("press key {key}", key=self._devices.key_name(place, "leave"))
        )

    def _on_the_beat(self) -> str:
        if self._devices.wiring.switches:
            return _("On the beat: pull your piece out to leave")
        return _("On the beat: press to leave, keep still to stay")

    def _counting_prompt(self, controls: Controls, countdown: Countdown) -> Prompt:
        page, to_go = self._page, countdown.to_go()
        if to_go == len(countdown.beats):
            word = _("Get ready")
        else:
            word = _(_CHANT[to_go]) if to_go < len(_CHANT) else f"{to_go}…"
        keys = not self._devices.status.pins
        sitters = [
            Sitter(
                who, _("key {key}", key=self._devices.key_name(page.places()[seat], "leave")) if keys else ""
            )
            for seat, who in page.seated().items()
        ]
        return Prompt(
            _("Stay or leave?"),
            self._room(sitters, CountdownWord(word, beat=not to_go)),
            where_hint(page),
            note=self._on_the_beat(),
            buttons=(self._by_touch(controls),),
            lit=page.lamps(*page.seats),
            beats=countdown.beats,
        )

    def _secret_prompt(self, controls: Controls) -> Prompt:
        page, chosen = self._page, self._ballot.chosen
        sitters = []
        for seat, who in page.seated().items():
            place = page.places()[seat]
            keys = _(
                "{stay} stay, {leave} leave",
                stay=self._devices.key_name(place, "stay"),
                leave=self._devices.key_name(place, "leave"),
            )
            waiting = _("thinking…") if self._devices.status.pins else keys
            status = (
                _("button stuck?")
                if self._devices.is_stuck(place)
                else _("has chosen")
                if place in chosen
                else waiting
            )
            sitters.append(Sitter(who, status, marked=place in chosen))
        return Prompt(
            _("Everyone has chosen…") if self._ballot.reveal else _("Talk it over, then choose in secret"),
            self._room(sitters),
            where_hint(page),
            note=_("You may change your mind until the last has chosen"),
            buttons=(self._by_touch(controls),),
            help=_(
                "Only the lead knows what the chore is worth. Press your stay or your leave button, out of "
                "sight. The screen, the lamps and the sound are the same for both. Then all choices appear "
                "at once."
            ),
            lit=chosen,
        )
