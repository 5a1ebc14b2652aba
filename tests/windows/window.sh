#!/usr/bin/env bash
# The real window: a puzzle is won with the pointer, and is still won after a restart.
source "$(dirname "$0")/../programs/common.sh"
profile=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/gemreel
export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw

HOME=$PWD openbox --startup "touch managed" >/dev/null 2>&1 &
started+=($!)
eventually test -e managed

state_has() {
    linux-sim state input.replay | grep -x "$1"
}

open_game() {
    rm -f run.replay
    gemreel --window 1280x720 --record run.replay --record-input input.replay "$@" >log 2>&1 &
    game=$!
    started+=($game)
    eventually grep -q '^@100 hash' run.replay
    eventually xdotool search --onlyvisible --name '^Gemreel'
    window=$(cat out)
}

close_game() {
    wmctrl -i -c "$window"
    wait $game || fail "the game exited with $?"
    exits 0 linux-sim check run.replay
}

# point ROW COLUMN
point() {
    xdotool mousemove --window "$window" $((left + $2 * side + side / 2)) $((top + $1 * side + side / 2))
}

open_game --mode puzzles --renderer software
has log 'C:\users\사용자\AppData\Roaming\gemreel'
xdotool windowactivate --sync "$window" key Return
eventually state_has 'screen level'
read -r _ left top side < <(linux-sim state input.replay 2>/dev/null | grep '^layout.board')
puzzles=("$1"/unpacked/assets/levels/puzzles/*)
IFS=' ,' read -r _ row column to_row to_column < <(linux-sim solve "${puzzles[0]}")
point "$row" "$column"
xdotool mousedown 1
eventually grep -q 'pointer down' input.replay
point "$to_row" "$to_column"
eventually state_has 'level.outcome won'
xdotool mouseup 1
eventually test -e "$profile/stars.save"
close_game
has run.replay " swap $row,$column $to_row,$to_column"
exits 1 grep -r $'\r' "$profile" run.replay input.replay
lacks log 'cannot'
(($(tr -d '\0' <sound.raw | wc -c) > 0)) || fail "the game was silent"

# Through Direct3D.
open_game --mode puzzles --renderer gpu
exits 0 state_has 'puzzles.stars [1-3]'
close_game

# Started as by a double click, with no terminal, it shows in a box why it cannot go on.
temporary=$WINEPREFIX/drive_c/users/$USER/Temp
echo 'CreateObject("WScript.Shell").Run "gemreel.exe --colour", 1, True' >"$1/unpacked/start.vbs"
(cd "$1/unpacked/" && exec wine wscript start.vbs) >log 2>&1 &
starter=$!
started+=($starter)
eventually xdotool search --onlyvisible --name '^Gemreel'
exits 0 grep -r -- --colour "$temporary"
eventually wmctrl -F -c Gemreel
wait $starter
exits 1 grep -r -- --colour "$temporary"
