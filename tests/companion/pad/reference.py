"""The score pad as docs/files.md words it, on plain JSON. It shares no code with the rules that it checks."""


class Illegal(Exception):
    pass


def require(condition):
    if not condition:
        raise Illegal


class Reference:
    def __init__(self, players, rules):
        self.seats = list(range(1, players + 1))
        self.rules = {"wins": "highest", "rounds": None, "target": None, "start": 0, "teams": []} | rules
        self.seated = self.last_played = list(self.seats)
        self.totals = dict.fromkeys(self.seats, self.rules["start"])
        self.rounds, self.open = [], {}
        self.ended_by = self.named = None

    def take(self, event):
        """Raises Illegal with nothing changed."""
        fields = dict(event)
        kind = fields.pop("type")
        require(not self.ended_by or kind in ("another_round", "result"))
        getattr(self, f"_{kind}")(**fields)

    def outcome(self):
        best = max if self.rules["wins"] == "highest" else min
        rivals = self.last_played if self.rounds else self.seated
        top = [seat for seat in rivals if self.totals[seat] == best(self.totals[one] for one in rivals)]
        return {
            "game": "pad",
            "finished": bool(self.ended_by),
            "totals": list(self.totals.values()),
            "winners": sorted(top if self.named is None else self.named) if self.ended_by else [],
            "rounds": [{"scores": scores} for scores in self.rounds],
        }

    def _score(self, seat, points):
        require(seat in self.seated and seat not in self.open)
        team = next((team for team in self.rules["teams"] if seat in team), [seat])
        self.open |= {member: points for member in team if member in self.seated}
        if len(self.open) < len(self.seated):
            return
        self.rounds.append([self.open.get(one, 0) for one in self.seats])
        self.totals = {one: total + self.open.get(one, 0) for one, total in self.totals.items()}
        self.open, self.last_played = {}, self.seated
        rounds, target = self.rules["rounds"], self.rules["target"]
        if rounds is not None and len(self.rounds) >= rounds:
            self.ended_by = "round"
        if target is not None:
            down = target < self.rules["start"]
            if any(total <= target if down else total >= target for total in self.totals.values()):
                self.ended_by = "round"

    def _seating(self, order):
        require(not self.open and order and len(set(order)) == len(order) and set(order) <= set(self.seats))
        self.seated = order

    def _total(self, seat, points):
        require(not self.open and seat in self.seats)
        self.totals[seat] = points

    def _another_round(self):
        require(self.ended_by == "round")
        self.ended_by = None

    def _result(self, winners):
        require(self.ended_by != "result" and (self.ended_by or not self.open))
        require(len(set(winners)) == len(winners) and set(winners) <= set(self.seats))
        self.ended_by, self.named = "result", winners

    def _end(self):
        self.ended_by = "end"

    def _set(self, rules):
        changed = {key: value for key, value in rules.items() if value != self.rules.get(key)}
        members = [seat for team in changed.get("teams", []) for seat in team]
        require(len(set(members)) == len(members) and set(members) <= set(self.seats))
        require("teams" not in changed or not self.open)
        require("start" not in changed or not self.rounds)
        require((changed.get("rounds") or 999) >= len(self.rounds) + bool(self.open))
        self.rules |= changed
        if "start" in changed:
            self.totals = dict.fromkeys(self.seats, changed["start"])
        if changed.get("rounds") == len(self.rounds):
            self.ended_by = "set"
