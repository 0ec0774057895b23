"""The undo and redo controls of the game being played. Undo always names what it will take back."""

from functools import partial, reduce

from companion.events import End, Event, Seating, Set
from companion.log import Log, Redo, Step, Undo
from ui.flow.game.live_game import LiveGame
from ui.flow.toolkit.controls import Action, Controls
from ui.flow.toolkit.dialogs import confirm_peeking
from ui.flow.toolkit.views import Control
from ui.i18n import _


def undo_controls(game: LiveGame, controls: Controls) -> tuple[Control, ...]:
    step = game.match.log.to_redo
    can_redo = step and game.controller.may_redo(step.inserted)
    redo = [controls.add("redo", partial(_redo, game), icon="redo", instant=True)] if can_redo else []
    what, action = next_undo(game)
    doubt = "" if game.over else game.controller.doubt()
    detail = _("Undo the second") if doubt else what
    undo = controls.add(
        "undo", action, doubt or _("Undo"), detail=detail, style="alert" if doubt else "plain"
    )
    return *redo, undo


def next_undo(game: LiveGame) -> tuple[str, Action | None]:
    """What undo takes back, and how."""
    log, controller = game.match.log, game.controller
    if not game.over and (half_done := controller.half_done()):
        return half_done
    if not (step := log.to_undo):
        return "", None
    if _changes_table(step):
        return _("the table change"), partial(_step_over_table_change, game, Undo())
    if not _only_appends(step, len(log.events)):
        dropped = _drops_round(step, log)
        return _("dropping the round") if dropped else _("the correction"), partial(
            game.record_correction, Undo()
        )
    past_the_scores = controller.between_rounds() and not controller.on_scores()
    if past_the_scores and not isinstance(step.inserted[-1], Set):
        return _("back to the scores"), partial(game.put_pending, game.pending_type())
    return _label(game, step.inserted[-1]), partial(_undo_entry, game, step)


def _changes_table(step: Step) -> bool:
    return bool(step.join) or (
        not step.removed and any(isinstance(one, Seating) for one in step.inserted[:1])
    )


def _step_over_table_change(game: LiveGame, change: Undo | Redo) -> None:
    game.controller.on_undo()
    game.record(change, game.pending_type(moved_on=True))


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


def _undo_entry(game: LiveGame, step: Step) -> None:
    controller = game.controller
    controller.on_undo()
    # What the very latest entry covered was in plain sight a moment ago.
    uncovers = game.match.log.to_redo and controller.shows_secret(step.at)
    if (uncovers or step.at in controller.secret()) and not game.may_peek:
        confirm_peeking(game.context.pages, partial(_peek, game, step))
    elif isinstance(step.inserted[0], Set | End):
        game.record(Undo(), game.pending)
    else:
        game.record(Undo(), game.pending_type(moved_on=True))
        game.put_pending(controller.pending_before(step.inserted))


def _peek(game: LiveGame, step: Step) -> None:
    game.may_peek = True
    _undo_entry(game, step)


def _redo(game: LiveGame) -> None:
    step = game.match.log.to_redo
    assert step
    game.may_peek = False
    game.controller.on_undo()
    if _changes_table(step):
        _step_over_table_change(game, Redo())
    elif not _only_appends(step, len(game.match.log.events) + len(step.inserted)):
        game.record_correction(Redo())
    else:
        game.record(Redo(), game.pending if isinstance(step.inserted[0], Set | End) else game.pending_type())
