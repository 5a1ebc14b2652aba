#!/usr/bin/env bash
# What the docs give as a limit is taken, and one more is refused with its cause.
source "$(dirname "$0")/common.sh"

repeated() {
    head -c "$2" /dev/zero | tr '\0' "$1"
}

scenario refill.replay "refill $(repeated a 4096)" '@0 expect score 0' '@0 end'
exits 0 gemreel-sim check refill.replay
scenario refill.replay "refill $(repeated a 4097)" '@0 expect score 0' '@0 end'
exits 2 gemreel-sim check refill.replay
has err 'refill.replay:4: refill takes at most 4096'

printf '[carousel]\ngame_cards = /%s\n' "$(repeated a 2046)" >long.ini
exits 0 gemreel-sim config long.ini
printf '[carousel]\ngame_cards = /%s\n' "$(repeated a 2047)" >long.ini
exits 2 gemreel-sim config long.ini
has err 'long.ini:2: carousel.game_cards is too long'

scenario late.replay '@0 expect score 0' '@60480001 end'
exits 2 gemreel-sim check late.replay
has err '60480000'

scenario utf8.replay '@0 expect score 0' '@0 end'
iconv -f UTF-8 -t UTF-16LE utf8.replay >wide.replay
exits 2 gemreel-sim check wide.replay
has err 'UTF-8'

exits 2 gemreel-sim update <(cat utf8.replay)
has err 'only a plain file'
exits 2 gemreel-sim state -x utf8.replay
has err "unknown option '-x'"

# Failures that are not spelt out are still counted.
mapfile -t wrong < <(seq -f '@0 expect score %.0f' 100)
scenario wrong.replay "${wrong[@]}" '@0 end'
exits 1 gemreel-sim check wrong.replay
has err "and $((100 - $(grep -c ': wanted ' err))) more failures"

# Output that is lost is no success.
if [[ -c /dev/full ]]; then
    exits 2 sh -c 'gemreel-sim config >/dev/full'
    has err 'cannot write its output'
fi
