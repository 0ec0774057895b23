"""What surrounds every body: the prompt and undo at the top, and the buttons at the bottom."""

from collections.abc import Iterator
from functools import lru_cache

from ui.flow.toolkit.views import Banner, ComputerRemark, Prompt, Sign, View
from ui.screens import (  # noqa: F401 (they register their bodies)
    choosing,
    home,
    lists,
    number_pad,
    outline,
    phones,
    ranking,
    result,
    seating,
    setup,
    to_do,
    ways,
)
from ui.screens.box import Box
from ui.screens.legibility import ENLARGEMENT
from ui.screens.primitives import Group, Icon, Panel, Primitive, Text, names_in
from ui.screens.question import beside_the_strip, question_strip
from ui.screens.remarks import NARROWEST, bubble, room_for_a_remark
from ui.screens.teaching import STRIP_HEIGHT, rule_strip
from ui.screens.theme import ALERT, DANGER, GOOD, INK, MUTED, SAND, WHITE
from ui.screens.widgets import body, button, button_row, button_width, text_width

BAR = 54
BANNER_HEIGHT = 32
SMALL_WIDTH = 49
UNDO_WIDTH = 146
DONE_WIDTH = 104
ALWAYS_WHOLE = 5
"""A name of this many characters is never worth shortening in a sentence."""


def screen(view: View, sheet: Box) -> Iterator[Primitive]:
    if view.prompt.teaching and view.prompt.banner:
        text = view.prompt.banner.text
        alert = text if view.prompt.to_do else view.prompt.alert
        view = view._replace(prompt=view.prompt._replace(banner=None, hint=text, alert=alert))
    prompt = view.prompt
    header, rest = sheet.inset(2).cut_top(BAR)
    bars, spare = list[Primitive](), None
    if prompt.buttons or prompt.pager or prompt.note:
        footer, rest = rest.cut_bottom(BAR)
        bars += _footer(prompt, footer, ENLARGEMENT if view.large_print else 1)
        spare = _beside_the_buttons(prompt, footer, ENLARGEMENT if view.large_print else 1)
    whole = rest
    if prompt.teaching:
        strip, rest = rest.cut_top(STRIP_HEIGHT)
        bars += () if prompt.must_reply else rule_strip(prompt.teaching, strip)
    banner, rest = rest.cut_top(_banner_height(prompt.banner, rest))
    content, remark = list(body(prompt.body, rest)), prompt.remark
    is_a_list = prompt.to_do and prompt.to_do.size == "panel"
    known = getattr(prompt.body, "names", ()) if is_a_list else names_in(content)
    if prompt.must_reply:
        content, remark = [*beside_the_strip(content, whole), *question_strip(prompt, whole)], None
        view = view._replace(prompt=prompt._replace(alert=""))
    if remark and (room := room_for_a_remark(prompt.body, rest, remark.speaker) or spare):
        content, remark = [*content, *bubble(room, remark)], None
    if prompt.banner and not prompt.must_reply:
        wanted = text_width(remark.text, 14) + 56 if remark else 0
        if remark and wanted <= banner.w - text_width(prompt.banner.text, 22):
            room, banner = banner.cut_right(wanted)
            content, remark = [*content, *bubble(room, remark)], None
        bars += _banner(prompt.banner, banner.inset(2, 1))
    bars[:0] = _header(view, header, remark)
    names = tuple(name for name in dict.fromkeys(known) if len(name) > ALWAYS_WHOLE)
    yield from (_mentioning(primitive, names) for primitive in bars) if names else bars
    yield from (_mentioning(primitive, names) for primitive in content) if is_a_list else content


def draws_remark(view: View) -> bool:
    """Whether even the smallest sheet has room for it."""
    said = view.prompt.remark and view.prompt.remark.text
    return any(isinstance(one, Text) and one.text == said for one in screen(view, Box(0, 0, 800, 480)))


@lru_cache(maxsize=64)
def _mentioning(primitive: Primitive, names: tuple[str, ...]) -> Primitive:
    """Marks the names in a sentence, so that a long one cannot make the whole of it small."""
    if isinstance(primitive, Text) and not primitive.is_name:
        mentions = tuple(name for name in names if name in primitive.text)
        return primitive._replace(mentions=mentions) if mentions else primitive
    if isinstance(primitive, Group):
        marked = tuple(_mentioning(inner, names) for inner in primitive.primitives)
        return primitive if marked == primitive.primitives else Group(marked)
    return primitive


