#!/bin/sh
# Changes one of the Pi's boot settings, for install.sh. A second run changes nothing.
# Usage: boot-settings.sh uart|power-button|quiet-boot BOOT_FOLDER MODEL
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

# The kernel reads one line only. An option that is there with another value is replaced.
set_kernel_option() {
    tr -d '\r' <"$boot/cmdline.txt" | tr ' ' '\n' | grep -qxF "$1" && return
    keep_original "$boot/cmdline.txt"
    sed -Ei "1{s/\r//; s/ ${1%%=*}(=[^ ]*)?( |\$)/\2/g; s/ *\$/ $1/}" "$boot/cmdline.txt"
    echo "Added $1 to $boot/cmdline.txt."
}

# What the kernel and systemd still have to say goes to the third console.
move_text_off_the_screen() {
    grep -qw console=tty1 "$boot/cmdline.txt" || return 0
    keep_original "$boot/cmdline.txt"
    sed -Ei 's/\bconsole=tty1\b/console=tty3/' "$boot/cmdline.txt"
    echo "Moved the console to tty3 in $boot/cmdline.txt."
}

case $setting in
uart)
    case $model in
    *"Pi 5"*) line=dtparam=uart0=on port=/dev/ttyAMA0 ;;
    *) line=enable_uart=1 port=/dev/serial0 ;;
    esac
    add_to_config "$line"
    turn_serial_console_off
    echo "After the next boot, the reader's port is $port."
    ;;
power-button)
    add_to_config dtoverlay=gpio-shutdown,gpio_pin=25
    ;;
quiet-boot)
    move_text_off_the_screen
    for option in quiet loglevel=3 logo.nologo vt.global_cursor_default=0; do set_kernel_option $option; done
    add_to_config disable_splash=1
    ;;
*)
    echo "boot-settings.sh: no such setting: $setting" >&2
    exit 2
    ;;
esac
sync "$boot/config.txt" "$boot/cmdline.txt"
