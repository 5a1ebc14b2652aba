#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

found() {
    gemreel-sim check "$1" 2>&1 | sed -n 's/.*: at tick [0-9]*, //p' | head -n 1 || true
}

# shrinks FILE MOST_LINES: to a scenario that fails alike, and does not without any one line.
shrinks() {
    local wanted line
    wanted=$(found "$1")
    [[ $wanted ]] || fail "$1 does not fail"
    exits 0 gemreel-sim shrink "$1" --record small/out.replay
    is "$(found small/out.replay)" "$wanted"
    lacks small/out.replay hash
    (($(wc -l <small/out.replay) <= $2)) || fail "too long: $(cat small/out.replay)"
    for ((line = 2; line < $(wc -l <small/out.replay); line++)); do
        sed "${line}d" small/out.replay >small/less.replay
        [[ $(found small/less.replay) != "$wanted" ]] || fail "line $line of $1's is not needed"
    done
    rm small/less.replay
    is "$(ls small)" out.replay
}
mkdir small

exits 0 gemreel-sim bot --mode blitz --seed 3 --ticks 20000 --record blitz.replay
exits 2 gemreel-sim shrink blitz.replay --record small/out.replay
has err 'nothing to shrink'
sed -i '1a always round.specials < 1' blitz.replay
exits 2 gemreel-sim shrink blitz.replay
has err 'needs --record'
exits 2 gemreel-sim shrink blitz.replay --record blitz.replay
shrinks blitz.replay 14

# A long game of Zen starts from its save.
exits 0 gemreel-sim bot --mode zen --seed 3 --ticks 40000 --record zen.replay
sed -i 's/^@40000 end/@40000 expect score 1\n&/' zen.replay
shrinks zen.replay 20

# Idle time closes up, and the other lines that check are left out.
scenario idle.replay '@100 expect score 0' '@ 5000 swap 0,0 0,1' '@7000 pause' \
    '@9000 expect board.reverts 0 # the bug' '@9000 expect score 1' '@9500 end'
shrinks idle.replay 6
has small/out.replay '@0 swap'
(($(sed -n 's/^@\(.*\) end/\1/p' small/out.replay) < 50)) || fail "idle time is left"

sed '1a always round.moves < 1' "$tests/replays/recordings/pointer-blitz.replay" >raw.replay
shrinks raw.replay 14
has small/out.replay 'pointer down'

printf '%s\n' 'gemreel-level 1' 'name Ice' 'moves 30' 'goal ice' 'row .~ .~ .~ .~ .~'{,,,,} >a.level
exits 0 gemreel-sim bot --level a.level --ticks 3000 --record level.replay
sed -i '1a always level.goal1 > 19' level.replay
shrinks level.replay 16

# Tables that matter are still found from the new file's folder.
mkdir own
cp "$tests/frozen/tables/runes.csv" own
tail -n 1 own/runes.csv | sed -E 's/^[0-9]+/777/' >>own/runes.csv
printf '%s\n' 'gemreel-replay 1' 'tables own' 'own all' '@9 expect runes.inventory 1' '@9 end' >runes.replay
shrinks runes.replay 5
has small/out.replay 'tables ../own'
