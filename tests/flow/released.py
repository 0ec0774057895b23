"""Opening what a release stored, and going on from there."""

import gzip
import shutil
from pathlib import Path

from tests.gallery.pad import type_in

FIXTURES = Path(__file__).parents[1] / "fixtures"
TAGS = {"CARD_TAG": "04A1B2C3D4E5F6", "TILE_TAG": "04112233445566"}


def unpack(name, folder):
    """Makes the folder from a fixture such as `release-2/pad-typed`: a lone database, or an archive."""
    if (database := FIXTURES / f"{name}.db.gz").exists():
        folder.mkdir()
        (folder / "companion.db").write_bytes(gzip.decompress(database.read_bytes()))
    else:
        shutil.unpack_archive(FIXTURES / f"{name}.tar.gz", folder)
    return folder


def enter(table, inputs):
    """Controls to tap, tags to hold up, `button:PLACE` to press and `type:KEYS` for the score pad."""
    for one in inputs.split():
        if one in TAGS:
            table.hold_up(TAGS[one])
        elif one.startswith("button:"):
            table.press(int(one.removeprefix("button:")))
        elif one.startswith("type:"):
            type_in(table, one.removeprefix("type:"))
        else:
            table.tap(one)


def listed_games(table):
    return [control for control in table.controls() if control.startswith("game:")]
