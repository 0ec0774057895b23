#!/bin/bash
# Runs a command in a Debian root. The mounts live in a namespace of its own, so nothing is left to unmount.
# So does the emulator that an arm64 root needs on another processor, which takes Linux 6.7 or newer.
# Usage: [SHARE=FOLDER] in-root.sh ROOT COMMAND...    FOLDER is seen inside under the same name.
# shellcheck disable=SC2016
set -eu
enter='
    root=$1; shift
    mount -t proc proc "$root/proc"
    for device in null zero random urandom; do
        [[ -e $root/dev/$device ]] || touch "$root/dev/$device"
        mount --bind /dev/$device "$root/dev/$device"
    done
    if [[ -n ${SHARE-} ]]; then mkdir -p "$root$SHARE"; mount --bind "$SHARE" "$root$SHARE"; fi
    exec chroot "$root" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive PIP_CERT=/etc/host.crt "$@"'
if [[ $(uname -m) == aarch64 || ! -d $1/usr/lib/aarch64-linux-gnu ]]; then
    exec unshare --mount bash -ec "$enter" - "$@"
fi

register='
    mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
    cat /usr/lib/binfmt.d/qemu-aarch64.conf >/proc/sys/fs/binfmt_misc/register'
# Only the parent may give a user namespace more than one user, and packages need several.
unshare --user bash -ec '
    until grep -q . /proc/self/uid_map; do sleep 0.05; done
    exec unshare --mount --pid --fork --kill-child bash -ec "$@"' - "$register$enter" - "$@" <&0 &
while [[ $(readlink /proc/$!/ns/user) == "$(readlink /proc/$$/ns/user)" ]]; do sleep 0.05; done
for map in gid_map uid_map; do echo "0 0 65536" | tee /proc/$!/$map >/dev/null; done
wait $!
