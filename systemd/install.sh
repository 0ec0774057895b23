#!/bin/bash
# Turns a Raspberry Pi into a companion that boots into the game. See docs/appliance.md.
#
# Each run builds a release of its own beside the one in use, and moves the link "current" only once the
# new one has passed a check. So a failure, at any step, leaves the old release as it was.
set -euo pipefail
umask 022

readonly NAME=kotatsu-companion
readonly ACCOUNT=kotatsu
readonly PREFIX=/opt/$NAME
readonly DATA=/var/lib/$NAME
readonly CONFIG=/etc/$NAME/config.toml
readonly COMMAND=/usr/local/bin/companion
readonly UNIT=/etc/systemd/system/$NAME.service
readonly POLKIT_RULE=/etc/polkit-1/rules.d/50-$NAME.rules
readonly UDEV_RULE=/etc/udev/rules.d/90-$NAME.rules
readonly BOOT=/boot/firmware
readonly HARDWARE_GROUPS=(video render input gpio dialout audio)
# On Trixie, apt takes libmtdev1 to mean libmtdev1t64.
readonly PACKAGES=(python3-venv libgl1 libegl1 libgles2 libgbm1 libgl1-mesa-dri libmtdev1
    fonts-mplus alsa-utils dbus polkitd)
SOURCE=$(dirname "$(dirname "$(readlink -f "$0")")")
readonly SOURCE

dry_run=false
action=install_companion
boot_settings=()
release=
previous=
was_running=false

usage() {
    cat <<EOF
Usage: sudo systemd/install.sh [OPTION]...
Installs or upgrades Kotatsu Companion, keeping the games and the config.

  --uart          turn the header's serial port on and its console off, for the card reader
  --power-button  let a button on GPIO25 (header pin 22) shut the Pi down
  --dry-run       print what would be done, and change nothing
  --uninstall     remove the app, keeping the games and the config
EOF
}

say() { printf '\n== %s\n' "$*"; }

fail() {
    printf 'install.sh: %s\n' "$*" >&2
    exit 1
}

# Every change to the machine goes through here, which is what makes --dry-run true.
run() {
    if $dry_run; then echo "would run: $*"; else "$@"; fi
}

# False in an image that is being prepared, where services can be enabled but not started.
systemd_is_running() { [[ -d /run/systemd/system ]]; }

