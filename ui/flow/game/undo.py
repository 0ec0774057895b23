"""Undo and redo at the table, and a seat's own Take back. Each names what it will take back."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial, reduce
from itertools import islice

import msgspec
from msgspec.structs import replace

from companion.events import End, Event, Seating, Set
from companion.log import Edit, Log, Redo, Step, Undo
from ui.flow.asks.answers import TABLE
from ui.flow.game.drafts import Drafts
from ui.flow.game.live_game import LiveGame
from ui.flow.game.pending import NEXT_STEP, OUTCOME
from ui.flow.game.table_change import with_input_dropped
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.dialogs import confirm_peeking
from ui.flow.toolkit.views import Control
from ui.i18n import _


def undo_controls(game: LiveGame, controls: Controls) -> tuple[Control, ...]:
    step = game.match.log.to_redo
    can_redo = step and game.controller.may_redo(step.inserted)
    redo = [controls.add("redo", partial(_redo, game), icon="redo", instant=True)] if can_redo else []
    what, action = next_undo(game)
    return *redo, controls.add("undo", action and partial(_undo, game, action), _("Undo"), detail=what)


def _undo(game: LiveGame, action: Action) -> None:
    game.context.feedback.undos += 1
    action()


def next_undo(game: LiveGame) -> tuple[str, Action | None]:
    """What undo takes back, and how."""
    log, controller = game.match.log, game.controller
    if (held := controller.gate.question(TABLE)) and held.objection.withdraw:
        return _("the question"), partial(controller.gate.cancel, held.ask, held.enterer)
    if typing := Drafts(controller.gate, TABLE).answered_number():
        return _("the typing"), partial(controller.gate.cancel, typing.id, TABLE)
    if not game.over and (half_done := controller.half_done()):
        return half_done
    if not (step := log.to_undo):
        return "", None
    if _changes_table(step):
        return _("the table change"), partial(_step_over_table_change, game, Undo())
    if not _only_appends(step, len(log.events)):
        if _drops_round(step, log):
            return _("dropping the round"), partial(_bring_round_back, game)
        return _("the correction"), partial(game.record_correction, Undo())
    past_the_scores = controller.between_rounds() and not controller.on_scores()
    if past_the_scores and not isinstance(step.inserted[-1], Set):
        return _("back to the scores"), partial(game.update_pending, showing=OUTCOME)
    steps = _back_to_a_person(game)
    if _is_the_computers(game, steps[-1]) and (
        earlier := next(islice(log.undoable(), len(steps), None), None)
    ):
        is_a_correction = not (_only_appends(earlier, steps[-1].at) or _changes_table(earlier))
        if is_a_correction and not log.states[steps[-1].at].between_rounds:
            return _("the correction"), partial(_undo_correction, game, len(steps))
    named = steps[0] if _is_the_computers(game, steps[-1]) else steps[-1]
    return _label(game, named.inserted[-1]), partial(_undo_entry, game, steps)


def _is_the_computers(game: LiveGame, step: Step) -> bool:
    return bool(step.inserted) and all(map(game.controller.is_the_computers, step.inserted))


def _back_to_a_person(game: LiveGame) -> list[Step]:
    """What computer seats have just done in the open round, and the person's entry that came before it."""
    log, steps = game.match.log, list[Step]()
    for step in log.undoable():
        is_an_entry = _only_appends(step, steps[-1].at if steps else len(log.events)) and not step.join
        if steps and (
            not is_an_entry
            or log.states[steps[-1].at].between_rounds
            or isinstance(step.inserted[0], Seating | Set)
        ):
            break
        steps.append(step)
        if not _is_the_computers(game, step):
            break
    return steps


def take_back(game: LiveGame, seat: int) -> tuple[str, Action] | None:
    """What a seat may take back by itself, and how."""
    log, step = game.match.log, game.match.log.to_undo
    if (index := game.controller.own_entry(seat)) is None:
        return _take_back_past_the_computer(game, seat)
    is_latest = step and _only_appends(step, len(log.events)) and step.at <= index
    # As an undo if that takes back nobody else's entry, so that the table's redo can bring it back.
    alone = step and is_latest and all(getattr(one, "seat", seat) == seat for one in step.inserted)
    events = step.inserted if step and alone else (log.events[index],)

    def act() -> None:
        controller, was, asked = game.controller, game.state, game.controller.asked_at_table()
        controller.on_undo()
        game.record(Undo() if alone else Edit(index, 1, ()), replace(game.pending, showing=NEXT_STEP))
        if alone:
            game.stage(controller.pending_before(events))
        else:
            controller.on_corrected(was)
        # The table goes on asking whom it was, and a pick that came with the entry goes with it.
        game.stage(replace(game.pending, seat=None))
        stays = asked and any(ask.id == asked.id and ask.due for ask in controller.asks())
        game.update_pending(seat=asked.seat if asked and stays else None)

    return _taking_back(game, seat, events, act)


