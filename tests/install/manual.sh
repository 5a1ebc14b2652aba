#!/usr/bin/env bash
# manual.sh PROGRAM PAGE: the page has an entry for each option and command in --help, and no more.
set -euo pipefail
help=$("$1" --help)

in_help() {
    grep -oE -- '--[a-z-]+' <<<"$help"
    sed -nE 's/^  ([a-z]+) .*/\1/p' <<<"$help"
}
in_page() {
    sed -nE '/^\.TP$/ { n; s/\\-/-/g; s/^\.BI? ([a-z-]+).*/\1/p }' "$1"
}

diff -u --label "$1 --help" --label "$2" <(in_help | sort -u) <(in_page "$2" | sort)
warnings=$(groff -man -ww -z "$2" 2>&1)
if [[ -n $warnings ]]; then
    echo "$warnings" >&2
    exit 1
fi
