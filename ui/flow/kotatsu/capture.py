"""From the talk to the reveal: the buttons, the countdown, and what the screen may say meanwhile."""

from functools import partial

from companion.kotatsu.events import Choose
from hardware.signals import Edge
from ui.flow.beat import Verdict
from ui.flow.checkup import key_name
from ui.flow.kotatsu.choosing import Ballot, Countdown
from ui.flow.kotatsu.room import pot, stock, where_hint
from ui.flow.kotatsu.views import Count, Room, Sitter
from ui.flow.preferences import WINDOWS
from ui.flow.protocol import Desk
from ui.flow.views import Control, Prompt
from ui.i18n import N_, _

# The last three counts and the beat. Japanese has a chant for them: いっせーのーせ.
_CHANT = (N_("Now!"), N_("1…"), N_("2…"), N_("3…"))


class Capture:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._table = desk, desk.table
        self.reset()

    def reset(self) -> None:
        self._ready: set[int] = set()
        self._by_keyboard = False
        self._countdown: Countdown | None = None
        self._ballot = Ballot(map(self._desk.place, self._desk.seats))

    @property
    def counting(self) -> bool:
        return self._countdown is not None

    @property
    def begun(self) -> bool:
        return bool(self._countdown or self._ready or self._ballot.chosen)

    @property
    def _in_secret(self) -> bool:
        return self._table.wiring.per_seat == 2 and not self._table.preferences.on_the_beat

    def on_edge(self, edge: Edge) -> None:
        if self._countdown:
            self._countdown.on_edge(edge)
        elif edge.down and self._desk.seat_at(edge.place):
            if self._in_secret:
                if self._ballot.choose(edge):
                    self._table.cue("accept")
            elif not self._table.wiring.switches:
                self._by_keyboard |= edge.keyboard
                self._get_ready(edge.place)

    def tick(self, now: float) -> None:
        if self._countdown and not self._countdown.advance(now):
            self._start()
            self._table.say(lambda: _("The screen stalled, so once more"))
        places = map(self._desk.place, self._desk.seats)
        verdicts = self._countdown.verdicts(places) if self._countdown else self._ballot.verdicts(now)
        if verdicts is not None:
            self._reveal(verdicts)

    def due(self) -> float | None:
        return self._countdown.due() if self._countdown else self._ballot.reveal or self._table.next_stuck()

    def prompt(self) -> Prompt:
        if self._countdown:
            return self._counting_prompt(self._countdown)
        return self._secret_prompt() if self._in_secret else self._ready_prompt()

    def _get_ready(self, place: int) -> None:
        self._ready.add(place)
        if len(self._ready) == len(self._desk.seats):
            self._start()
        else:
            self._table.cue("accept")

    def _start(self) -> None:
        table, preferences = self._table, self._table.preferences
        held = [place for place, role in table.held if role == "leave"]
        keyboard = self._by_keyboard or not table.status.pins
        self._countdown = Countdown(
            table.clock(), preferences.countdown, WINDOWS[preferences.window], held, keyboard=keyboard
        )
        table.forget_remark()

    def _reveal(self, verdicts: dict[int, Verdict]) -> None:
        def seats(verdict: Verdict) -> list[int]:
            return [seat for seat in self._desk.seats if verdicts[self._desk.place(seat)] == verdict]

        self.reset()
        self._desk.enter(Choose(tuple(seats("leave"))), mark={"late": seats("late")})
        self._table.cue("reveal")

    def _by_touch(self) -> Control:
        def switch() -> None:
            self.reset()
            self._desk.remark(touch=[])

        return self._desk.control("touch", switch, _("Enter by touch"))

    def _room(self, sitters: list[Sitter], count: Count | None = None) -> Room:
        state = self._desk.state
        return Room(tuple(sitters), stock(state), count or pot(state))

    def _ready_prompt(self) -> Prompt:
        desk, switches = self._desk, self._table.wiring.switches
        sitters = []
        for seat, who in enumerate(desk.everyone(), 1):
            place = desk.place(seat)
            tap = "" if switches else desk.control(f"seat:{seat}", partial(self._get_ready, place)).id
            sitters.append(Sitter(who, self._readiness(place), marked=place in self._ready, tap=tap))
        start = desk.control("count", self._start, _("Count down"), style="primary" if switches else "plain")
        return Prompt(
            _("Talk it over, then tap Count down")
            if switches
            else _("Talk it over. Press your button when ready"),
            self._room(sitters),
            where_hint(desk),
            note=self._on_the_beat(),
            buttons=(self._by_touch(), start),
            help=_(
                "Only the lead knows what the chore is worth. When all are ready, a countdown runs. On its "
                "last beat, those who leave press, and those who stay keep still. Hide your hand: the "
                "screen shows nothing until everyone's choice appears at once."
            ),
            lit=frozenset(self._ready),
        )

    def _readiness(self, place: int) -> str:
        table = self._table
        if table.wiring.switches:
            return _("put your piece back") if (place, "leave") in table.held else ""
        if table.is_stuck(place):
            return _("button stuck?")
        if place in self._ready:
            return _("ready")
        return _("thinking…") if table.status.pins else _("press key {key}", key=key_name(place, "leave"))

    def _on_the_beat(self) -> str:
        if self._table.wiring.switches:
            return _("On the beat: pull your piece out to leave")
        return _("On the beat: press to leave, keep still to stay")

    def _counting_prompt(self, countdown: Countdown) -> Prompt:
        desk, to_go = self._desk, countdown.to_go()
        if to_go == len(countdown.beats):
            word = _("Get ready")
        else:
            word = _(_CHANT[to_go]) if to_go < len(_CHANT) else f"{to_go}…"
        keys = not self._table.status.pins
        sitters = [
            Sitter(who, _("key {key}", key=key_name(desk.place(seat), "leave")) if keys else "")
            for seat, who in enumerate(desk.everyone(), 1)
        ]
        return Prompt(
            _("Stay or leave?"),
            self._room(sitters, Count(word, beat=not to_go)),
            where_hint(desk),
            note=self._on_the_beat(),
            buttons=(self._by_touch(),),
            lit=desk.lamps(*desk.seats),
            beats=countdown.beats,
        )

    def _secret_prompt(self) -> Prompt:
        desk, chosen = self._desk, self._ballot.chosen
        sitters = []
        for seat, who in enumerate(desk.everyone(), 1):
            place = desk.place(seat)
            keys = _(
                "{stay} stay, {leave} leave", stay=key_name(place, "stay"), leave=key_name(place, "leave")
            )
            waiting = _("thinking…") if self._table.status.pins else keys
            status = (
                _("button stuck?")
                if self._table.is_stuck(place)
                else _("has chosen")
                if place in chosen
                else waiting
            )
            sitters.append(Sitter(who, status, marked=place in chosen))
        return Prompt(
            _("Everyone has chosen…") if self._ballot.reveal else _("Talk it over, then choose in secret"),
            self._room(sitters),
            where_hint(desk),
            note=_("You may change your mind until the last has chosen"),
            buttons=(self._by_touch(),),
            help=_(
                "Only the lead knows what the chore is worth. Press your stay or your leave button, out of "
                "sight. The screen, the lamps and the sound are the same for both. Then all choices appear "
                "at once."
            ),
            lit=chosen,
        )
