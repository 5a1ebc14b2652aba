#!/usr/bin/env bash
# play.sh FOLDER: plays the game that is installed there, and then its recording. Needs a display.
set -euo pipefail
((EUID != 0))
PATH=$1:$PATH
cd "$(mktemp -d -p .)"
export XDG_DATA_HOME=$PWD SDL_AUDIODRIVER=dummy

gemreel --mode blitz --seed 7 --bot --window 640x360 --record run.replay 2>errors &
game=$!
trap 'kill $game 2>/dev/null || true; cat errors >&2' EXIT
timeout 60 xdotool search --sync --onlyvisible --name '^Gemreel' >/dev/null
timeout 60 sh -c 'until grep -qs " swap " run.replay; do sleep 0.1; done'
kill -TERM $game
wait $game
trap 'cat errors >&2' EXIT

gemreel-sim check run.replay
env -u DISPLAY gemreel --replay run.replay --at 1 --screenshot frame.png 2>>errors
[[ $(file --brief frame.png) == "PNG image data, 1280 x 720"* ]]
# A missing asset does not stop the game; it is only reported.
[[ ! -s errors ]]
