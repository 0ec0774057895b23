"""What each tag stands for. The meanings are the games' own, each under the name of its kind."""

from collections.abc import Mapping
from typing import Any

from companion.log import Log, Step
from companion.store import Store
from hardware.signals import Tag
from ui.flow.services.feedback import Feedback
from ui.i18n import N_, _


class TagBook:
    def __init__(self, store: Store, feedback: Feedback, refusals: Mapping[str, str]) -> None:
        """`refusals` has, for each kind, the template that turns such a tag away from another game."""
        self._store, self._feedback, self._refusals = store, feedback, refusals

    def __len__(self) -> int:
        return len(self._store.tags())

    def __contains__(self, uid: str) -> bool:
        return uid in self._store.tags()

    def meanings(self, kind: str) -> dict[str, Any]:
        return {uid: meaning[kind] for uid, meaning in self._readable().items() if kind in meaning}

    def learn(self, uid: str, kind: str, meaning: object) -> None:
        self._store.put_tag(uid, {kind: meaning})

    def forget(self, uid: str) -> None:
        self._store.forget_tag(uid)

    def accepts(self, tag: Tag, kind: str | None = None) -> bool:
        """Whether the tag is of this kind, or could be taught to be. If not, the table is told why."""
        others = [other for other in self._readable().get(tag.uid, ()) if kind not in (None, other)]
        if tag.random:
            self._feedback.refuse(lambda: _("That looks like a phone or a bank card. Try one with a sticker"))
        elif others:
            self._feedback.refuse(
                lambda: _(self._refusals.get(others[0]) or N_("That tag is from another game"))
            )
        return not (tag.random or others)

    def _readable(self) -> dict[str, dict[str, Any]]:
        """Tags may have come from any stick."""
        return {uid: meaning for uid, meaning in self._store.tags().items() if isinstance(meaning, dict)}


class JustLearnt:
    """Undoing the answer to "what is this tag?" means that it was wrong, so the tag must ask again."""

    def __init__(self, log: Log[Any, Any], tags: TagBook, feedback: Feedback) -> None:
        self._log, self._tags, self._feedback = log, tags, feedback
        self._uid = ""
        self._before: Step | None = None
        self._answer: Step | None = None

    def note(self, uid: str) -> None:
        """Call it just before the answer is entered."""
        self._uid, self._before, self._answer = uid, self._log.to_undo, None

    def forget_if_undone(self) -> None:
        latest = self._log.to_undo
        if self._uid and latest is self._before:
            self._tags.forget(self._uid)
            self._feedback.say(lambda: _("That tag is forgotten again"))
        self._answer = self._answer or latest
        if latest is self._before or latest is not self._answer:
            self._uid = ""
