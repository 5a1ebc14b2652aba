#!/usr/bin/env bash
# The game starts without the libraries for users' pictures, and without the program that has them.
source "$(dirname "$0")/common.sh"

ldd "$1/gemreel" >libraries
for library in vips rsvg cairo lcms; do
    lacks libraries "$library"
done

# What a build without those libraries makes.
mkdir bare cards
cp "$1/gemreel" bare
ln -s "$1/assets" bare
printf '%s\n' 'gemreel-replay 1' '@1 end' >title.replay
shoot=(--replay title.replay --at 0 --screenshot)
exits 0 bare/gemreel "${shoot[@]}" bare.png
is "$(cat err)" ""
exits 0 gemreel "${shoot[@]}" full.png
cmp bare.png full.png

cp full.png cards/mine.png
printf '%s\n' '[carousel]' 'game_cards = cards' >cards.ini
exits 0 bare/gemreel --config cards.ini "${shoot[@]}" bare.png
has err "mine.png: cannot be shown: this build lacks gemreel-picture, which needs libvips and librsvg"

install /bin/false bare/gemreel-picture
exits 0 bare/gemreel --config cards.ini "${shoot[@]}" bare.png
has err "mine.png: cannot be shown: gemreel-picture stopped"
