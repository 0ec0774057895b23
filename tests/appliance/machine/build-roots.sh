#!/bin/bash
# Builds the parts that seldom change, in FOLDER:
#   tools     a Debian root with QEMU, since Bookworm's own has no touch screen
#   system    what Raspberry Pi OS Lite has before the installer runs, and hostapd and udhcpc for the other radios
#   compiled  the kernel module and lgpio
# Usage, as root: build-roots.sh FOLDER arm64|amd64
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
architecture=$2
cd "$1"
inside() { "$here/in-root.sh" "$1" sh -ec "$2"; }
apt='apt-get clean; apt-get update -qq; apt-get install -y -qq --no-install-recommends'

# Usage: bootstrap ROOT ARCHITECTURE
bootstrap() {
    debootstrap --foreign --arch="$2" --variant=minbase --include=ca-certificates trixie "$1"
    # "lxc" is debootstrap's word for a place where it cannot make devices.
    inside "$1" 'container=lxc /debootstrap/debootstrap --second-stage'
    cp /etc/resolv.conf "$1/etc/"
    cp /etc/ssl/certs/ca-certificates.crt "$1/etc/host.crt"
    echo force-unsafe-io >"$1/etc/dpkg/dpkg.cfg.d/fast"
    printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin "$1/usr/sbin/policy-rc.d"
}

{
    bootstrap tools "$(dpkg --print-architecture)"
    inside tools "$apt qemu-system-arm qemu-system-x86 qemu-utils dosfstools exfatprogs fdisk; apt-get clean"
} &
tools=$!
bootstrap system "$architecture"
inside system "$apt python3"
cp -a system compiler
cp -a "$here/module" compiler/

inside compiler "$apt gcc make libc6-dev swig python3-dev python3-pip python3-setuptools linux-headers-$architecture
    make -s -C /usr/src/linux-headers-*-$architecture M=/module modules
    PYPI=1 CFLAGS='-std=gnu11 -Wno-error=implicit-function-declaration' \
        pip install -q --no-build-isolation --no-binary lgpio --target /lgpio lgpio==0.2.2.0" &
compiler=$!
inside system "$apt systemd systemd-sysv udev dbus kmod procps login kbd gpiod sudo tzdata systemd-timesyncd iproute2 \
        network-manager wpasupplicant wireless-regdb hostapd udhcpc zstd initramfs-tools
    # Like a Pi's, the initramfs holds little but the disk's driver.
    echo MODULES=list >/etc/initramfs-tools/conf.d/small
    printf '%s\n' virtio_pci virtio_blk ext4 crc32c_generic >>/etc/initramfs-tools/modules
    $apt linux-image-$architecture
    groupadd -r gpio
    apt-get clean"
wait $tools
wait $compiler
install -D -m 644 -t compiled compiler/module/fakepi.ko compiler/lgpio/{lgpio.py,_lgpio*.so}
rm -r compiler
