#!/bin/sh
# Checks that every dependency has a wheel for a 64-bit Pi, so that the installer compiles nothing.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
python3 -c '
import sys, tomllib
print(*tomllib.load(sys.stdin.buffer)["project"]["dependencies"], sep="\n")
' <"$(dirname "$0")/../pyproject.toml" >"$work/requirements.txt"

# pip takes each tag literally, so every glibc up to Bookworm's is listed.
platforms="--platform=manylinux2014_aarch64 $(seq -f --platform=manylinux_2_%g_aarch64 17 36)"
for python in 3.11 3.13; do
    # shellcheck disable=SC2086
    python3 -m pip download --quiet --only-binary :all: --python-version $python $platforms \
        --dest "$work/$python" --requirement "$work/requirements.txt"
    echo "Python $python:"
    ls "$work/$python"
done
