import json

import pytest

from companion import gamefile
from tests.companion.games import EXAMPLES


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_gives_its_result(path):
    expected = json.loads(path.with_suffix(".result.json").read_text("utf-8"))
    assert gamefile.read(path.read_bytes()).result() == expected
