#!/bin/bash
# The installer's last step: puts the release that holds this script in use, and starts it. If the one before
# it worked and this one does not, that one comes back, with the games as they were.
set -euo pipefail
umask 022

release=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=systemd/releases.sh
source "$release/systemd/releases.sh"

readonly DATA_BEFORE=$DATA.before-upgrade
# Pins, sound and the reader are opened after the first picture, and can bring a bad release down too.
readonly PROVING_SECONDS=5

previous=$(readlink -e $PREFIX/current || true)
at_login_prompt=false
was_working=false
if systemctl --quiet is-active kotatsu-login; then at_login_prompt=true; fi
if $at_login_prompt || systemctl --quiet is-active $NAME; then was_working=true; fi

starts_and_stays_up() {
    # This returns once a picture is showing.
    systemctl restart $NAME || return
    local process
    process=$(systemctl show --value --property MainPID $NAME)
    sleep $PROVING_SECONDS
    [[ $(systemctl show --value --property MainPID $NAME) == "$process" ]]
}

# A new release may convert the games to a form that the old one cannot read.
set_games_aside() {
    systemctl stop $NAME
    rm -rf $DATA_BEFORE $DATA_BEFORE.partial $DATA.failed
    cp --archive $DATA/ $DATA_BEFORE.partial
    mv -T $DATA_BEFORE.partial $DATA_BEFORE
}

go_back() {
    set +e
    systemctl stop $NAME
    if [[ $(readlink $PREFIX/current) == "$release" ]]; then
        put_back $DATA_BEFORE $DATA
        put_in_use "$previous"
    fi
    rm -rf "$release" $DATA_BEFORE.partial
    local outcome="The upgrade failed. The version from before is back in place, with its games."
    echo "install.sh: $outcome"
    if $at_login_prompt; then
        # Whoever typed the command has been hung up, and would otherwise never know.
        printf '%s\n' "$outcome" "The cause is in /run/$NAME-install.log." "" >/run/kotatsu-install.issue
        systemctl restart kotatsu-login
    else
        systemctl start $NAME
    fi
    exit 1
}

if $was_working && [[ -n $previous ]]; then
    trap go_back EXIT
    set_games_aside
fi
put_in_use "$release"
began=$(date +%s)
if ! starts_and_stays_up; then
    journalctl --unit $NAME --since "@$began" --lines 15 --no-pager --output cat || true
    if $was_working; then fail "the new version does not start."; fi
    echo "The app is installed but has not started; it keeps trying. 'companion doctor' looks for the cause."
fi
trap - EXIT
rm -rf $DATA_BEFORE
remove_releases_but "$release"
