import pytest

from companion.errors import Refused
from companion.text import clean_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Aki   Sato ", "Aki Sato"), ("Zoe\u0301", "Zoé"), ("\u3000ゆうと", "ゆうと"), ("[b]=1", "[b]=1")],
)
def test_a_name_is_tidied_and_otherwise_left_alone(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "typed", ["", "  ", "\u200b", "a" * 25, "a\nb", "\x1b[2J", "\ud800", "a\u202eb"], ids=ascii
)
def test_a_name_that_cannot_be_shown_is_refused(typed):
    with pytest.raises(Refused):
        clean_name(typed)
