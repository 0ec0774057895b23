#!/bin/bash
# Runs a command in a Debian root. The mounts live in a namespace of its own, so nothing is left to unmount.
# Usage: [SHARE=FOLDER] in-root.sh ROOT COMMAND...    FOLDER is seen inside under the same name.
# shellcheck disable=SC2016
exec unshare --mount bash -ec '
    root=$1; shift
    mount -t proc proc "$root/proc"
    for device in null zero random urandom; do
        [[ -e $root/dev/$device ]] || touch "$root/dev/$device"
        mount --bind /dev/$device "$root/dev/$device"
    done
    if [[ -n ${SHARE-} ]]; then mkdir -p "$root$SHARE"; mount --bind "$SHARE" "$root$SHARE"; fi
    exec chroot "$root" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive PIP_CERT=/etc/host.crt "$@"' - "$@"
