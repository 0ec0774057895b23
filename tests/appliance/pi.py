"""The appliance as its owner meets it: a screen, a header, a power lead, and a shell as over SSH."""

import base64
import json
import shlex
import shutil
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bench import simulated_phone
from tests.appliance import images
from tests.appliance.qemu import BOARD, LONG_PATIENCE, Qemu, connect, wait_until

SERVICE = "kotatsu-companion"
DATA = "/var/lib/kotatsu-companion"
CONFIG = "/etc/kotatsu-companion/config.toml"
PYTHON = "/opt/kotatsu-companion/current/bin/python"
PRESS_SECONDS = 0.25
BUZZER_PIN = 18


class Pin(NamedTuple):
    direction: str
    level: int
    rises: int


class Pi(Qemu):
    pictures = None
    """The folder for `keep_picture`."""
    expects_a_crash = False

    def keep_picture(self, name, picture=None):
        number = len(list(self.pictures.glob("*.png"))) + 1
        (picture or self.screenshot()).save(self.pictures / f"{number:02}-{name}.png")

    def boot(self, **options):
        self.power_on(**options)
        with connect(self.folder / "agent") as line:
            line.settimeout(LONG_PATIENCE)
            self._agent = line.makefile("rw")
        # A saved machine has shown its prompt, and other kernel options may show none.
        if not options.keys() & {"memory", "kernel_options"}:
            wait_until(lambda: "login:" in self.serial_log(), "a login prompt", LONG_PATIENCE)
        self.wait_for_app()
        self.wait_for_pins()

    def reboot(self, **options):
        self.run("systemd-run --quiet --on-active=0.1 --timer-property AccuracySec=1ms systemctl reboot")
        self.wait_until_off()
        self.boot(**options)

    def wait_until_off(self):
        wait_until(lambda: not self.is_on, "the power to go off", LONG_PATIENCE)

    def discard(self):
        self.cut_power()
        shutil.rmtree(self.folder)

    def attempt(self, command, stdin=b""):
        """Runs a command as root, and returns its status and its output as bytes."""
        status, output = self._ask_agent("run", command, base64.b64encode(stdin).decode())
        return status, base64.b64decode(output)

    def run(self, command, stdin=b""):
        status, output = self.attempt(command, stdin)
        text = output.decode(errors="replace").strip()
        assert status == 0, f"{command}\n{text}"
        return text

    def write(self, path, text):
        self.run(f"install -D -m 644 /dev/stdin {path}", text.encode())

    def service(self, name, unit=SERVICE):
        return self.run(f"systemctl show --value --property {name} {unit}")

    def wait_for_app(self, other_than=None):
        def is_ready():
            process, state = self.service("MainPID,ActiveState").split()
            return state == "active" and process != other_than

        wait_until(is_ready, "the app to be ready", LONG_PATIENCE)

    def wait_for_pins(self):
        """The app opens them after its first picture: the buttons, then the lamps, then the buzzer."""
        wait_until(lambda: "consumer" in self.describe_pin(BUZZER_PIN), "the pins to be opened")

    def describe_pin(self, pin):
        return self.run(f"gpioinfo --chip {BOARD.header_chip} {pin}")

    def restart_app(self):
        self.run(f"systemctl restart {SERVICE}")
        self.wait_for_pins()

    def configure(self, text):
        self.write(CONFIG, text)
        self.restart_app()

    def run_script(self, name, *arguments, inside=None):
        """One from the folder "guest", with the app's own Python. `inside` names a network namespace."""
        script = (Path(__file__).with_name("guest") / name).read_bytes()
        if b"import SimulatedPhone" in script:  # It is no part of what is installed.
            self.write("/tmp/simulated_phone.py", Path(simulated_phone.__file__).read_text())
        python = f"ip netns exec {inside} {PYTHON}" if inside else PYTHON
        return self.run(f"PYTHONPATH=/tmp {python} - {shlex.join(map(str, arguments))}", script)

    def console_text(self):
        return self.run("cat /dev/vcs1")

    def journal(self):
        return self.run(f"journalctl --boot --quiet --unit {SERVICE} --output cat")

    def last_game(self):
        """As `companion export` gives it to the login user."""
        return json.loads(self.run("runuser -u pi -- companion export --last"))

    def drive(self, *steps):
        """Each step is a pin, the level that it is driven to (-1 lets go), and the seconds until the next."""
        self._ask_agent("drive", steps)

    def press(self, pin):
        """With no bounce, which a stalled host would stretch into a second press."""
        self.drive((pin, 0, PRESS_SECONDS), (pin, -1, PRESS_SECONDS))

    def hold(self, *pins):
        self.drive(*((pin, level, 0) for pin in pins for level in (0, -1, 0)))  # Contacts bounce.

    def let_go(self, *pins):
        self.drive(*((pin, -1, 0) for pin in pins))

    def pins(self):
        rows = (line.split() for line in self.run("cat /sys/module/fakepi/parameters/drive").splitlines())
        return {int(pin): Pin(direction, int(level), int(rises)) for pin, direction, level, rises in rows}

    def _ask_agent(self, *request):
        print(json.dumps(request), file=self._agent, flush=True)
        return json.loads(self._agent.readline())


@cache
def after_first_boot(image):
    """A machine that has booted once and never been touched, saved so that a test can start from it."""

    def build(folder):
        pi = Pi(image)
        try:
            pi.boot()
            pi.run("systemctl is-system-running --wait || true; sync")
            pi.save(folder)
        finally:
            pi.discard()

    kind, _, key = image.name.partition("-")
    return images.cached(f"booted.{kind}", f"{key}-{images.digest('tests/appliance/qemu.py')}", build)


def resume(image):
    saved = after_first_boot(image)
    pi = Pi(image, saved / "disk.qcow2")
    try:
        pi.boot(memory=saved / "memory")
    except BaseException:
        pi.discard()
        raise
    return pi
