"""A phone that held a seat under the second release still has it after the upgrade."""

from tests.flow.released import unpack


def test_a_phone_comes_back_to_its_seat(served, tmp_path):
    unpack("release-2/pancake-phones", tmp_path / "data")
    table = served()
    table.until(lambda: table.table.phones.serving.origins)
    table.port = table.server.port
    table.simulated_phone(secret="b" * 32)
    table.tap("menu", "phones")
    table.until(lambda: "joined · tap to release" in table.texts())
    assert table.after("joined · tap to release", 1) == ["Ben"]
