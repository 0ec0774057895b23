#!/bin/bash
# Runs the installer for real in a fresh Debian root: an install, an upgrade, a failing upgrade, the
# installed app as its own user, and an uninstall. No systemd runs there, so the unit is only enabled.
#
# Usage, as root: scripts/try-installer.sh bookworm|trixie amd64|arm64 FOLDER
# Needs debootstrap. Another architecture needs qemu-user-static too, and Linux 6.7 or newer.
set -euo pipefail

# Runs a command in a root. The mounts and the emulator's registration live in namespaces of its own,
# so the host never has them and nothing is left to unmount.
enter() {
    # shellcheck disable=SC2016
    unshare --user bash -ec '
        until grep -q . /proc/self/uid_map; do sleep 0.05; done
        exec unshare --mount --pid --fork --kill-child "$@"' - "$0" --mount-and-run "$@" &
    local child=$!
    while [[ $(readlink /proc/$child/ns/user) == "$(readlink /proc/$$/ns/user)" ]]; do sleep 0.05; done
    echo "0 0 65536" | tee /proc/$child/gid_map >/dev/null
    echo "0 0 65536" | tee /proc/$child/uid_map >/dev/null
    wait $child
}

mount_and_run() {
    local root=$1 emulator=$2 device
    shift 2
    if [[ -n $emulator ]]; then
        mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
        cat "/usr/lib/binfmt.d/qemu-$emulator.conf" >/proc/sys/fs/binfmt_misc/register
    fi
    mount -t proc proc "$root/proc"
    for device in null zero random urandom; do mount --bind /dev/$device "$root/dev/$device"; done
    exec chroot "$root" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 PIP_CERT=/etc/host.crt "$@"
}

prepare_and_try() {
    local suite=$1 architecture=$2 emulator='' root pristine
    root=$(realpath -m "$3/$suite-$architecture")
    pristine=$root.pristine
    if [[ $architecture != "$(dpkg --print-architecture)" ]]; then
        if [[ $architecture == arm64 ]]; then emulator=aarch64; else emulator=x86_64; fi
    fi
    if [[ ! -d $pristine ]]; then
        debootstrap --foreign --arch="$architecture" --variant=minbase \
            --include=systemd,dbus,ca-certificates "$suite" "$pristine"
    fi
    if [[ -d $pristine/debootstrap ]]; then
        # "lxc" is debootstrap's word for a user namespace, where it cannot make devices.
        enter "$pristine" "$emulator" container=lxc /debootstrap/debootstrap --second-stage
    fi

    rm -rf --one-file-system "$root"
    cp -a "$pristine" "$root"
    cp /etc/resolv.conf "$root/etc/"
    cp /etc/ssl/certs/ca-certificates.crt "$root/etc/host.crt"
    mkdir "$root/src"
    git -C "$(dirname "$0")/.." archive HEAD | tar -x -C "$root/src"
    enter "$root" "$emulator" /src/scripts/try-installer.sh --try
}

try() {
    local current=/opt/kotatsu-companion/current config=/etc/kotatsu-companion/config.toml games release
    set -x
    useradd --create-home player
    /src/systemd/install.sh
    systemctl is-enabled kotatsu-companion

    : "A game imported by root is there for the login user, and survives an upgrade with the config."
    companion import /src/tests/examples/pancake-short.json
    games=$(runuser -u player -- companion export --last | cksum)
    echo "# Ours." >>$config
    release=$(readlink $current)
    /src/systemd/install.sh
    [[ $(readlink $current) != "$release" && ! -e $release ]]
    [[ $(runuser -u player -- companion export --last | cksum) == "$games" ]]
    grep -q Ours $config

    : "A broken upgrade changes nothing."
    release=$(readlink $current)
    cp -a /src /broken
    echo 'raise SystemExit("broken on purpose")' >/broken/ui/cli/main.py
    if /broken/systemd/install.sh; then exit 1; fi
    [[ $(readlink $current) == "$release" && $(echo /opt/kotatsu-companion/releases/*) == "$release" ]]
    runuser -u player -- companion history

    : "The app, as its own user, draws a frame and stops when told to."
    chown -R kotatsu:kotatsu /var/lib/kotatsu-companion # As the unit does.
    runuser -u kotatsu -- env SDL_VIDEODRIVER=offscreen python3 -c "$START_AND_STOP"

    /src/systemd/install.sh --uninstall
    [[ ! -e /opt/kotatsu-companion && -s /var/lib/kotatsu-companion/companion.db && -s $config ]]
    set +x
    echo "The trial passed."
}

START_AND_STOP='
import os, select, socket, subprocess
systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
systemd.bind("/tmp/notify")
app = subprocess.Popen(["/usr/local/bin/companion"], env={**os.environ, "NOTIFY_SOCKET": "/tmp/notify"})
assert systemd in select.select([systemd, os.pidfd_open(app.pid)], [], [], 300)[0], "no first frame"
assert systemd.recv(64) == b"READY=1"
app.terminate()
assert app.wait(60) == 0
'

case ${1-} in
--mount-and-run) mount_and_run "${@:2}" ;;
--try) try ;;
bookworm | trixie) prepare_and_try "$1" "${2:?amd64 or arm64}" "${3:?a folder for the roots}" ;;
*)
    echo "Usage, as root: $0 bookworm|trixie amd64|arm64 FOLDER" >&2
    exit 2
    ;;
esac
