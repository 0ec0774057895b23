#!/bin/sh
# Installs whichever of the named Debian packages are missing. Other systems get the list.
set -eu

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian; if something fails, install the equivalents of: $*" >&2
    exit 0
fi

# A package counts as there when another provides it, as libmtdev1t64 does libmtdev1.
# shellcheck disable=SC2016
installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed' | tr ', ' '\n')
missing=
for package in "$@"; do
    echo "$installed" | grep -qxF "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
echo "Installing:$missing"
$as_root apt-get update -qq
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
