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
pairs='gemreel: --export goes with --from and --to, and --screenshot and --compare with --at'
while IFS='|' read -r options said; do
    exits 2 game zen.replay $options
    is "$(wc -l <err)" 1
    has err "$said"
done <<END
$(for ending in jpg jpeg bmp tif tiff avif svg; do
    echo "--screenshot a.$ending|a.$ending: --screenshot writes .png, .webp or .gif"
done)
--export a.mp4|a.mp4: --export writes .webp or .gif
--export a.gif --to 401|zen.replay: --to 401 is past the end, at tick 400
--export a.gif --from 401|zen.replay: --from 401 is past the end, at tick 400
--export a.gif --from 9 --to 8|zen.replay: --to is before --from
--export a.gif --to loop|zen.replay: --to loop needs the title, with its cards moving
--from 3|$pairs
--to 3|$pairs
--export a.gif --at 3|$pairs
--export a.gif --screenshot a.png|$pairs
--export a.gif --compare last.png|$pairs
--compare zen.replay|zen.replay: cannot read it:
--compare absent.png|absent.png: there is no such picture; --screenshot makes one
--export no/a.gif|no/a.gif: cannot
--screenshot no/a.png|no/a.png: cannot be written:
END

# A signal stops an export, and so does art that goes missing from a later frame.
printf '%s\n' 'gemreel-replay 1' 'mode runes' '@8 open zen' '@6000000 end' >long.replay
gemreel --window 320x240 --replay long.replay --export a.gif 2>log &
started+=($!)
eventually compgen -G 'a.gif.*'
kill -TERM $!
exits 2 wait $!
is "$(cat log)" 'a.gif: stopped, and not written'
mkdir -p mod/art/gems
echo '<svg' >mod/art/gems/a.svg
exits 2 game long.replay --mod mod --to 100 --export a.gif
has err 'gems/a.svg: '
rm mod/art/gems/a.svg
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
has err 'last.png: it is 320x240 and the frame is 1280x720; see --window'

# One level of one channel counts, and what agrees is dimmed to a third.
pixel() {
    convert "$1" -format '%[fx:round(255*p{319,200}.r)] %[fx:round(255*p{319,200}.g)] %[fx:round(255*p{319,200}.b)]' info:
}
read -r red green blue <<<"$(pixel last.png)"
is "$(pixel golden.difference.png)" "$((red / 3)) $((green / 3)) $((blue / 3))"
convert last.png -fill "rgb($red,$green,$((blue ^ 1)))" -draw 'point 319,200' PNG24:blue.pic
exits 1 game zen.replay --at 196 --compare blue.pic
is "$(cat err)" 'blue.pic: 1 pixels differ; see blue.pic.difference.png'

# A golden picture with one more row or column, or one less, is not the same.
for case in '320x241 0' '321x240 0' '320x239 320' '319x240 240'; do
    convert last.png -extent "${case% *}" PNG24:other.png
    exits 1 game zen.replay --at 196 --compare other.png
    has err "other.png: it is ${case% *} and the frame is 320x240"
    has err "other.png: ${case#* } pixels differ"
done
rm golden.difference.png
mkdir golden.difference.png
exits 1 game zen.replay --at 196 --compare golden.png
has err 'golden.png: 1 pixels differ; '
lacks err '; see '
exits 2 game zen.replay --compare last.png --screenshot last.png
