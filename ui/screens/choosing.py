"""A secret choice on the table's own screen."""

from collections.abc import Iterator
from functools import partial

from ui.flow.choosing.prompts import SecretKeys
from ui.screens.box import Box
from ui.screens.primitives import Primitive, Text, facing
from ui.screens.widgets import body, button


@body.register
def secret_keys(view: SecretKeys, box: Box) -> Iterator[Primitive]:
    # Small and side by side, so that one hand covers both, and the arm gives nothing away.
    for cell, key in zip(box.centred(340, 130).columns(2), (view.no, view.yes), strict=True):
        yield button(cell, key._replace(label=""))
        yield facing(cell, view.quarters, partial(_label, key.label))


def _label(label: str, box: Box) -> Iterator[Primitive]:
    yield Text(box.inset(10), label, 34, lines=2)
