import subprocess
import sys

import pytest

from ui.screens.box import Box
from ui.screens.primitives import Text
from ui.window.runs import width
from ui.window.typeset import fit


def name(text, room, size=21, others=()):
    fitted = fit(Text(Box(0, 0, room, 40), text, size, is_name=True), 1, [text, *others])
    assert width(fitted.lines[0], fitted.pixels, True) <= room
    return *fitted.lines, fitted.pixels


@pytest.mark.parametrize(
    ("whole", "room", "short"),
    [
        ("Aki", 100, "Aki"),
        ("Christabella", 100, "Christa…"),
        ("Wolfgang Amy", 130, "Wolfgang A"),
        ("Wolfgang Amy", 105, "Wolfgang"),
        ("わたなべしょうたろうくん", 110, "わたなべ…"),
    ],
)
def test_a_long_name_is_shortened_and_keeps_its_size(whole, room, short):
    assert name(whole, room) == (short, 21)


def test_a_large_name_stays_whole_while_it_is_still_easy_to_read():
    assert name("Christabella", 130, size=34) == ("Christabella", 21)


def test_a_name_shrinks_rather_than_keep_fewer_than_three_letters():
    assert name("Maximilianus", 52) == ("Maxi…", 16)


@pytest.mark.parametrize(
    "names",
    [
        ("Alexandria", "Alexandros", "Alexandrina"),
        ("Spieler 1", "Spieler 2", "Spieler 12"),
        ("Grandma Ann", "Grandma Amy", "Grandma Bea", "Grandmaster"),
        ("わたなべしょうた", "わたなべしょうこ", "わたなべゆい"),
    ],
)
def test_names_that_begin_alike_stay_different(names):
    for room in range(80, 170, 6):
        assert len({name(one, room, others=names)[0] for one in names}) == len(names)


def test_names_in_a_sentence_are_shortened_before_the_sentence_shrinks():
    def title(room):
        names = ("Christabell", "Christabella Rose")
        text = Text(Box(0, 0, room, 30), "Christabella Rose beats Christabell", 24, mentions=names)
        return fit(text, 1, names)[:2]

    assert title(380) == (("Christabella Rose beats Christabell",), 21)
    assert title(300) == (("Christa…e beats Christa…l",), 21)


def wrapped(text, room):
    return fit(Text(Box(0, 0, room, 400), text, 21, lines=12), 1).lines


def test_japanese_breaks_between_phrases():
    assert wrapped("同じ色があればその色を出します。", 160) == ("同じ色があれば", "その色を", "出します。")


def test_japanese_breaks_inside_a_phrase_rather_than_become_tiny():
    fitted = fit(Text(Box(0, 0, 130, 40), "わたなべしょうたろうくんの番です", 14, lines=2), 1)
    assert (len(fitted.lines), fitted.pixels, fitted.cut) == (2, 14, False)


def test_a_short_label_shrinks_rather_than_break():
    assert fit(Text(Box(0, 0, 75, 90), "スキップ", 21, lines=2), 1)[:2] == (("スキップ",), 18)


def test_no_line_begins_with_a_stop_even_inside_a_phrase_too_long_for_one():
    for room in range(70, 260, 21):
        assert not [
            line
            for line in wrapped("パンケーキチャンスです。どうぞ、こちらへ！", room)
            if line[0] in "。、！ーャ"
        ]


def test_japanese_that_fits_its_line_does_not_wait_for_the_phrase_model():
    script = """
import sys
from ui.window.startup import prepare_kivy
prepare_kivy(rotation=None, offscreen=True)
from ui.screens.box import Box
from ui.screens.primitives import Text
from ui.window.typeset import fit
fit(Text(Box(0, 0, 300, 90), "あきの番です", lines=2), 1)
fit(Text(Box(0, 0, 90, 90), "English wraps at its spaces", lines=3), 1)
sys.exit("budoux" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
