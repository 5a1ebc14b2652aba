#!/usr/bin/env bash
# The cores read a screen's descriptor and never ask which it is, and drawing changes nothing.
set -euo pipefail
[[ -d ui && -d view && -d screens/shared ]]
grep -rnE '#include "screens/' ui view && exit 1
grep -rnE '#include "screens/' screens/shared | grep -vE '"screens/(shared/|screens\.h)' && exit 1
grep -rnE '([=!<>]=|[<>]|case) SCREEN_' ui view screens/shared app | grep -vE 'SCREEN_(NONE|COUNT|SIDE)' && exit 1
grep -rnE 'draw\w*\(View \*' view screens && exit 1
exit 0
