#!/usr/bin/env bash
# Outside sim/modes/, no code asks which mode is open: it reads the mode's descriptor.
set -euo pipefail
[[ -d sim/modes ]]
! grep -rnE --exclude-dir=modes '(->|\.)mode [=!]= MODE_|case MODE_' .
