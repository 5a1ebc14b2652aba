#!/usr/bin/env bash
# Each command takes its own options and operands, passes them on, and refuses the rest.
source "$(dirname "$0")/common.sh"

scenario a.replay '@0 expect score 0' '@9 end'
printf '%s\n' 'gemreel-level 1' 'moves 6' 'goal a 12' 'row . . . . . .'{,,,,,} >a.level
printf '[board]\nrows = 6\n' >my.ini
mkdir mine broken
printf '%s\n' Id,Name,Shape,Effect,Amount 1,Mine,x,Health,5 >mine/runes.csv
echo Id >broken/runes.csv

# takes COMMAND OPTION...
takes() {
    for option in at bot cut force games jobs junit level mode player record replay seed target template ticks; do
        gemreel-sim "$1" "--$option" 1 --nothing >out 2>err || true
        [[ " ${*:2} " == *" $option "* ]] && option=nothing
        has err "unknown option '--$option'"
    done
}
takes check junit
takes state at
takes trace
takes update cut force
takes shrink record
takes config template
takes tables
takes rate player games seed jobs target
takes solve seed record
takes bot mode level seed ticks record

for line in state 'state a b' 'trace a' update 'shrink a b' 'config a b' 'tables a' rate solve 'solve a b' 'bot a'; do
    exits 2 gemreel-sim $line
    has err "'${line%% *}' takes "
done

for line in 'check a.replay' 'state a.replay' 'trace a.replay tick' 'update a.replay' tables \
    'bot --ticks 1' 'solve a.level --record r'; do
    exits 2 gemreel-sim $line --tables broken
    has err 'runes.csv:1: '
done
for line in 'bot --ticks 1' 'solve a.level'; do
    exits 0 gemreel-sim $line --config my.ini --tables mine --seed 8 --record r
    has r 'set board.rows 6'
    has r '1,Mine,'
    has r 'seed 8'
    has r 'with standard_daily settling lasting_runes'
    lacks r 'own all'
    exits 2 gemreel-sim $line --record no/such/folder
done
exits 0 gemreel-sim config --config my.ini
has out 'board.rows 6'
printf '[carousel]\ngame_cards = ~/mine\n' >home.ini
HOME=/somewhere exits 0 gemreel-sim config home.ini
has out 'carousel.game_cards /somewhere/mine'

exits 0 gemreel-sim bot --level a.level --ticks 0 --record r
has out 'tick 0: level, '
has r 'level goal a 12'
exits 2 gemreel-sim bot --level a.replay
has err 'a.replay:1: not a level'

# A failure is watched under the settings and the tables that it was found with.
scenario wrong.replay '@3 expect score 1' '@5 expect score 1' '@9 end'
exits 1 gemreel-sim check wrong.replay --config my.ini --tables mine
has err 'gemreel --replay wrong.replay --at 3 --config my.ini --tables mine'

# A fault is reported wherever it is in the file.
scenario late.replay '@5 undo' '@7 dance'
for line in 'state late.replay' 'state late.replay --at 1' 'trace late.replay tick'; do
    exits 2 gemreel-sim $line
    has err 'late.replay:5: '
done

# Game I has seed N + I, and a higher target takes more moves and leaves the stars alone.
moves_played() {
    gemreel-sim rate a.level --player expert "$@" | cut -f5
}
is $(($(moves_played --seed 3 --games 9) + $(moves_played --seed 12 --games 11))) \
    "$(moves_played --seed 3 --games 20)"
read -r _ _ _ _ _ few second third < <(gemreel-sim rate a.level --player casual --games 50 --target 10)
read -r _ _ _ _ _ many stars < <(gemreel-sim rate a.level --player casual --games 50 --target 90)
((0 < few && few < many && second < third)) || fail "found $few, $many, $second and $third"
is "$stars" "$second"$'\t'"$third"

if [[ -c /dev/full ]]; then
    exits 2 sh -c 'gemreel-sim config >/dev/full'
    has err 'cannot write its output'
fi
