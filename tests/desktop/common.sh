# Sourced by each test here, on top of what the programs' tests have. The game reaches only the
# servers that the test starts.
source "$(dirname "$0")/../programs/common.sh"
unset DISPLAY WAYLAND_DISPLAY SWAYSOCK SDL_VIDEODRIVER XCOMPOSEFILE
export HOME=$scratch XDG_RUNTIME_DIR=$scratch DBUS_SESSION_BUS_ADDRESS=disabled: LC_ALL=C.UTF-8
export SDL_AUDIODRIVER=dummy

# Runs one of the project's programs, on the SDL in $SDL_FOLDER if that is set.
on_sdl=(env LD_LIBRARY_PATH="${SDL_FOLDER:-}")

start_x() {
    rm -f display
    Xvfb -displayfd 3 -screen 0 "$1x24" -noreset 3>display 2>/dev/null &
    started+=($!)
    eventually grep -q . display
    export DISPLAY=:$(cat display)
}

open_game() {
    rm -f run.replay input.replay
    "${on_sdl[@]}" gemreel --user-dir user --record run.replay --record-input input.replay "$@" \
        >/dev/null 2>log &
    game=$!
    started+=($game)
    eventually grep -q '^@100 hash' run.replay
}

close_game() {
    kill $game
    wait $game || fail "the game exited with $?"
}

# In pixels. A recording does not mention 1280 by 720 at its start.
draws_at() {
    local last
    last=$(grep -oE ' window [0-9]+ [0-9]+' input.replay | tail -n 1 || true)
    [[ ${last:- window 1280 720} == " window $1 $2" ]]
}
