import subprocess

from tests.flow.evening import example
from ui.i18n import day


def test_the_result_scans_as_plain_text_from_a_sparser_code(evening, tmp_path):
    match, _ = example("pancake-four-players")
    table = evening().take_up(match)
    table.tap("next", "code")
    table.screenshot(tmp_path / "code.png")
    scanned = subprocess.check_output(["zbarimg", "-q", "--raw", tmp_path / "code.png"], encoding="utf-8")
    assert scanned.splitlines() == [
        f"{day(match.ended or match.started) or '–'} Itadakisashiage Pancake",
        "1. Chie 60",
        "2. Aki 56",
        "3. ゆうと 55",
        "4. Ben 25",
    ]
    cells = len(table.view.prompt.body.cells)
    table.tap("bg-stats")
    assert cells < len(table.view.prompt.body.cells) / 2
