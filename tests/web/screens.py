"""Phones with neither server nor browser: their messages go straight to the table's side and back."""

import json

from ui.web.messages import Asked, Fetch, Joined, PhoneTap
from ui.web.viewers import Viewers

KEYS = {"=": "ok", "<": "erase"}


def found(value, key):
    """Every value of that key, however deep."""
    if isinstance(value, dict):
        yield from [value[key]] if key in value else []
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        yield from found(inner, key)


def any_control(screen, random):
    own = screen.shown["own"]["panels"]
    controls = [*filter(None, found(own, "tap")), *found(own, "keypad")]
    control = random.choice(controls or ["nothing"])
    if control.startswith(("card", "change")):
        return f"{control}:{random.choice(['red', 'blue'])}:{random.randint(1, 6)}"
    if control.startswith("type"):
        return f"{control}:{random.choice(['ok', random.randint(0, 9)])}"
    if control in found(own, "keypad"):
        return f"{control}:{random.randint(0, 1 if control.startswith('choice') else 9)}"
    return control if random.random() < 0.4 or not control.startswith("undo") else "nothing"


class Screens:
    def __init__(self, table):
        self.table, self.all = table, {}
        table.table.phones.switch(True)
        self.viewers = Viewers(table.table)

    def join(self, *seats, language="en"):
        screen = Screen(self, f"screen {len(self.all)}", language)
        self.all[screen.id] = screen
        screen.connect()
        screen.tap(*(f"sit{seat}" for seat in seats))
        return screen

    def one_each(self):
        return [self.join(seat) for seat in self.table.game.seats]

    def restart(self):
        self.table.restart()
        self.viewers = Viewers(self.table.table)
        for screen in self.all.values():
            screen.connect()

    def update(self):
        phones = self.table.table.phones
        phones.serving = phones.serving._replace(connected=self.viewers.phones)
        if game := self.table.table.game:
            phones.note_seen(game.match.id)
        self.table.step()
        self.viewers.note_change()
        while self.viewers.any_behind:
            if relay := self.viewers.update_next():
                self.all[relay.viewer].received.append(json.loads(bytes(relay.message)))


class Screen:
    def __init__(self, screens, id, language):
        self.screens, self.id, self.language = screens, id, language
        self.received, self.taps = [], 0

    def connect(self):
        code = self.screens.table.table.phones.code
        self.deliver(Joined(self.id, self.id, self.language, code))

    @property
    def shown(self):
        self.screens.update()
        return self.received[-1]

    @property
    def overview(self):
        return self.shown["shared"]["overview"]

    @property
    def title(self):
        return self.shown["own"]["panels"][0]["title"]

    @property
    def refusal(self):
        return self.shown["own"]["refusal"]

    @property
    def controls(self):
        own = self.shown["own"]
        return {*filter(None, found(own, "tap")), *found(own, "keypad")}

    def touch(self, control):
        """A tap that has yet to arrive."""
        self.taps += 1
        return Asked(self.id, PhoneTap(self.taps, control, self.shown["revision"]))

    def deliver(self, message):
        reply = self.screens.viewers.take(message)
        self.screens.update()
        return reply

    def tap(self, *controls):
        for control in controls:
            self.deliver(self.touch(control))
            assert not self.refusal, control

    def type(self, seat, keys):
        """`type(2, "12+3=")` types on that seat's number pad, where = is OK and < erases."""
        self.tap(*(f"type{seat}:{KEYS.get(key, key)}" for key in keys))

    def game_file(self):
        return self.deliver(Asked(self.id, Fetch("game"))).download.text
