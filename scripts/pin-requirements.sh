#!/bin/sh
# Rewrites systemd/requirements.txt: the newest versions that pyproject.toml allows, with their hashes.
set -eu
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
python3 -m venv "$work"
"$work/bin/pip" install --quiet --disable-pip-version-check uv

# The appliance's fonts come from Debian, and it uses nothing of Kivy's or colorzero's that needs the rest.
printf '%s\n' noto-cjk-sans-jp-bold docutils kivy-garden pygments requests setuptools >"$work/left-out.txt"
{
    echo "# What the installer gives the appliance. Made by \"make requirements\"."
    "$work/bin/uv" pip compile --quiet --native-tls --no-cache --no-header --no-annotate --generate-hashes \
        --python "$work/bin/python" --python-version 3.11 --python-platform aarch64-manylinux_2_36 \
        --only-binary :all: --excludes "$work/left-out.txt" pyproject.toml
} >"$work/requirements.txt"
cp "$work/requirements.txt" systemd/requirements.txt
