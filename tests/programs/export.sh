#!/usr/bin/env bash
# Animations are read back by ImageMagick and libwebp's tools, and compared with screenshots.
source "$(dirname "$0")/common.sh"
export LC_ALL=C LANGUAGE=

game() {
    gemreel --window 320x240 --replay "$@"
}

# alike PICTURE PICTURE DECIBELS
alike() {
    local ratio
    ratio=$(compare -metric PSNR "$1" "$2" null: 2>&1 | cut -d ' ' -f 1) || true
    [[ $ratio == inf || $ratio == 0 ]] || ((${ratio%.*} >= $3)) || fail "$1 and $2 differ: $ratio dB"
}

exits 0 gemreel-sim bot --mode zen --seed 8 --ticks 400 --record zen.replay
exits 0 game zen.replay --at 196 --screenshot last.png
exits 0 game zen.replay --from 100 --to 200 --export zen.gif
is "$(identify -format '%m %T\n' zen.gif | uniq -c | xargs)" '25 GIF 4'
convert zen.gif -coalesce -delete 0--2 frame.png
alike frame.png last.png 36
exits 0 game zen.replay --from 100 --to 200 --export zen.WEBP
webpinfo zen.WEBP >info || fail "not a valid WebP"
is "$(awk '/Duration/ { sum += $2 } END { print sum }' info)" 1000
has info 'Loop count      : 0'
has info 'Canvas size 320 x 240'
convert zen.WEBP -coalesce -delete 0--2 frame.png
alike frame.png last.png 26

# It runs to the end unless told, and its frames share the ticks that are left over.
exits 0 game zen.replay --from 386 --export end.gif
is "$(identify -format '%T ' end.gif)" '4 5 5 '
exits 0 game zen.replay --from 400 --export end.gif
is "$(identify -format '%T ' end.gif)" '1 '

exits 0 game zen.replay --at 196 --screenshot still.gif
is "$(head -c 6 still.gif)" GIF89a
alike still.gif last.png 33
for options in '--screenshot a.jpg' '--export a.mp4' '--export a.gif --to 401' '--from 3' \
    '--export a.gif --from 401' '--export a.gif --from 9 --to 8' '--export a.gif --to loop' \
    '--to 3' '--export a.gif --at 3' '--export a.gif --screenshot a.png' '--compare zen.replay' \
    '--export no/a.gif'; do
    exits 2 game zen.replay $options
done
is "$(find . -name 'a.*')" ''

sed 's/^@300 hash .*/@300 hash 1/' zen.replay >bad.replay
exits 0 game bad.replay --to 8 --export bad.gif
has err 'does not match its hash at tick 300'

# Two cards, 5 units apart, at 20 units a second.
printf '%s\n' 'gemreel-replay 1' 'set carousel.'{'repeat_count 2','card_distance 5','speed 20'} \
    '@900 end' >title.replay
exits 0 game title.replay --from 500 --to loop --export loop.gif
is "$(identify -format '%T\n' loop.gif | awk '{ sum += $1 } END { print sum }')" 50
exits 0 game title.replay --at 500 --screenshot first.png
exits 0 game title.replay --at 550 --screenshot again.png
alike first.png again.png 40

exits 0 game zen.replay --at 196 --compare last.png
[[ ! -e last.difference.png ]] || fail "a difference was written"
convert last.png -fill red -draw 'point 7,9' PNG24:golden.png
exits 1 game zen.replay --at 196 --compare golden.png
has err '1 pixels differ; see golden.difference.png'
is "$(convert golden.difference.png -depth 8 -format '%[hex:p{7,9}]' info: | cut -c 1-6)" FF00FF
exits 1 gemreel --replay zen.replay --at 196 --compare last.png
has err 'it is 320x240'
exits 2 game zen.replay --compare absent.png
exits 2 game zen.replay --compare last.png --screenshot last.png
