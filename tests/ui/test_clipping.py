import pytest

from ui.flow.toolkit.clipping import clipped

FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("Hearts", "Hearts"),
        ("Hearts!", "Heart…"),
        ("Gin  Rummy", "Gin…"),
        ("こたつで", "こた…"),
        ("e\u0301" * 6, "e\u0301" * 6),
        (FAMILY * 3, FAMILY * 3),
        (FAMILY * 4, FAMILY * 2 + "…"),
        ("a" + "🇯🇵" * 3, "a🇯🇵🇯🇵…"),
    ],
)
def test_a_title_is_measured_and_cut_by_whole_letters(text, short):
    assert clipped(text, 6) == short
