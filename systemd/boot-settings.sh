#!/bin/sh
# Changes one of the Pi's boot settings, for install.sh. A second run changes nothing.
# Usage: boot-settings.sh uart|power-button BOOT_FOLDER MODEL
set -eu

setting=$1 boot=$2 model=$3

keep_original() {
    [ -e "$1.before-kotatsu" ] || cp "$1" "$1.before-kotatsu"
}

# A line under a filter such as [cm4] may not apply to this Pi, so only the others count as present.
add_to_config() {
    tr -d '\r' <"$boot/config.txt" |
        awk -v line="$1" '/^\[/ { filtered = $0 != "[all]" } !filtered && $0 == line { found = 1 } END { exit !found }' &&
        return
    keep_original "$boot/config.txt"
    printf '\n[all]\n# For Kotatsu Companion\n%s\n' "$1" >>"$boot/config.txt"
    echo "Added $1 to $boot/config.txt."
}

turn_serial_console_off() {
    console='console=(serial0|ttyAMA0|ttyS0)[^[:space:]]* ?'
    grep -Eq "$console" "$boot/cmdline.txt" || return 0
    keep_original "$boot/cmdline.txt"
    sed -Ei "s/$console//g" "$boot/cmdline.txt"
    echo "Took the serial console out of $boot/cmdline.txt."
}

case $setting in
uart)
    case $model in
    *"Pi 5"*) line=dtparam=uart0=on port=/dev/ttyAMA0 ;;
    *) line=enable_uart=1 port=/dev/serial0 ;;
    esac
    add_to_config "$line"
    turn_serial_console_off
    echo "Under [reader] in the config, set: port = \"$port\""
    ;;
power-button)
    add_to_config dtoverlay=gpio-shutdown,gpio_pin=25
    ;;
*)
    echo "boot-settings.sh: no such setting: $setting" >&2
    exit 2
    ;;
esac
sync "$boot/config.txt" "$boot/cmdline.txt"