def _take_back_past_the_computer(game: LiveGame, seat: int) -> tuple[str, Action] | None:
    """Takes back the seat's entry together with the computer's entries that at once followed it."""
    if not (game.computer_seats and len(steps := _back_to_a_person(game)) > 1):
        return None
    controller, own = game.controller, steps[-1]
    is_own = all(getattr(event, "seat", None) == seat for event in own.inserted)
    if not is_own or controller.half_done() or controller.between_rounds() or _uncovers(game, own):
        return None
    return _taking_back(game, seat, own.inserted, partial(_undo_entry, game, steps))


def _taking_back(game: LiveGame, seat: int, events: Sequence[Event], undo: Action) -> tuple[str, Action]:
    def undo_and_say_so() -> None:
        undo()
        name = game.name(seat)
        game.context.feedback.say(
            lambda: _("{name} took back {what}", name=name, what=_label(game, events[-1]))
        )

    described = (game.game_ui.describe(event, game.match.players, True) for event in events)
    return _("; ").join(described), undo_and_say_so


def _bring_round_back(game: LiveGame) -> None:
    dropped = game.pending.dropped
    game.record_correction(Undo())
    with suppress(IndexError, msgspec.ValidationError):  # Pending input may have come from any stick.
        game.put_pending(
            replace(msgspec.convert(dropped[-1], game.pending_type, str_keys=True), dropped=dropped[:-1])
        )


def _changes_table(step: Step) -> bool:
    seats = any(isinstance(one, Seating) for one in step.inserted[:1])
    return bool(step.join) or (seats and not step.removed)


def _step_over_table_change(game: LiveGame, change: Undo | Redo) -> None:
    game.controller.on_undo()
    game.record(change, game.pending.afresh(showing=NEXT_STEP, queue=()))


def _drops_round(step: Step, log: Log) -> bool:
    at_the_end = step.at + len(step.inserted) == len(log.events)
    only_rules_kept = all(isinstance(event, Set) for event in step.inserted)
    if not (at_the_end and only_rules_kept and log.state.between_rounds):
        return False
    return not reduce(log.game.apply, step.removed, log.states[step.at]).between_rounds


def _only_appends(step: Step, events_after: int) -> bool:
    return not step.removed and step.at + len(step.inserted) == events_after


def _label(game: LiveGame, event: Event) -> str:
    if isinstance(event, Seating):
        return _("the table change")
    if isinstance(event, Set):
        return _("the rule change")
    return _("ending the game") if isinstance(event, End) else game.game_ui.label(event, game.match.players)


def _uncovers(game: LiveGame, step: Step) -> bool:
    """Whether undoing the step shows something covered. What the very latest entry covered is no secret."""
    controller = game.controller
    return step.at in controller.secret() or bool(game.match.log.to_redo and controller.shows_secret(step.at))


def _undo_correction(game: LiveGame, played_since: int) -> None:
    """Undoes a correction, and first the steps that the computer's seats have played anew because of it."""
    for _step in range(played_since):
        game.record(Undo(), game.pending)
    game.record_correction(Undo())


def _undo_entry(game: LiveGame, steps: list[Step], *, agreed: bool = False) -> None:
    controller, step = game.controller, steps[-1]
    game.may_peek |= agreed
    controller.on_undo()
    if _uncovers(game, step) and not game.may_peek:
        confirm_peeking(game.context.pages, partial(_undo_entry, game, steps, agreed=True))
    elif isinstance(step.inserted[0], Set | End):
        game.record(Undo(), game.pending)
    else:
        for _step in steps:
            game.record(Undo(), replace(game.pending, showing=NEXT_STEP))
        game.put_pending(controller.pending_before(step.inserted))


def _redo(game: LiveGame) -> None:
    step = game.match.log.to_redo
    assert step
    game.may_peek = False
    game.controller.on_undo()
    if _changes_table(step):
        _step_over_table_change(game, Redo())
    elif step.removed or step.at != len(game.match.log.events):
        without_round = with_input_dropped(game)
        game.record_correction(Redo())
        if _drops_round(step, game.match.log):
            game.put_pending(without_round)
    else:
        is_no_entry = isinstance(step.inserted[0], Set | End)
        game.record(Redo(), game.pending if is_no_entry else game.controller.pending_after_redo())
    following = game.match.log.to_redo
    if following and _is_the_computers(game, following) and not game.controller.on_scores():
        _redo(game)
