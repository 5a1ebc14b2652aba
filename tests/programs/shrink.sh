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
# What it watches for is kept from the header, and the mode and the save are not given twice.
score=$(gemreel-sim state zen.replay --at 15000 | sed -n 's/^score //p')
sed -i "1a always score < $score" zen.replay
shrinks zen.replay 20
has small/out.replay 'progress zen '
has small/out.replay "always score < $score"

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

# A level from a long list, played after others, is all that is left: with the seed that it had.
listing() {
    for level in "$tests"/../assets/levels/journey/1-*.level; do
        sed -n '2,$s/^[a-z]/@0 level &/p' "$level"
        echo '@0 list 1 1 0 0 0'
    done
}
{ printf '%s\n' 'gemreel-replay 1' 'seed 5' '@0 open journey' && listing &&
    printf '%s\n' '@1 stage 3' '@2 open journey' '@3 stage 9' '@9 expect level.cells 0' '@9 end'; } >late.replay
shrinks late.replay 20
has small/out.replay 'mode level'
lacks small/out.replay list
# The same on the very tick that it opens, by either kind of line.
sed 's/^@9 expect/@3 expect/' late.replay >at-once.replay
shrinks at-once.replay 20
lacks small/out.replay list
sed '/expect/d; s/^@1 stage 3/@1 open title/; 1a always mode != level' late.replay >at-once.replay
shrinks at-once.replay 12
is "$(tail -n 1 small/out.replay)" '@0 end'
# Where the list matters, the levels that do not are dropped whole.
sed -i 's/expect level.cells/expect journey.stars/; 0,/list 1 1/! s/list 1 1/list 1 0/' late.replay
shrinks late.replay 14
is "$(grep -c list small/out.replay)" 1

# Tables that matter are still found from the new file's folder.
mkdir own
cp "$tests/frozen/tables/runes.csv" own
tail -n 1 own/runes.csv | sed -E 's/^[0-9]+/777/' >>own/runes.csv
printf '%s\n' 'gemreel-replay 1' 'tables own' 'own all' '@9 expect runes.inventory 1' '@9 end' >runes.replay
shrinks runes.replay 5
has small/out.replay 'tables ../own'

# shrinks_to FILE SUMMARY: and to the lines on standard input.
shrinks_to() {
    exits 0 gemreel-sim shrink "$1" --record small/out.replay
    is "$(<out)" "$2"
    is "$(<err)" ''
    holds small/out.replay
}

# Each wait closes up by itself, the first and the last too, and what must last stays.
printf '%s\n' 'gemreel-replay 1' 'seed 4' 'always paused false' '@300 open runes' '@500 open zen' \
    '@900 pause' '@901 resume' '@1000 end' >paused.replay
shrinks_to paused.replay '5 lines and 0 ticks, from 900 ticks' <<END
gemreel-replay 1
always paused false
@0 open zen
@0 pause
@0 end
END
printf '%s\n' 'gemreel-replay 1' 'set carousel.speed 0' '@300 set carousel.speed 2' \
    '@337 set carousel.speed 0' '@600 expect carousel.travel 0' '@700 end' >travel.replay
exits 0 gemreel-sim shrink travel.replay --record small/out.replay
is "$(found small/out.replay)" 'carousel.travel: wanted 0, found 0.74000'
has small/out.replay '@0 set carousel.speed 2'
is "$(tail -n 1 small/out.replay)" '@37 end'

# Once a line has gone the failure may come sooner, and the rest goes too.
scenario sooner.replay 'always board.reverts 0' '@0 swap 0,0 0,1' '@5 pause' '@500 resume' \
    '@510 undo' '@900 end'
shrinks_to sooner.replay '5 lines and 20 ticks, from 515 ticks' <<END
gemreel-replay 1
mode zen
always board.reverts 0
@0 swap 0,0 0,1
@20 end
END

# The last of many rounds becomes the first, by its seed.
exits 0 gemreel-sim bot --mode blitz --seed 3 --ticks 14000 --record rounds.replay
sed -i 's/^@14000 end/@14000 expect random 0\n&/' rounds.replay
shrinks rounds.replay 5
lacks small/out.replay again
# If it needs a line from before it, the openings are kept, which drew the seeds.
last=$(grep ' again' rounds.replay | tail -n 1)
sed -i "/ hash \| checkpoint /d; s/^$last/${last% *} set board.rows 6\n&\n${last% *} expect board.cells 0/" rounds.replay
shrinks rounds.replay 8
is "$(grep -c '^@0 again' small/out.replay)" 2

# A last line that was cut short is left out.
scenario cut.replay 'always paused false' '@7 pause'
printf '@7 resu' >>cut.replay
shrinks cut.replay 5

# A refusal leaves the file that was there.
cp small/out.replay before
scenario broken.replay '@0 expect score 1' '@1 dance' '@1 end'
scenario typo.replay '@0 expect scor 1' '@1 end'
for file in broken.replay:5 typo.replay:4; do
    exits 2 gemreel-sim shrink "${file%:*}" --record small/out.replay
    has err "$file: "
    is "$(<out)" ''
done
exits 2 gemreel-sim shrink <(cat cut.replay) --record small/out.replay
has err 'only a plain file can be shrunk'
exits 2 gemreel-sim shrink cut.replay --record absent/out.replay
has err 'absent/out.replay: cannot write it'
is "$(ls small)" out.replay
cmp small/out.replay before

if [[ $OSTYPE == linux* ]]; then
    on_terminal 'gemreel-sim shrink paused.replay --record small/out.replay'
    has out $'      7 lines,      900 ticks,       1 runs\r'
    is "$(tail -n 1 out)" '5 lines and 0 ticks, from 900 ticks'
fi

# Told to stop, it keeps what it has. Left alone, this one would take long.
exits 0 gemreel-sim bot --mode zen --ticks 100000 --record long.replay
sed -i 's/^@100000 end/@100000 expect round.gems 1\n&/' long.replay
gemreel-sim shrink long.replay --record small/out.replay >summary &
started+=($!)
# By the time that a second candidate is written, the first has been kept.
sees_another() {
    cat small/*.trial >candidate && grep -q ' end$' candidate && ! cmp -s candidate seen
}
eventually sees_another
mv candidate seen
eventually sees_another
kill $!
wait $! || fail "stopping is no failure"
has summary 'from 100000 ticks; stopped early, so it may shrink further'
is "$(found small/out.replay)" "$(found long.replay)"
is "$(ls small)" out.replay
