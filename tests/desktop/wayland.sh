#!/usr/bin/env bash
# Wayland at scale 2, under sway. It shows on an X server, through which it has a real pointer.
source "$(dirname "$0")/common.sh"

start_x 2000x1200
chmod a+x "$scratch"
mkdir -m 700 "$scratch/sway"
export XDG_RUNTIME_DIR=$scratch/sway
printf '%s\n' 'xwayland disable' 'output * resolution 2000x1200 scale 2' \
    'for_window [title="Gemreel"] floating enable, border none' >"$XDG_RUNTIME_DIR/config"
unprivileged=()
if ((EUID == 0)); then # sway refuses root
    chown -R nobody "$XDG_RUNTIME_DIR"
    unprivileged=(setpriv --reuid nobody --regid nogroup --clear-groups)
fi
WLR_BACKENDS=x11 WLR_RENDERER=pixman "${unprivileged[@]}" sway -c "$XDG_RUNTIME_DIR/config" >log 2>&1 &
started+=($!)
export SWAYSOCK=$XDG_RUNTIME_DIR/sway-ipc.$(stat -c %u "$XDG_RUNTIME_DIR").$!.sock
eventually swaymsg -t get_outputs
export WAYLAND_DISPLAY=wayland-1 SDL_VIDEODRIVER=wayland

show_game() {
    open_game "$@"
    eventually swaymsg '[title="Gemreel"] focus'
}

# The display is 1000 by 600 points, and the window has two pixels to each. Nothing is complained of.
show_game --mode runes --renderer gpu
eventually draws_at 1962 1104
swaymsg -q resize set 500 400
eventually draws_at 1000 800
close_game
has user/window.save 'size 500 400'
is "$(grep -v 'proxies still attached\|wl_display#' log)" '' # those are between SDL3 and Mesa

# A click lands on the pixel under the pointer. The window is in the middle, at 500,200 in pixels.
for renderer in gpu software; do
    show_game --mode runes --renderer $renderer
    pixel='900 60'
    if [[ $renderer == software ]] && draws_at 500 400; then # older SDL2 has a pixel to a point
        pixel='450 30'
    fi
    xdotool mousemove 1000 600 mousemove 1400 260 click 1
    eventually grep -q 'pointer up' input.replay
    close_game
    has input.replay "pointer down $pixel"
done

# Out of sight the game stands still, though the bot never pauses; then it goes on.
last_hash() {
    grep ' hash ' run.replay | tail -n 1
}
stands_still() {
    seen=$(last_hash)
    sleep 2.5 # a hash comes each second
    [[ $(last_hash) == "$seen" ]]
}
has_moved() {
    [[ $(last_hash) != "$seen" ]]
}
for renderer in software gpu; do
    show_game --mode zen --bot --window 360x360 --renderer $renderer
    swaymsg -q workspace 2
    stands_still || stands_still || stands_still || fail 'it plays on out of sight'
    swaymsg -q workspace 1
    eventually has_moved
    close_game
done

# The music stops too, even under a picture that had long been still.
plays_sound() {
    readlink /proc/$game/fd/* | grep -q sdlaudio.raw
}
is_silent() {
    ! plays_sound
}
for renderer in software gpu; do
    SDL_AUDIODRIVER=disk show_game --mode puzzles --window 360x360 --renderer $renderer
    sleep 6
    plays_sound || fail 'it is silent in plain sight'
    swaymsg -q workspace 2
    eventually is_silent
    swaymsg -q workspace 1
    eventually plays_sound
    close_game
done
