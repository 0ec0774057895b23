"""Every name can be read, with whichever fonts the machine has."""

from pathlib import Path

import pytest

from companion.letters import letters
from tests.window.installed_fonts import DEBIAN, PYPI, characters_in
from ui.flow.toolkit import keyboard
from ui.i18n import LOCALE
from ui.screens.box import Box
from ui.screens.primitives import Text
from ui.window import fonts
from ui.window.runs import runs, width
from ui.window.typeset import fit

NAMES = [
    *("محمد", "שרה", "สมชาย", "प्रिया", "தமிழ்", "অমিত", "Ольга", "Νίκος"),
    *("Nguyễn", "Արամ", "ნინო", "김민수", "髙﨑", "张伟", "🥞", "♥★"),
]


def drawn(text):
    return [(Path(run.font.font.file).stem, run.text) for run in runs(text, 24, True)]


def boxes(text):
    """The characters that would be drawn by a font that lacks them."""
    every = [run for bold in (True, False) for run in runs(text, 24, bold)]
    return {one for run in every for one in run.text if one not in characters_in(run.font.font.file)}


def test_the_screens_own_words_are_in_m_plus():
    assert drawn("Aki 12") == [("Mplus2-Bold", "Aki "), ("Mplus2-Bold", "1"), ("Mplus2-Bold", "2")]
    assert drawn("こたつの王様") == [("Mplus2-Bold", "こたつの王様")]
    assert Path(fonts.font_for("a", False).file).stem == "Mplus2-Medium"


@pytest.mark.parametrize("packages", [list(DEBIAN), [PYPI]], ids=" ".join)
def test_either_debians_fonts_or_pips_show_all_of_the_japanese(only_fonts, packages):
    only_fonts(*packages)
    catalogue = "".join(set((LOCALE / "ja/LC_MESSAGES/companion.po").read_text()) - {"\n"})
    assert fonts.can_draw(catalogue)
    assert not boxes(catalogue)


def test_the_appliances_fonts_draw_names_in_any_common_script(only_fonts):
    only_fonts(*DEBIAN)
    for name in NAMES:
        assert fonts.can_draw(name), name
        assert not boxes(name)
        assert "".join(text for _, text in drawn(name)) == name


@pytest.mark.parametrize("packages", [[], [PYPI], ["fonts-mplus"]], ids=" ".join)
def test_no_name_is_ever_drawn_as_boxes(only_fonts, packages):
    only_fonts(*packages)
    assert not boxes(" ".join([*NAMES, "ゆうと", "\ue000", "𓀀", "ܐܒܓ"]))


@pytest.mark.parametrize(
    ("name", "stand_in"),
    [("प्रिया", "priya"), ("สมชาย", "smchay"), ("Mia🥞", "Mia:pancakes:"), ("A\ue000", "A?")],
)
def test_what_no_font_has_is_spelt_in_latin_letters(only_fonts, name, stand_in):
    only_fonts(PYPI)
    assert not fonts.can_draw(name)
    assert "".join(text for _, text in drawn(name)) == stand_in


def test_arabic_and_hebrew_need_no_font_but_kivys(only_fonts):
    only_fonts()
    assert drawn("محمد") + drawn("שרה") == [("DejaVuSans", "محمد"), ("DejaVuSans", "שרה")]


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("שרה כהן leads", ["כהן", " ", "שרה", " ", "leads"]),
        ("שרה, דן and Ben", ["שרה", ", ", "דן", " ", "and ", "Ben"]),
        ("דן 12", ["דן", " ", "1", "2"]),
        ("שרה כ…", ["…", "כ", " ", "שרה"]),
        ("علي١٢", ["١٢", "علي"]),
    ],
)
def test_a_right_to_left_name_reads_from_the_right_within_its_sentence(text, from_the_left):
    assert [text for _, text in drawn(text)] == from_the_left


def test_joined_letters_are_measured_joined_even_before_they_are_first_drawn():
    (run,) = runs("سلسبيل", 37, True)
    assert run.width < 0.8 * sum(width(letter, 37, True) for letter in run.text)
    assert run.width == run.font.bitmap(run.text, 0).w


@pytest.mark.parametrize("emoji", ["🥞", "👩‍👩‍👧", "🇯🇵", "👍🏽", "❤️", "1️⃣", "⭐"])
def test_an_emoji_is_one_picture_as_large_as_a_letter(emoji):
    assert letters(f"a{emoji}{emoji}b") == ["a", emoji, emoji, "b"]
    (run,) = runs(emoji, 24, True)
    assert run.font.font.pictures
    assert 24 <= run.width == run.font.bitmap(emoji, 0).w <= 30


def test_invisible_characters_take_no_room():
    assert fonts.can_draw("\u200eA\u200bki")
    assert width("\u200eA\u200bki", 24, True) == pytest.approx(width("Aki", 24, True), abs=2)


@pytest.mark.parametrize("letter", ["क्ष्मी", "น้ำ", "👩‍👩‍👧", "🇯🇵"])
def test_text_is_never_cut_inside_a_letter(letter):
    for room in range(40, 90, 7):
        (line,) = fit(Text(Box(0, 0, room, 20), letter * 30), 1).lines
        assert line.endswith("…")
        assert set(letters(line[:-1])) == {letter}


@pytest.mark.parametrize("packages", [list(DEBIAN), [PYPI]], ids=" ".join)
def test_every_key_of_the_keyboard_has_its_glyph(only_fonts, packages):
    only_fonts(*packages)
    keys = "".join("".join(rows) for rows in keyboard.LAYOUTS.values())
    keys += keys.upper() + "".join(map(keyboard.next_form, keys)) + "゛゜"
    assert fonts.can_draw(keys)
    assert not boxes(keys)
