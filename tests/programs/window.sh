#!/usr/bin/env bash
# The real window, under a real X server and window manager, driven by a real pointer.
source "$(dirname "$0")/common.sh"
unset WAYLAND_DISPLAY SDL_VIDEODRIVER
export SDL_AUDIODRIVER=dummy
# The X, D-Bus and OpenGL libraries keep memory to the end; the other tests look for leaks.
export ASAN_OPTIONS=detect_leaks=0

Xvfb -displayfd 3 -screen 0 1400x900x24 -noreset 3>display 2>/dev/null &
started+=($!)
eventually grep -q . display
export DISPLAY=:$(cat display)
# It runs the command in $HOME.
HOME=$PWD openbox --startup "touch managed" >/dev/null 2>&1 &
manager=$!
started+=($manager)
eventually test -e managed

open_game() {
    rm -f run.replay
    gemreel --user-dir user --record run.replay "$@" >log 2>&1 &
    game=$!
    started+=($game)
    eventually grep -q '^@100 hash' run.replay
    window=$(xdotool search --onlyvisible --name '^Gemreel')
}

ends_well() {
    wait $game || fail "the game exited with $?: $(cat log)"
    exits 0 gemreel-sim check run.replay
}

# Drag the swap that the bot would make, and close the window.
exits 0 gemreel-sim bot --mode zen --seed 3 --ticks 600 --record bot.replay
IFS=' ,' read -r _ _ row column to_row to_column < <(grep -m 1 ' swap ' bot.replay)
read -r _ left top side < <(gemreel-sim state bot.replay | grep '^layout.board')
open_game --mode zen --seed 3 --record-input input.replay
has log 'user/gemreel.ini'
xdotool mousemove --window "$window" $((left + column * side + side / 2)) $((top + row * side + side / 2)) \
    mousedown 1 sleep 0.1 \
    mousemove --window "$window" $((left + to_column * side + side / 2)) $((top + to_row * side + side / 2)) \
    sleep 0.1 mouseup 1
eventually grep -qE ' score=[1-9]' run.replay
wmctrl -i -c "$window"
ends_well
has run.replay " swap $row,$column $to_row,$to_column"
exits 0 gemreel-sim check input.replay user/recordings/*.replay
has input.replay 'pointer down'
lacks input.replay ' swap '
[[ ! -e user/window.save ]] || fail 'it kept a size that nobody chose'

# Resized and then minimised, it pauses; a signal then ends it as well as closing does.
open_game --mode blitz --record-input input.replay
xdotool windowsize "$window" 600 800
eventually grep -q ' window 600 800' input.replay
xdotool windowminimize "$window"
eventually grep -q ' pause' run.replay
kill -TERM $game
ends_well
has user/window.save 'size 600 800'

# It comes back at that size. F11 fills the display, which is no size to remember.
open_game --mode runes --record-input input.replay
has input.replay ' window 600 800'
xdotool windowactivate --sync "$window" key F11
eventually grep -q ' window 1400 900' input.replay
kill -TERM $game
ends_well
has user/window.save 'size 600 800'

# It starts while the window manager is still busy, and comes back in full screen.
kill -STOP $manager
rm input.replay
gemreel --user-dir user --record run.replay --record-input input.replay >log 2>&1 &
game=$!
started+=($game)
(eventually test -e input.replay) && early=true || early=false
kill -CONT $manager
$early || fail 'it waited for the window manager'
eventually grep -q ' window 1400 900' input.replay
kill -TERM $game
ends_well
rm user/gemreel.ini

# The GPU's path, on whatever OpenGL there is.
open_game --bot --mode blitz --renderer gpu --window 640x360
kill -INT $game
ends_well

# A kill leaves a recording that plays, and says that it is cut.
open_game --bot
kill -KILL $game
exits 0 gemreel-sim state run.replay
has err 'the file is cut'
