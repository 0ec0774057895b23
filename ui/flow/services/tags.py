"""What each tag stands for. The meanings are the games' own, each under the name of its kind."""

from collections.abc import Mapping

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

    def meanings(self, kind: str) -> dict[str, object]:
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

    def _readable(self) -> dict[str, dict[str, object]]:
        """Tags may have come from any stick."""
        return {uid: meaning for uid, meaning in self._store.tags().items() if isinstance(meaning, dict)}
