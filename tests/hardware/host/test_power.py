import pytest

from hardware.host.power import forgets_at_reboot, shut_down
from tests.hardware.host.machine import write


def test_logind_is_asked_to_power_off_without_a_password_prompt(stand_in, tmp_path):
    stand_in("busctl", f'echo "$@" >"{tmp_path}/asked"')
    assert shut_down() is None
    assert (tmp_path / "asked").read_text().endswith("org.freedesktop.login1.Manager PowerOff b false\n")


def test_a_refusal_comes_back_as_one_line(stand_in):
    stand_in("busctl", "printf 'Call failed:\\nAccess denied\\n' >&2; exit 1")
    assert shut_down() == "Call failed: Access denied"


def test_a_machine_without_systemd_says_so(stand_in):
    assert shut_down() == "busctl: No such file or directory"


@pytest.mark.parametrize(
    ("option", "forgets"),
    [("overlayroot=tmpfs", True), ("overlayroot=tmpfs:recurse=0", True), ("overlayroot=disabled", False)],
)
def test_the_overlay_file_system_is_noticed(tmp_path, option, forgets):
    assert not forgets_at_reboot(tmp_path)
    write(tmp_path, "proc/cmdline", f"console=tty1 {option} rootwait\n")
    assert forgets_at_reboot(tmp_path) is forgets
