"""Finding out, fixing and forgetting what a tag stands for."""

from collections.abc import Sequence
from functools import partial

from hardware.signals import Tag
from ui.flow.context import GameContext
from ui.flow.game.game_ui import TagKind
from ui.flow.toolkit.controls import Controls
from ui.flow.toolkit.page import Page
from ui.flow.toolkit.stack import Link
from ui.flow.toolkit.views import Message, Prompt
from ui.i18n import _, ngettext


class TagsPage(Page):
    takes_tags = True

    def __init__(self, context: GameContext, kinds: Sequence[TagKind]) -> None:
        self._context, self._kinds = context, kinds
        self._uid = ""

    def prompt(self, controls: Controls) -> Prompt:
        context, tags, uid = self._context, self._context.tags, self._uid
        known = ngettext("{n} tag is known", "{n} tags are known", len(tags))
        if not uid:
            text = _("Hold a card or a tile to the reader to see what it is, or to change that.")
            if context.devices.status.reader == "none":
                text = _(
                    "Hold a card or a tile to a reader to see what it is. "
                    "A USB reader that types needs no setting."
                )
            links = [link for kind in self._kinds for link in kind.links(context)]
            buttons = tuple(link.control(controls, context.pages) for link in links)
            return Prompt(_("Card tags"), Message(text, "tag"), known, buttons=buttons)
        forget = controls.add("forget", partial(tags.forget, uid) if uid in tags else None, _("Forget it"))
        links = [
            Link(kind.name, kind.offer, partial(kind.learn, context, uid)) for kind in reversed(self._kinds)
        ]
        buttons = (forget, *(link.control(controls, context.pages) for link in links))
        return Prompt(_("Card tags"), Message(self._meaning(), "tag", uid), known, buttons=buttons)

    def on_tag(self, tag: Tag) -> None:
        if self._context.tags.accepts(tag):
            self._uid = tag.uid
            self._context.feedback.cue("accept")

    def _meaning(self) -> str:
        for kind in self._kinds:
            if self._uid in (meanings := self._context.tags.meanings(kind.name)):
                return kind.describe(meanings[self._uid])
        return _("This tag is new.")
