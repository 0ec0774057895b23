import pytest

from companion.errors import Refused
from companion.text import clean_name, distinct_names, name_key


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Aki   Sato ", "Aki Sato"), ("Zoe\u0301", "Zoé"), ("\u3000ゆうと", "ゆうと"), ("[b]=1", "[b]=1")],
)
def test_a_name_is_tidied_and_otherwise_left_alone(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "  ",
        "\u200b",
        "\u3164",
        "\u2800 \ufe0f",
        "\u115f\u1160",
        "a" * 25,
        "a\nb",
        "\x1b[2J",
        "\ud800",
        "a\u202eb",
    ],
    ids=ascii,
)
def test_a_name_that_cannot_be_shown_is_refused(typed):
    with pytest.raises(Refused):
        clean_name(typed)


FAMILY = "👨\u200d👩\u200d👧"
ENGLAND, WALES = (
    "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in code) + "\U000e007f"
    for code in ("gbeng", "gbwls")
)


@pytest.mark.parametrize(
    "stray", "\u200b\u200c\u200d\u200e\u00ad\u034f\u2060\u3164\ufe0f\ufeff\U000e0041", ids=ascii
)
def test_names_that_differ_by_an_invisible_character_are_one(stray):
    for typed in (f"Zo{stray}e", f"{stray} Zoe", f"Zoe {stray}"):
        assert (clean_name(typed), name_key(typed)) == ("Zoe", "zoe")


@pytest.mark.parametrize(
    "name",
    [
        FAMILY,
        "🏳\ufe0f\u200d🌈",
        "👩🏽\u200d🚀",
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        ENGLAND,
        "علی\u200cرضا",
        "क्\u200dष",
        "葛\U000e0100城",
    ],
    ids=ascii,
)
def test_an_invisible_character_that_shapes_its_neighbours_stays(name):
    assert clean_name(name) == clean_name(f"\u200b{name}\u200b") == name


def test_another_picture_is_another_name_and_another_form_of_a_letter_is_not():
    assert len(set(map(name_key, [FAMILY, "👨👩👧", ENGLAND, WALES]))) == 4
    assert name_key("علی\u200cرضا") == name_key("علیرضا") and name_key("❤\ufe0f") == name_key("❤")


def test_old_names_that_look_alike_are_kept_apart():
    old = ["Ann", "Ann\u200b", "Ann (2)", "\u3164", "B" * 23, "B" * 23 + "\u2060"]
    assert distinct_names(old) == ["Ann", "Ann (3)", "Ann (2)", "? (2)", "B" * 23, "B" * 18 + " (2)"]
    assert distinct_names(["\u0600\u3164", "A \u200b B"]) == ["? (2)", "A B"]
