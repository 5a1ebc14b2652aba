#!/usr/bin/env bash
# What the build says of a library that is too old or missing, and of a font without Hangul. The
# argument is the build folder.
source "$(dirname "$0")/../programs/common.sh"
build=$1
source=$tests/..

# CMake wraps its messages.
configure() {
    exits 0 cmake -S "$source" -B "$scratch/build" -DGEMREEL_TESTS=OFF "$@"
    tr -s ' \n' ' ' <err >log
}

# As on Ubuntu 22.04, and with no SDL2_ttf.
mkdir "$scratch/old"
for library in sdl2=2.0.20 SDL2_image=2.0.5 vorbisfile=1.3.7 libmpg123=1.29.3 libwebp=1.2.2; do
    printf 'Name: old\nDescription: old\nVersion: %s\n' "${library#*=}" >"$scratch/old/${library%=*}.pc"
done
PKG_CONFIG_LIBDIR=$scratch/old PKG_CONFIG_PATH= configure
has log 'SDL2_image: found 2.0.5, but 2.6 or later is needed'
has log 'SDL2_ttf: not found, and 2.0.18 or later is needed'
lacks log vorbisfile
! cmake --build "$scratch/build" --target gemreel >out 2>&1 || fail 'it built the game'
has out 'SDL2_image: found 2.0.5'

# With the real libraries. Fonts are told by what they hold, not by their names.
cp "$build/assets/fonts/text.font" "$scratch/hangul.ttf"
cp "$build/assets/fonts/display.font" "$scratch/latin.ttf"
configure -DGEMREEL_TEXT_FONT="$scratch/hangul.ttf"
lacks log 'Not building'
lacks log Hangul
configure -DGEMREEL_TEXT_FONT="$scratch/latin.ttf"
has log "Found no Hangul in $scratch/latin.ttf"

# The manual gives each version that the build asks for.
for library in $(grep -oE '[[:alnum:]_.-]+>=[0-9.]+' "$source/cmake/Dependencies.cmake"); do
    has "$source/docs/install.md" "| \`${library%>=*}\` | ${library#*>=} |"
done
