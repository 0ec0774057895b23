#!/bin/bash
# Makes FOLDER/{disk.img,vmlinuz,initrd}: the system of build-roots.sh, after SOURCE's own installer has run.
# Usage, as root: build-disk.sh ROOTS ROOT SOURCE FOLDER [REQUIREMENTS]
#   ROOT          is where the installer runs. It is made if it is not there, and reused if it is.
#   REQUIREMENTS  are downloaded for a later installer, since the machine has no network.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
roots=$1 root=$2 source=$3 folder=$4 requirements=${5-}
inside() { "$here/in-root.sh" "$root" sh -ec "$1"; }

if [[ ! -d $root ]]; then
    cp -a "$roots/system" "$root"
    cp -r "$here/overlay/." "$root"
    kernel=$(ls "$root/lib/modules")
    install -D "$roots/compiled/fakepi.ko" "$root/lib/modules/$kernel/extra/fakepi.ko"
    # Raspberry Pi OS has this package, and Debian does not.
    install -D -m 644 -t "$root/lgpio/usr/lib/python3/dist-packages" "$roots"/compiled/*lgpio*
    printf '%s\n' 'Package: python3-lgpio' 'Version: 0.2.2' 'Architecture: all' 'Maintainer: none' 'Description: lgpio' |
        install -D -m 644 /dev/stdin "$root/lgpio/DEBIAN/control"
    inside "dpkg-deb --build /lgpio; dpkg --install /lgpio.deb; rm -r /lgpio /lgpio.deb
        python3 -m compileall -q /usr/lib/python3/dist-packages/lgpio.py
        depmod $kernel; systemctl enable vm-agent; rm -rf /var/log/journal
        useradd --create-home --shell /bin/bash pi; passwd --delete pi"
elif [[ -e $root/src ]]; then
    inside "rm -rf /etc/kotatsu-companion"
fi

rm -rf "$root/src"
cp -a "$source" "$root/src"
inside "/src/systemd/install.sh; apt-get clean"
if [[ -n $requirements ]]; then
    cp "$requirements" "$root/requirements.txt"
    inside "python3 -m pip download -q --no-cache-dir --no-deps --dest /wheels --requirement /requirements.txt"
    # Compiling every library's every module would take the emulated processor minutes.
    printf '%s\n' '[install]' 'no-index = true' 'find-links = /wheels' 'compile = false' >"$root/etc/pip.conf"
fi
cp "$root"/boot/vmlinuz-* "$folder/vmlinuz"
cp "$root"/boot/initrd.img-* "$folder/initrd"
mke2fs -q -t ext4 -E lazy_itable_init=0,lazy_journal_init=0 -d "$root" "$folder/disk.img" 3G