check_system() {
    command -v dpkg >/dev/null || fail "this needs Raspberry Pi OS or Debian. Elsewhere, use: pip install ."
    # Ask dpkg, not uname: 32-bit Raspberry Pi OS runs on a 64-bit kernel.
    local architecture
    architecture=$(dpkg --print-architecture)
    [[ $architecture == arm64 || $architecture == amd64 ]] ||
        fail "this system is $architecture, and Kivy has no build for a 32-bit system." \
            "Write Raspberry Pi OS Lite (64-bit) to the card with Raspberry Pi Imager; it runs on a Pi 3B+, 4 or 5."
    command -v systemctl >/dev/null || fail "this needs systemd, to start the app at boot."
    if command -v python3 >/dev/null && ! python3 -c 'import sys; sys.exit(not 11 <= sys.version_info[1] <= 13)'; then
        fail "this needs Python 3.11 to 3.13, as in Bookworm and Trixie, and found $(python3 --version)."
    fi
    if [[ $(systemctl get-default) == graphical.target ]] && systemctl -q is-enabled display-manager 2>/dev/null; then
        fail "a desktop owns the screen, and the companion needs it to itself. To boot without the desktop, run" \
            "'sudo systemctl set-default multi-user.target', reboot, and install again." \
            "To keep the desktop, use 'make run' instead, which opens the app in a window."
    fi
    if grep -Eqs 'overlayroot=tmpfs|boot=overlay' /proc/cmdline; then
        fail "the overlay file system is on, so the app and every game would be gone after a reboot." \
            "Turn it off in raspi-config, under Performance Options."
    fi
    if ((${#boot_settings[@]})) && [[ ! -f $BOOT/config.txt ]]; then
        fail "--${boot_settings[0]} changes $BOOT/config.txt, which this system does not have."
    fi
}

install_packages() {
    say "Installing system packages"
    run apt-get update -qq
    local packages=("${PACKAGES[@]}")
    if apt-cache show python3-lgpio >/dev/null 2>&1; then
        packages+=(python3-lgpio)
    else
        echo "apt knows no python3-lgpio, which comes with Raspberry Pi OS. Without it, wired buttons are off."
    fi
    run env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "${packages[@]}"
}

create_account() {
    say "Setting up the user $ACCOUNT"
    getent passwd $ACCOUNT >/dev/null ||
        run useradd --system --user-group --home-dir $DATA --no-create-home --shell /usr/sbin/nologin $ACCOUNT
    local group
    for group in "${HARDWARE_GROUPS[@]}"; do
        if getent group "$group" >/dev/null; then run usermod --append --groups "$group" $ACCOUNT; fi
    done
    run install -d -o $ACCOUNT -g $ACCOUNT -m 755 $DATA
}

build_release() {
    say "Building $release"
    # The system's packages are let in for lgpio alone; --ignore-installed keeps apt's older gpiozero out.
    run /usr/bin/python3 -m venv --system-site-packages "$release"
    run "$release/bin/pip" install --quiet --no-cache-dir --disable-pip-version-check --no-warn-conflicts \
        --ignore-installed --only-binary kivy,msgspec "$SOURCE"
    run install -D -m 644 -t "$release/systemd" "$SOURCE"/systemd/{$NAME.service,polkit.rules,udev.rules}

    say "Checking that it can score a game"
    run runuser -u $ACCOUNT -- env -C / "$release/bin/companion" score - <"$SOURCE/tests/examples/pancake-short.json"
}

switch_to() {
    # A power cut must not leave the link pointing at files that never reached the card.
    run sync --file-system "$1"
    run ln -sfn "$1" $PREFIX/next
    run mv -T $PREFIX/next $PREFIX/current
    run ln -sfn $PREFIX/current/bin/companion $COMMAND
    run install -D -m 644 "$1/systemd/$NAME.service" $UNIT
    run install -D -m 644 "$1/systemd/polkit.rules" $POLKIT_RULE
    run install -D -m 644 "$1/systemd/udev.rules" $UDEV_RULE
    run systemctl --quiet enable $NAME
    if systemd_is_running; then run systemctl daemon-reload; fi
}

start_service() {
    systemd_is_running || return 0
    if [[ -S /run/udev/control ]]; then
        run udevadm control --reload
        run udevadm trigger --settle --action=add --subsystem-match=backlight
    fi
    say "Starting the app"
    # This returns once the app has drawn its first frame.
    run systemctl restart $NAME && return
    journalctl --unit $NAME --lines 15 --no-pager --output cat >&2 || true
    if $was_running; then fail "the new version does not start."; fi
    echo "The app is installed but has not started; it keeps trying. 'companion doctor' looks for the cause." >&2
}

undo_release() {
    trap - EXIT
    if [[ $(readlink $PREFIX/current) == "$release" ]]; then
        [[ -n $previous ]] || return 0
        switch_to "$previous"
        if $was_running; then systemctl restart $NAME || true; fi
    fi
    rm -rf "$release"
    echo "install.sh: the installation failed.${previous:+ The version from before is still in place.}" >&2
}

remove_old_releases() {
    local old
    for old in "$PREFIX"/releases/*; do
        if [[ -d $old && $old != "$release" ]]; then run rm -rf "$old"; fi
    done
}

change_boot_settings() {
    ((${#boot_settings[@]})) || return 0
    say "Changing boot settings, which take effect at the next boot"
    local setting model=
    if [[ -r /proc/device-tree/model ]]; then model=$(tr -d '\0' </proc/device-tree/model); fi
    for setting in "${boot_settings[@]}"; do
        run sh "$SOURCE/systemd/boot-settings.sh" "$setting" $BOOT "$model"
    done
}

install_companion() {
    check_system
    take_charge
    install_packages
    create_account

    previous=$(readlink -e $PREFIX/current || true)
    release=$PREFIX/releases/$(date +%Y%m%d-%H%M%S)-$$
    if systemd_is_running && systemctl --quiet is-active $NAME; then was_running=true; fi
    $dry_run || trap undo_release EXIT
    build_release
    say "Switching over"
    [[ -e $CONFIG ]] || run install -D -m 644 "$SOURCE/systemd/config.toml" $CONFIG
    switch_to "$release"
    start_service
    trap - EXIT

    remove_old_releases
    change_boot_settings
    finish "Installed: the companion starts at every boot. Its config is $CONFIG."
}

uninstall_companion() {
    take_charge
    say "Removing the app"
    if [[ -e $UNIT ]]; then
        if systemd_is_running; then run systemctl stop $NAME; fi
        run systemctl --quiet disable $NAME
    fi
    if [[ $(readlink $COMMAND) == "$PREFIX"/* ]]; then run rm $COMMAND; fi
    run rm -rf $UNIT $POLKIT_RULE $UDEV_RULE $PREFIX /var/cache/$NAME
    if systemd_is_running; then
        run systemctl daemon-reload
        run systemctl --no-block start getty@tty1 || true
    fi
    finish "Removed. The games in $DATA, their owner $ACCOUNT and $CONFIG are kept."
}

take_charge() {
    if $dry_run; then return; fi
    ((EUID == 0)) || fail "this changes the system, so run it with sudo (or look first, with --dry-run)."
    exec 9>/run/$NAME-install.lock
    flock --nonblock 9 || fail "another installation is running."
}

finish() {
    if $dry_run; then say "That was a dry run: nothing has changed."; else say "$1"; fi
}

for option in "$@"; do
    case $option in
    --uart | --power-button) boot_settings+=("${option#--}") ;;
    --dry-run) dry_run=true ;;
    --uninstall) action=uninstall_companion ;;
    -h | --help) action=usage ;;
    *)
        echo "install.sh: no such option: $option (try --help)" >&2
        exit 2
        ;;
    esac
done
$action
