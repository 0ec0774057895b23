# shellcheck shell=bash disable=SC2034
# Where the appliance's files are, and how a release is put in use. For install.sh and take-over.sh.

readonly NAME=kotatsu-companion
readonly ACCOUNT=kotatsu
readonly PREFIX=/opt/$NAME
readonly DATA=/var/lib/$NAME
readonly CONFIG=/etc/$NAME/config.toml
readonly SPEAKER_CHOICE=/etc/$NAME/alsa/asoundrc
readonly COMMAND=/usr/local/bin/companion
readonly UNITS=/etc/systemd/system
readonly UNIT=$UNITS/$NAME.service
readonly HELPER_UNITS=(kotatsu-clock@.service kotatsu-login.service kotatsu-stick@.service kotatsu-wifi@.service)
readonly POLKIT_RULE=/etc/polkit-1/rules.d/50-$NAME.rules
readonly UDEV_RULE=/etc/udev/rules.d/90-$NAME.rules
readonly JOURNAL_SETTINGS=/etc/systemd/journald.conf.d/50-$NAME.conf
readonly LOCK=/run/$NAME-install.lock

dry_run=false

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

put_in_use() {
    local release=$1 unit
    # A power cut must not leave the link pointing at files that never reached the card.
    run sync --file-system "$release"
    run ln -sfn "$release" $PREFIX/next
    run mv -T $PREFIX/next $PREFIX/current
    run ln -sfn $PREFIX/current/bin/companion $COMMAND
    run install -D -m 644 "$release/systemd/$NAME.service" $UNIT
    for unit in "${HELPER_UNITS[@]}"; do
        # An older release, which a failed upgrade goes back to, may have fewer.
        if $dry_run || [[ -e $release/systemd/$unit ]]; then
            run install -m 644 "$release/systemd/$unit" $UNITS
        else
            run rm -f "$UNITS/$unit"
        fi
    done
    run install -D -m 644 "$release/systemd/polkit.rules" $POLKIT_RULE
    run install -D -m 644 "$release/systemd/udev.rules" $UDEV_RULE
    run systemctl --quiet --no-reload enable $NAME
    run sync --file-system $UNIT
    if systemd_is_running; then run systemctl daemon-reload; fi
    if [[ -S /run/udev/control ]]; then
        run udevadm control --reload
        run udevadm trigger --settle --action=add --subsystem-match=backlight
    fi
}

# Usage: put_back COPY FOLDER. The copy goes only once the folder is whole again.
put_back() {
    local copy=$1 folder=$2
    if mountpoint --quiet "$folder" || [[ -L $folder ]]; then
        # It must stay where it is, so its contents are replaced.
        find "$folder/" -mindepth 1 -delete && cp --archive "$copy/." "$folder/" &&
            sync --file-system "$folder/" && rm -r "$copy"
    else
        mv -T "$folder" "$folder.failed" && mv -T "$copy" "$folder" && rm -r "$folder.failed"
    fi
}

remove_releases_but() {
    local old
    for old in "$PREFIX"/releases/*; do
        if [[ -d $old && $old != "$1" ]]; then run rm -rf "$old"; fi
    done
}
