#!/usr/bin/env bash
# A PulseAudio of the test's own, which is restarted, and killed, under the game.
source "$(dirname "$0")/common.sh"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=pulseaudio PULSE_SERVER=unix:$scratch/sound

start_server() {
    rm -f "$scratch/sound"
    pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --realtime=no --high-priority=no \
        -L "module-native-protocol-unix socket=$scratch/sound auth-anonymous=1" \
        -L module-null-sink 2>/dev/null &
    server=$!
    started+=($server)
    eventually pactl info
}

# SDL3 waits for ever if the server goes between its writing one buffer and its waiting for the next.
# A suspended sink asks for none.
stop_server() {
    if [[ -n ${SDL_FOLDER:-} ]]; then
        pactl suspend-sink null 1
        sleep 0.3
    fi
    kill -"$1" $server
    wait $server 2>/dev/null || true
}

# Within three seconds of sound, something other than silence comes out.
is_heard() {
    pactl list short sink-inputs | grep -q . &&
        [[ $(timeout 10 parec -d null.monitor --latency-msec 50 | head -c 500000 | tr -d '\0' | head -c 1 | wc -c) == 1 ]]
}

start_server
open_game --mode runes --window 640x360
eventually is_heard

for signal in TERM KILL; do
    stop_server $signal
    start_server
    eventually is_heard
done

stop_server TERM
close_game
is "$(cat log)" ''