def _header(view: View, box: Box, remark: ComputerRemark | None) -> Iterator[Primitive]:
    for control in view.left:
        cell, box = box.cut_left(SMALL_WIDTH)
        yield button(cell, control)
    for control in reversed(view.right):
        cell, box = box.cut_right(UNDO_WIDTH if len(control.label) > 1 else SMALL_WIDTH)
        yield button(cell, control, 18 if len(control.label) > 1 else 24)
    if view.prompt.done and not view.prompt.replies:
        cell, box = box.cut_left(DONE_WIDTH)
        yield button(cell, view.prompt.done, 24)
    prompt, box = view.prompt, box.inset(7, 0)
    title, line = box.cut_top(30)
    spare = _spare_room(view, box, remark) if remark else None
    if remark and spare:
        yield from bubble(spare, remark)
        title = title.cut_right(spare.w)[1] if spare.y == title.y else title
        line = line.cut_right(spare.w)[1] if spare.bottom == line.bottom else line
    if not (prompt.hint or prompt.alert or view.signs):
        room = title if spare and spare.y != title.y else box._replace(w=title.w)
        yield Text(room, prompt.title, 24, align="left", lines=2)
        return
    yield Text(title, prompt.title, 24, align="left")
    for sign in reversed(view.signs):
        cell, line = line.cut_right(
            text_width(sign.text, 14) + (24 if sign.icon else 0) + (20 if sign.text else 0)
        )
        yield from _sign(sign, cell.inset(2, 1))
    if prompt.alert:
        yield Panel(line.inset(-4, 0).moved(-2, 0), ALERT, 8)
        yield Text(line.inset(2, 0), prompt.alert, 18, INK, "left")
    elif sum(bool(sign.text) for sign in view.signs) < 2:  # Two warnings leave no room for a hint.
        yield Text(line, prompt.hint, 16, MUTED, "left", bold=False)


def _banner_height(banner: Banner | None, box: Box) -> float:
    if not banner:
        return 0
    return BAR + 2 if banner.may_wrap and text_width(banner.text, 19) > box.w else BANNER_HEIGHT


def _banner(banner: Banner, box: Box) -> Iterator[Primitive]:
    ink, fill, shape = banner.look or (INK, SAND, "")
    yield Panel(box, fill, 10)
    if shape:
        row = box.at_most(text_width(banner.text, 24) + 80, box.h)
        (left, row), right = row.cut_left(32), row.cut_right(32)[0]
        yield from (Icon(side.centred(24, 24), shape, ink) for side in (left, right))
        box = row.cut_right(32)[1]
    yield Text(box.inset(6, 0), banner.text, 24, ink, lines=2)


def _spare_room(view: View, box: Box, remark: ComputerRemark) -> Box | None:
    """Beside both of the header's lines, or else beside one of them. A warning leaves none."""
    prompt = view.prompt
    if any(sign.text for sign in view.signs) or prompt.replies:
        return None
    # The guess at a text's width is generous, so the title keeps its size, or nearly.
    upper = text_width(prompt.title, 21)
    lower = text_width(prompt.alert or prompt.hint, 15) + 24 * len(view.signs)
    if (width := box.w - max(upper, lower)) >= NARROWEST:
        return box.cut_right(min(width, 280))[0]
    if not (prompt.hint or prompt.alert) and upper > 1.1 * box.w:  # The title takes both lines.
        return None
    title, line = box.cut_top(30)
    # An alert's colour fills the whole of its line.
    for row, used in ((title, upper), (line, box.w if prompt.alert or view.signs else lower)):
        if (width := box.w - used) >= text_width(remark.text, 12) + 48:
            return row.cut_right(min(width, 280))[0]
    return None


def _sign(sign: Sign, box: Box) -> Iterator[Primitive]:
    if sign.text:
        yield Panel(box, GOOD if sign.good else DANGER, 8)
    if sign.icon:
        icon, box = box.cut_left(22)
        yield Icon(
            icon.centred(16, 16).moved(2, 0), sign.icon, WHITE if sign.text else GOOD if sign.good else MUTED
        )
    if sign.text:
        yield Text(box.inset(2, 0), sign.text, 14, WHITE)


def _beside_the_buttons(prompt: Prompt, box: Box, enlarged: float) -> Box | None:
    if not prompt.remark or prompt.note or prompt.pager:
        return None
    width = box.w - sum(map(button_width, prompt.buttons)) * enlarged - 12
    return box.cut_left(min(width, 320))[0].inset(0, 2) if width >= NARROWEST else None


def _footer(prompt: Prompt, box: Box, enlarged: float) -> Iterator[Primitive]:
    if pager := prompt.pager:
        cells, box = box.cut_left(2 * BAR + 76)
        yield button(cells.cut_left(BAR)[0], pager.previous)
        yield Text(cells.inset(BAR + 2, 0), pager.label, 16, MUTED)
        yield button(cells.cut_right(BAR)[0], pager.next)
    right = box.right
    note_width = min(box.w * 0.45, text_width(prompt.note, 19 * enlarged) + 24) if prompt.note else 0
    for cell, control in button_row(box, prompt.buttons, box.w - note_width, enlarged=enlarged):
        right = min(right, cell.x)
        yield button(cell, control)
    if prompt.note:
        yield Text(box.cut_left(right - box.x)[0].inset(8, 1), prompt.note, 21, align="left", lines=2)
