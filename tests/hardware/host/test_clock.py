from datetime import UTC, datetime

import pytest

from hardware.host import clock
from tests.hardware.host.machine import write


def test_the_time_is_set_through_the_one_unit_that_may(stand_in, tmp_path):
    stand_in("systemctl", f'echo "$@" >"{tmp_path}/asked"')
    assert clock.set_time(datetime(2030, 1, 2, 3, 4, tzinfo=UTC)) is None
    assert (tmp_path / "asked").read_text().endswith(" start kotatsu-clock@1893553440.service\n")


@pytest.mark.parametrize("year", [1970, 2100])
def test_an_unlikely_year_is_refused(stand_in, year):
    assert clock.set_time(datetime(year, 1, 1)) == "the year must be from 2025 to 2099"


def test_a_refused_zone_comes_back_with_the_reason(stand_in):
    stand_in("timedatectl", 'echo "Invalid time zone $4" >&2; exit 1')
    assert clock.set_time_zone("Moon/Base") == "Invalid time zone Moon/Base"


def test_the_zones_and_the_present_one_are_read_from_the_system(tmp_path):
    assert (clock.time_zone(tmp_path), clock.time_zones(tmp_path)) == ("UTC", ["UTC"])
    table = "#code\tplace\tTZ\nJP\t+353916+1394441\tAsia/Tokyo\nUS\t+4042-07400\tAmerica/New_York\tEastern\n"
    write(tmp_path, "usr/share/zoneinfo/zone.tab", table)
    (tmp_path / "etc").mkdir()
    (tmp_path / "etc/localtime").symlink_to("../usr/share/zoneinfo/Asia/Tokyo")
    assert clock.time_zone(tmp_path) == "Asia/Tokyo"
    assert clock.time_zones(tmp_path) == ["America/New_York", "Asia/Tokyo", "UTC"]
