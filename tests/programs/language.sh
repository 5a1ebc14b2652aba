#!/usr/bin/env bash
# The game's text follows the language, and its numbers follow no locale.
source "$(dirname "$0")/common.sh"
unset LANGUAGE LC_ALL LC_MESSAGES LC_NUMERIC LANG

# shoot OUT LANGUAGE [VARIABLE=VALUE]...
shoot() {
    printf '[display]\nlanguage = %s\n[carousel]\nspeed = 1.25\n' "$2" >language.ini
    exits 0 env "${@:3}" gemreel --replay tuner.replay --config language.ini --window 640x360 \
        --screenshot "$1"
}

printf '%s\n' 'gemreel-replay 1' 'mode title' '@0 key down F1' '@0 key up F1' '@60 end' >tuner.replay
shoot en.png en
shoot ko.png ko
exits 1 cmp en.png ko.png
shoot system.png system LANG=ko_KR.UTF-8
cmp system.png ko.png
shoot overridden.png en LANG=ko_KR.UTF-8
cmp overridden.png en.png

# A locale with a decimal comma, and with no Hangul in its character set.
mkdir locales
localedef --inputfile=de_DE --charmap=ISO-8859-1 locales/de_DE
german=("LOCPATH=$PWD/locales" LC_ALL=de_DE)
is "$(env "${german[@]}" locale decimal_point)" ,

shoot comma.png system "${german[@]}"
cmp comma.png en.png
shoot comma.png ko "${german[@]}"
cmp comma.png ko.png
exits 0 env "${german[@]}" gemreel-sim config language.ini
has out 'carousel.speed 1.25'

# The running game reads a decimal and writes it to its recording.
env "${german[@]}" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy gemreel --user-dir user \
    --config language.ini --window 640x360 --record run.replay >log 2>&1 &
started+=($!)
eventually grep -q '^@100 hash' run.replay
has run.replay 'set carousel.speed 1.25'
