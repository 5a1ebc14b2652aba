#!/usr/bin/env bash
# Measures Gemreel beside Gweled and KDiamond. Run it on a machine that is doing nothing else.
set -euo pipefail
top=$(cd "$(dirname "$0")/../.." && pwd)
source "$top/scripts/packages.sh"
export LC_ALL=C.UTF-8

usage() {
    cat >&2 <<'END'
Usage: tests/bench/peers.sh [OPTION]...
  --rounds N   runs of each game to take the median of (default 5; about 100 seconds a round)
  --moves N    moves in each run (default 6); 0 measures only the launch
  --alone      only Gemreel, at both sizes
END
    exit 2
}

rounds=5 moves=6 alone=false
while (($# > 0)); do
    case $1 in
    --rounds) rounds=${2:-} && shift ;;
    --moves) moves=${2:-} && shift ;;
    --alone) alone=true ;;
    *) usage ;;
    esac
    shift || usage
done
[[ $rounds =~ ^[1-9][0-9]*$ && $moves =~ ^(0|[1-9][0-9]*)$ ]] || usage

need_packages "${GAME_PACKAGES[@]}" "${BENCH_PACKAGES[@]}"
$alone || need_packages gweled kdiamond oxygen-sounds libcanberra-pulse
cmake -S "$top" -B "$top/build" -DCMAKE_BUILD_TYPE=Release >/dev/null
cmake --build "$top/build" --parallel "$(cores)" --target gemreel bench-peers >/dev/null

scratch=$(mktemp -d)
servers=()
finish() {
    ((${#servers[@]} == 0)) || kill "${servers[@]}" 2>/dev/null || true
    wait
    [[ -z ${screen_memory:-} ]] || ipcrm -m "$screen_memory" 2>/dev/null || true
    rm -rf "$scratch"
}
trap finish EXIT
cd "$scratch"

# serve TEST COMMAND...: starts a server, and waits until the test says that it is ready.
serve() {
    "${@:2}" >>servers.log 2>&1 &
    servers+=($!)
    timeout 20 sh -c "until $1; do sleep 0.1; done" || { cat servers.log >&2 && exit 1; }
}

# A desktop of its own, with two places for sound to go. Gemreel and KDiamond choose PulseAudio,
# whose null sink takes samples at the pace of a real device. Gweled knows only ALSA, and gets its
# null device: its mixer sleeps between writes to that, but spins on a device that makes it wait.
start_desktop() {
    unset WAYLAND_DISPLAY "${!XDG_@}" "${!SDL_@}" "${!QT_@}" "${!GTK@}"
    export HOME=$scratch XDG_RUNTIME_DIR=$scratch PATH=$PATH:/usr/games \
        PULSE_SERVER=unix:$scratch/sound DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/bus
    serve 'test -s display' Xvfb -displayfd 3 -nocursor -noreset -shmem -screen 0 1280x960x24 3>display
    screen_memory=$(sed -n 's/^screen 0 shmid //p' servers.log)
    export DISPLAY=:$(<display)
    serve 'test -S bus' dbus-daemon --session --nofork --address="$DBUS_SESSION_BUS_ADDRESS"
    serve 'test -S sound' pulseaudio -n --exit-idle-time=-1 -L module-null-sink \
        -L "module-native-protocol-unix socket=$scratch/sound"
    serve 'test -e managed' openbox --startup "touch $scratch/managed"
    echo 'pcm.default { type null }' >alsa.conf
    export ALSA_CONFIG_PATH=$scratch/alsa.conf
}

# An 8x8 board in each, for a player who is past any first-time lesson. Gemreel plays music
# beside Gweled, which has some, and none beside KDiamond.
reset_settings() {
    rm -rf gemreel
    mkdir -p .config gemreel
    printf '[General]\ntile_size=48\nsounds_on=true\nmusic_on=true\n' >.config/gweled.conf
    printf '[KgDifficulty]\nLevel=Medium\n' >.config/kdiamondrc
    printf 'gemreel-save 1\nend\n' >gemreel/progress.save
    if [[ $peer == gweled ]]; then echo '[sound]'; else printf '[sound]\nmusic = 0\n'; fi >gemreel/gemreel.ini
}

# measure GAME SIZE MOVES SEED: leaves the figures in ./run. Gweled chooses its own size. A run in
# which a move did not match is not counted, and is made again.
measure() {
    local command attempt
    for attempt in 0 1 2; do
        case $1 in
        gweled) command=(gweled) ;;
        kdiamond) command=(kdiamond --qwindowgeometry "$2") ;;
        gemreel) command=("$top/build/gemreel" --mode zen --seed $(($4 + 100 * attempt))
            --window "$2" --user-dir gemreel) ;;
        esac
        reset_settings
        sleep 0.3 # for the last window to go
        "$top/build/tests/bench/bench-peers" "$screen_memory" "${servers[0]}" "$3" "${command[@]}" \
            >run 2>game.log && return
        echo "$1: $(tail -n 1 game.log)" >&2
    done
    return 1
}

start_desktop
peers=(gweled kdiamond)
declare -A size=([gweled]=384x443 [kdiamond]=800x600)

# One launch of each that is not counted fills the caches, and gives each pair its size.
peer=kdiamond
measure gemreel 800x600 0 0
for peer in "${peers[@]}"; do
    $alone || { measure $peer "${size[$peer]}" 0 0 && size[$peer]=$(sed -n 's/^window //p' run); }
done

for ((round = 1; round <= rounds; round++)); do
    echo "Round $round of $rounds" >&2
    for peer in "${peers[@]}"; do
        for game in $($alone || echo $peer) gemreel; do
            measure $game "${size[$peer]}" "$moves" $round
            grep -qx "window ${size[$peer]}" run || { echo "$game: wrong size" >&2 && exit 1; }
            sed "/^window/d; s/^/$peer $game /" run >>figures
        done
    done
done

echo "Medians of $rounds runs of $moves moves. CPU is of one core, and counts the X server; memory"
echo "counts its pixmaps. Effects are on in every game, and music in the first pair. Sound goes to"
echo "PulseAudio's null sink, whose own CPU is not counted, or for Gweled to ALSA's null device,"
echo "which costs less. Gweled's first frame is its menu, and the others' is a board."
echo
sort -g -k4 figures |
    awk -v small="${size[gweled]}" -v large="${size[kdiamond]}" -f "$top/tests/bench/peers.awk"
