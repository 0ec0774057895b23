#!/bin/bash
# Remakes each screenshot that the manual shows. A name that starts with "ja-" is taken in Japanese.
set -euo pipefail
cd "$(dirname "$0")/.."

taken=$(mktemp -d)
trap 'rm -r "$taken"' EXIT
for language in en ja; do
    .venv/bin/companion demo --screenshots "$taken/$language" --language $language >/dev/null
done

# These two come from the browser tests: see docs/phones.md.
cp docs/images/{phone,tv}.png "$taken/en"

rm -f docs/images/*.png
grep -ohP 'images/\K[a-z-]+\.png' README.md docs/*.md | sort -u | while read -r name; do
    if [[ $name == ja-* ]]; then
        cp "$taken/ja/${name#ja-}" "docs/images/$name"
    else
        cp "$taken/en/$name" docs/images/
    fi
done
