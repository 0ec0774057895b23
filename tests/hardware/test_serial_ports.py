import os

from hardware.serial_ports import SerialPort, serial_ports


def test_ports_are_listed_under_lasting_names_and_none_is_opened(tmp_path):
    (tmp_path / "dev/serial/by-id").mkdir(parents=True)
    for name in ("ttyUSB0", "ttyACM3", "ttyAMA0", "serial0", "tty1"):
        os.mkfifo(tmp_path / "dev" / name)  # Opening one would never return.
    (tmp_path / "dev/serial/by-id/usb-1a86_USB_Serial-if00-port0").symlink_to("../../ttyUSB0")
    assert serial_ports(tmp_path) == [
        SerialPort(f"{tmp_path}/dev/ttyACM3", "ttyACM3"),
        SerialPort(f"{tmp_path}/dev/serial/by-id/usb-1a86_USB_Serial-if00-port0", "1a86 USB Serial"),
        SerialPort(f"{tmp_path}/dev/serial0", None),
    ]
    (tmp_path / "proc/device-tree").mkdir(parents=True)
    (tmp_path / "proc/device-tree/compatible").write_bytes(b"raspberrypi,5-model-b\0brcm,bcm2712\0")
    assert serial_ports(tmp_path)[-1] == SerialPort(f"{tmp_path}/dev/ttyAMA0", None)


def test_a_machine_with_no_ports_lists_none(tmp_path):
    assert serial_ports(tmp_path) == []
