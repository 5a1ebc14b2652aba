#!/usr/bin/env bash
# X11: the window's size on each display, the renderer, and other keyboard layouts.
source "$(dirname "$0")/common.sh"
export SDL_VIDEODRIVER=x11

opens_at() {
    open_game --mode runes "${@:3}"
    eventually draws_at "$1" "$2"
    window=$(xdotool search --onlyvisible --name '^Gemreel')
}

start_x 3840x2160
opens_at 2560 1440
is "$(xdotool getwindowfocus -f)" "$window" # with no window manager to give it the keys
close_game
[[ ! -e user/window.save ]] || fail 'it kept a size that nobody chose'

# The size that the player gives it comes back.
opens_at 2560 1440
xdotool windowsize "$window" 1500 600
eventually draws_at 1500 600
close_game
opens_at 1500 600
close_game
cp user/window.save chosen
cp run.replay watched.replay

# --window, the bot, a replay and a screenshot leave it alone.
for options in '800 500 --window 800x500' '1500 600 --bot'; do
    opens_at $options
    xdotool windowsize "$window" 700 700
    eventually draws_at 700 700
    close_game
done
"${on_sdl[@]}" gemreel --user-dir user --replay watched.replay --at 0 2>log &
game=$!
started+=($game)
eventually xdotool search --onlyvisible --name '^Gemreel' getwindowgeometry
has out 2560x1440
close_game
exits 0 "${on_sdl[@]}" gemreel --user-dir user --replay watched.replay --screenshot frame.png
exits 0 file frame.png
has out '1280 x 720'
cmp chosen user/window.save

# A smaller display cuts it down, and does not make the game forget it.
start_x 1280x720
opens_at 1264 600
close_game
cmp chosen user/window.save
printf 'gemreel-save 1\nsize 0 600\nend\n' >user/window.save
opens_at 1194 672
close_game
has log 'window.save:2: '
has log 'set aside as window.save.damaged-1'

# With OpenGL the window appears once, and the round is not paused.
xev -root -event substructure -event property >events 2>/dev/null &
started+=($!)
has_seen() {
    xprop -root -format "$1" 8s -set "$1" now && grep -q "($1)" events
}
eventually has_seen BEFORE
open_game --mode blitz --renderer gpu --window 640x360
close_game
eventually has_seen AFTER
is "$(grep -c '^MapNotify' events)" 1
! grep -qE '^@[0-9]+ pause' run.replay || fail 'it started paused'

# OpenGL that runs on the processor is not taken for a GPU. Keys are shown as they are marked.
shows() {
    setxkbmap "$1"
    exits 0 "${on_sdl[@]}" desktop-probe W A S D Z Y , ';' 1 Space
    has out 'renderer software'
    has out "keys $2 1 Space"
}
shows us 'W A S D Z Y , ;'
shows fr 'Z Q S D W Y ; M'
shows de 'W A S D Y Z , ö'
shows ru 'W A S D Z Y , ;'

# Maximised under a window manager, it comes back so, and keeps its other size.
openbox --startup "touch '$PWD/managed'" >/dev/null 2>&1 &
started+=($!)
eventually test -e managed
printf 'gemreel-save 1\nsize 800 500\nend\n' >user/window.save
is_maximised() {
    grep -q ' window 1280 ' input.replay
}
opens_at 800 500
wmctrl -i -r "$window" -b add,maximized_vert,maximized_horz
eventually is_maximised
close_game
has user/window.save 'size 800 500'
open_game --mode runes
eventually is_maximised
close_game

# It starts in full screen if it was left so.
printf 'gemreel-save 1\nsize 800 500\nend\n' >user/window.save
printf '[display]\nfull_screen = on\n' >user/gemreel.ini
opens_at 1280 720
exits 0 xprop -id "$window" _NET_WM_STATE
has out _NET_WM_STATE_FULLSCREEN
close_game
