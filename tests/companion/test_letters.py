import pytest
import wcwidth

from companion.letters import columns, is_plain, letters
from tests.companion.games import ROOT


def test_no_screen_has_to_load_the_library_for_its_own_words():
    catalogue = (ROOT / "ui/locale/ja/LC_MESSAGES/companion.po").read_text()
    assert is_plain(catalogue.replace("\n", ""))


@pytest.mark.parametrize(
    "text",
    [
        "Zoë – 3",
        "Zoe\u0308",
        "ゆうと！",
        "か\u3099",
        "ｶﾞ",
        "♥",
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "🇯🇵",
        "한글",
        "कि",
    ],
)
def test_text_is_split_and_measured_as_the_library_would(text):
    assert (letters(text), columns(text)) == (list(wcwidth.iter_graphemes(text)), wcwidth.width(text))
