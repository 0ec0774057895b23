import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "systemd/boot-settings.sh"
CONFIG = "dtoverlay=vc4-kms-v3d\n#enable_uart=1\n[cm4]\nenable_uart=1"
CMDLINE = "console=serial0,115200 console=tty1 root=PARTUUID=1234-02 rootwait"


@pytest.fixture
def boot(tmp_path):
    (tmp_path / "config.txt").write_text(CONFIG)
    (tmp_path / "cmdline.txt").write_text(CMDLINE)
    return tmp_path


def change_twice(boot, setting, model):
    subprocess.run([SCRIPT, setting, boot, model], check=True, capture_output=True)
    return subprocess.run([SCRIPT, setting, boot, model], check=True, capture_output=True, text=True).stdout


@pytest.mark.parametrize(
    ("model", "line", "port"),
    [
        ("Raspberry Pi 3 Model B Plus Rev 1.3", "enable_uart=1", "/dev/serial0"),
        ("Raspberry Pi 4 Model B Rev 1.5", "enable_uart=1", "/dev/serial0"),
        ("Raspberry Pi 5 Model B Rev 1.0", "dtparam=uart0=on", "/dev/ttyAMA0"),
    ],
)
def test_the_uart_is_freed_once_in_each_models_way(boot, model, line, port):
    assert port in change_twice(boot, "uart", model)
    assert (boot / "config.txt").read_text() == f"{CONFIG}\n[all]\n# For Kotatsu Companion\n{line}\n"
    assert (boot / "cmdline.txt").read_text() == "console=tty1 root=PARTUUID=1234-02 rootwait"
    assert (boot / "config.txt.before-kotatsu").read_text() == CONFIG
    assert (boot / "cmdline.txt.before-kotatsu").read_text() == CMDLINE


def test_the_power_button_leaves_the_serial_console_alone(boot):
    change_twice(boot, "power-button", "Raspberry Pi 4 Model B Rev 1.5")
    assert (boot / "config.txt").read_text().count("\ndtoverlay=gpio-shutdown,gpio_pin=25\n") == 1
    assert (boot / "cmdline.txt").read_text() == CMDLINE


@pytest.mark.parametrize("ending", ["", "\n", "\r\n", " loglevel=7 quiet\n"])
def test_a_quiet_boot_keeps_the_kernels_options_on_one_line_and_each_once(boot, ending):
    (boot / "cmdline.txt").write_bytes((CMDLINE + ending).encode())
    assert change_twice(boot, "quiet-boot", "Raspberry Pi 4 Model B Rev 1.5") == ""
    (line,) = (boot / "cmdline.txt").read_text().splitlines()
    assert line.split(" ") == [
        *CMDLINE.replace("tty1", "tty3").split(),
        *("quiet", "loglevel=3", "logo.nologo", "vt.global_cursor_default=0"),
    ]
    assert (boot / "config.txt").read_text().count("\ndisable_splash=1\n") == 1
