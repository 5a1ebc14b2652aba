#!/usr/bin/env bash
# Runs the CI recipe as docs/replay.md prints it, on a copy of the source. Its apt-get only checks
# that the packages are there.
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$source"
git ls-files -z | tar --null -T - -cf - | tar -xf - -C "$scratch"
cd "$scratch"

apt-get() {
    dpkg-query -W "${@:3}" >/dev/null
}
unset CMAKE_GENERATOR
eval "$(sed -n '/^## In CI/,/^```$/p' docs/replay.md | sed '1,/^```sh/d; $d')" >out
count=$(find tests/replays -name '*.replay' | wc -l)
[[ $(tail -n 1 out) == "$count passed, 0 failed" ]]
[[ $(grep -c '<testcase' replays.xml) == "$count" ]]
