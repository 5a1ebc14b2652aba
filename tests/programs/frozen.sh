#!/usr/bin/env bash
# What a release wrote is unchanged, and still plays as it did.
source "$(dirname "$0")/common.sh"

(cd "$tests/frozen" && sha256sum --quiet --check SHA256SUMS) || fail "a frozen file was edited"
release=$tests/frozen/release-1
exits 0 gemreel-sim check "$release"/*.replay "$release"/user/recordings/*.replay
has out '12 passed, 0 failed'
# Raw input tests a layout, and the title's has changed. It opens, and says that it plays otherwise.
for replay in "$release"/raw-input/*.replay; do
    exits 1 gemreel-sim check "$replay"
done
exits 0 gemreel-sim config "$release/user/gemreel.ini"
