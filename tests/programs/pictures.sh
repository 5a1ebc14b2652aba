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

# A mod's art is drawn. A part with an editor's viewBox takes the shipped part's place, at any scale.
mkdir -p mod/art/cast/goblin mod/cards/game
# paint FILE VIEWBOX COLOUR
paint() {
    echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='$2'><path d='M-999-999H999V999H-999' fill='$3'/></svg>" >"mod/$1.svg"
}
# shows MODE COLOUR: prints how many pixels have it.
shows() {
    printf '%s\n' 'gemreel-replay 1' "mode $1" '@100 end' >mod.replay
    exits 0 gemreel --mod mod --replay mod.replay --at 100 --window 640x360 --screenshot "$1.png"
    convert "$1.png" -alpha off -fill black +opaque "$2" -fill white -opaque "$2" -format '%[fx:round(mean*w*h)]' info:
}
paint art/logo '0 0 4 1' '#123456'
paint art/background '0 0 1 1' '#214365'
paint cards/game/zen '0 0 3 4' '#654321'
paint art/cast/goblin/head '0,0,616,368' '#abcdef'
(($(shows title '#123456') > 1000)) || fail 'no logo'
(($(shows title '#654321') > 1000)) || fail 'no card'
(($(shows zen '#214365') > 1000)) || fail 'no background'
(($(shows duel '#abcdef') > 100)) || fail 'no head'
mv duel.png ordinary.png
paint art/cast/goblin/head "$(sed -n 's/.*viewBox="\([^"]*\)".*/\1/p' "$1/assets/art/cast/goblin/head.svg")" '#abcdef'
shows duel '#abcdef' >count
cmp ordinary.png duel.png
