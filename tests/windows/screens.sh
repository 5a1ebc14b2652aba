#!/usr/bin/env bash
# What the game draws: the same screens as on Linux, Korean, and a mod's art.
source "$(dirname "$0")/../programs/common.sh"

for name in title blitz duel options; do
    exits 0 gemreel --replay "$tests/pictures/$name.replay" --tables "$tests/frozen/tables" \
        --window 640x360 --screenshot $name.png
    # From afar, since text is not kerned there.
    convert "$tests/pictures/$name.png" -scale 16x9 wanted.png
    convert $name.png -scale 16x9 found.png
    exits 0 compare -metric AE -fuzz 4% wanted.png found.png null:
done

# shoot OUT REPLAY [OPTION]...
shoot() {
    exits 0 gemreel --replay "$2" --window 640x360 --screenshot "$1" "${@:3}"
    is "$(cat err)" ""
}

printf '%s\n' 'gemreel-replay 1' '@100 end' >title.replay
printf '[display]\r\nlanguage = ko\r\n' >한국어.ini
shoot en.png title.replay
shoot ko.png title.replay --config 한국어.ini
exits 1 cmp en.png ko.png
# Wine takes the language of its Windows from the locale.
localedef --inputfile=ko_KR --charmap=UTF-8 ./ko_KR.UTF-8
(export LOCPATH=$PWD && env LC_ALL=ko_KR.UTF-8 gemreel --replay title.replay --window 640x360 --screenshot system.png)
exits 0 cmp system.png ko.png

# A font without Hangul would draw both names as the same boxes.
for name in 가나다 라마바; do
    sed "1s/.*/gemreel-replay 1\nmode level/; 1!s/^/level /; s/^level name .*/level name $name/; \$a @100 end" \
        "$tests/../examples/mod/levels/puzzles/00-ring.level" >level.replay
    shoot $name.png level.replay
done
exits 1 cmp 가나다.png 라마바.png

cp -r "$tests/../examples/mod" 모드
shoot mod.png title.replay --mod 모드
exits 1 cmp en.png mod.png
printf '%s\n' 'gemreel-replay 1' 'mode duel' '@300 end' >duel.replay
shoot mod.png duel.replay --mod 모드

for ending in gif webp; do
    exits 0 gemreel --replay title.replay --window 640x360 --to 10 --export 영상.$ending
    is "$(identify -format '%wx%h' "영상.$ending[0]")" 640x360
done
