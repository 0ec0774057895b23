"""A fake /sys and /dev, laid out as the kernel lays them out."""

# The contents of capabilities/abs, capabilities/key and properties.
INPUTS = {
    "multitouch": ("260800000000003", "400 0 0 0 0 0", "2"),
    "single-touch": ("1000003", "400 0 0 0 0 0", "0"),
    "touchpad": ("2e0800000000003", "e520 10000 0 0 0 0", "5"),
    "pen": ("1000003", "c01 0 0 0 0 0", "2"),
    "joystick": ("3", "fff00000000 0 0 0 0", "0"),
    "power-button": ("0", "10000000000000 0", "0"),
    "keyboard": ("0", "1000000000007 ff9f207ac14057ff febeffdfffefffff fffffffffffffffe", "0"),
}


def write(root, path, text=""):
    file = root / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return file


def add_connector(root, name, modes=(), status="connected"):
    write(root, f"sys/class/drm/{name}/status", status + "\n")
    write(root, f"sys/class/drm/{name}/modes", "".join(mode + "\n" for mode in modes))
    card = name.partition("-")[0]
    write(root, f"sys/class/drm/{card}/dev", "226:0\n")
    return write(root, f"dev/dri/{card}")


def add_input(root, event, kind):
    files = "capabilities/abs", "capabilities/key", "properties", "name"
    for file, text in zip(files, (*INPUTS[kind], kind), strict=True):
        write(root, f"sys/class/input/{event}/device/{file}", text + "\n")
    return write(root, f"dev/input/{event}")


def install_appliance(root):
    write(root, "etc/systemd/system/kotatsu-companion.service")
