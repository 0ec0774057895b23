"""The Wi-Fi's root helper, against the real NetworkManager."""

import json

import msgspec

from hardware.host.wifi.helper import PASSWORD_FILE
from hardware.host.wifi.messages import (
    COUNTRY_FILE,
    HOTSPOT_ADDRESS,
    REPLY_FOLDER,
    REQUEST_FILE,
    JoinRequest,
    Network,
    WifiFault,
    WifiReply,
)
from tests.appliance import images, radios
from tests.appliance.pi import DATA, PYTHON, SERVICE
from tests.appliance.qemu import wait_until
from tests.appliance.test_installer import copy_source

PASSWORD = "tea for two"
NOT_UTF_8 = "わが家".encode("shift_jis")
NAME_THAT_GETS_13 = "Kotatsu-0007"
WANT_THE_HOTSPOT = f"""
from pathlib import Path
from companion.store import Store
store = Store.open(Path("{DATA}"))
store.put_local("phones_on", True)
store.put_local("phones_hotspot", True)
store.close()
"""


def ask(pi, action, request=None):
    reply = pi.run_script("ask_wifi.py", action, msgspec.json.encode(request).decode())
    return msgspec.json.decode(reply, type=WifiReply)


def fit_radios_in_japan(pi):
    pi.write(f"/{COUNTRY_FILE}", "options cfg80211 ieee80211_regdom=JP\n")
    pi.run("modprobe cfg80211; iw reg set JP")
    radios.fit_radios(pi)


def hotspot_is_on(pi, channel):
    return radios.has_address(pi, HOTSPOT_ADDRESS) and f"channel {channel} " in pi.run("iw dev wlan0 info")


def files_with_the_password(pi):
    return pi.attempt(f"grep -rlF --devices skip '{PASSWORD}' /run/NetworkManager /etc/NetworkManager")[
        1
    ].split()


def test_a_released_hotspot_on_channel_13_moves_to_6_with_its_password_and_starts_once(machines):
    pi = machines(images.released_install())
    fit_radios_in_japan(pi)
    pi.write(f"/{PASSWORD_FILE}", json.dumps({"name": NAME_THAT_GETS_13, "password": PASSWORD, "port": 0}))
    pi.run(f"systemctl stop {SERVICE}; runuser -u kotatsu -- {PYTHON} -", WANT_THE_HOTSPOT.encode())
    pi.restart_app()
    wait_until(lambda: hotspot_is_on(pi, 13), "the released hotspot")

    copy_source(pi)
    pi.run("/home/pi/new/systemd/install.sh")
    wait_until(lambda: hotspot_is_on(pi, 6), "the hotspot to move")
    radios.phone_joins(pi, NAME_THAT_GETS_13, PASSWORD)

    pi.cut_power()
    pi.boot()
    wait_until(lambda: '"port":8080' in pi.run(f"cat /{REPLY_FOLDER}/hotspot.json || true"), "the hotspot")
    log = pi.run("journalctl --boot --unit NetworkManager")
    assert log.count("Activation: starting connection 'kotatsu hotspot'") == 1
    pi.run("systemctl stop NetworkManager; ip address flush wlan0; systemctl start NetworkManager")
    wait_until(lambda: hotspot_is_on(pi, 6), "the hotspot to outlast NetworkManager's restart")


def test_the_helper_finds_a_saved_network_by_its_profile_and_leaves_no_rejected_one(pi):
    fit_radios_in_japan(pi)
    pi.run("nmcli radio wifi on")  # The switch is for all of the machine's radios, the router's too.
    radios.start_router(pi, NOT_UTF_8, PASSWORD, wpa3=True)
    (network,) = ask(pi, "scan").networks
    assert (network.ssid, network.offers_wpa3, network.is_saved) == (NOT_UTF_8, True, False)

    assert "rejected" in ask(pi, "join", JoinRequest(Network(NOT_UTF_8, "unsupported"), PASSWORD)).detail
    assert files_with_the_password(pi) == []
    assert ask(pi, "join", JoinRequest(network, PASSWORD + "?")).fault is WifiFault.NOT_LET_IN
    assert files_with_the_password(pi) == []

    assert ask(pi, "join", JoinRequest(network, PASSWORD)).fault is None
    saved = files_with_the_password(pi)
    pi.run("nmcli device disconnect wlan0")
    (network,) = ask(pi, "scan").networks
    assert (network.is_saved, len(saved)) == (True, 1)
    assert ask(pi, "join", JoinRequest(network)).fault is None
    assert "inet 192.168.7." in pi.run("ip address show wlan0")
    assert files_with_the_password(pi) == saved


def test_the_helper_follows_no_link_waits_for_no_pipe_and_sees_no_disk(pi):
    pi.write("/run/country.json", '"JP"')
    for make in ("ln -s /run/country.json", "mkfifo"):
        pi.run(f"runuser -u kotatsu -- {make} /{REQUEST_FILE}; systemctl start kotatsu-wifi@country")
        assert "malformed" in pi.run(f"rm /{REQUEST_FILE}; cat /{REPLY_FOLDER}/country.json")

    listing = f"[Service]\nExecStart=\nExecStart=sh -c 'ls /dev >/{REPLY_FOLDER}/devices'\n"
    pi.write("/run/systemd/system/kotatsu-wifi@scan.service.d/list.conf", listing)
    pi.run("systemctl daemon-reload; systemctl start kotatsu-wifi@scan")
    devices = set(pi.run(f"cat /{REPLY_FOLDER}/devices").split())
    assert devices & {"null", "vda", "mem", "input", "dri"} == {"null"}
