#!/bin/bash
# Builds the two Debian roots that seldom change, in FOLDER:
#   tools    QEMU (Bookworm's own has no touch screen), and the kernel module and lgpio, compiled
#   system   what Raspberry Pi OS Lite has before the installer runs
# Usage, as root: build-roots.sh FOLDER
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
cd "$1"
inside() { "$here/in-root.sh" "$1" sh -ec "$2"; }
apt='apt-get update -qq; apt-get install -y -qq --no-install-recommends'

# In a namespace, so that an interrupted build leaves nothing mounted.
unshare --mount debootstrap --variant=minbase \
    --include=systemd,systemd-sysv,udev,dbus,ca-certificates,kmod,procps trixie system
cp /etc/resolv.conf system/etc/
cp /etc/ssl/certs/ca-certificates.crt system/etc/host.crt
echo force-unsafe-io >system/etc/dpkg/dpkg.cfg.d/fast
printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin system/usr/sbin/policy-rc.d
inside system "apt-get clean; $apt python3"
cp -a system tools
cp -a "$here/module" tools/

inside tools "$apt qemu-system-x86 qemu-utils gcc make libc6-dev swig python3-dev python3-pip python3-setuptools \
        linux-headers-amd64 dosfstools exfatprogs fdisk
    make -s -C /usr/src/linux-headers-*-amd64 M=/module modules
    PYPI=1 CFLAGS='-std=gnu11 -Wno-error=implicit-function-declaration' \
        pip install -q --no-build-isolation --no-binary lgpio --target /lgpio lgpio==0.2.2.0
    apt-get clean" &
tools=$!
inside system "$apt linux-image-amd64 initramfs-tools login kbd gpiod sudo tzdata systemd-timesyncd iproute2
    groupadd -r gpio
    apt-get clean"
wait $tools
