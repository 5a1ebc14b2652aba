#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"
frozen=$tests/frozen/tables

# The tables as printed read back the same, cell for cell.
exits 0 gemreel-sim tables --tables "$frozen"
has out '1,Goblin,goblin,Goblin,160,1.8,100,2.8,4.2,Attack Attack Heavy'
has out '15,Fang,xxxx,Damage,12'
has out '10101,Jab,Combat,Attack,3,Instant,1,0,0.35,true,false,false,10102'
has out '20021,10021,Forward,Any,Any,roll_forward,,1,0.05,0.1,true,0.7,2.4'
mv out first
mkdir printed
awk '/^# .*\.csv$/ { file = "printed/" $2; next } { print >file }' first
is "$(ls printed)" "$(ls "$frozen")"
is "$(gemreel-sim tables --tables printed)" "$(cat first)"

# The bot's options, and each way that it says a round ended.
exits 0 gemreel-sim bot --mode zen --seed 5 --ticks 700 --record zen.replay
is "$(cat out)" "tick 700: zen, $(gemreel-sim state zen.replay | grep '^score '), still playing"
has zen.replay 'seed 5'
exits 0 gemreel-sim bot --ticks 7000
has out ': blitz, score '
has out ', finished'
exits 0 gemreel-sim bot --record default.replay
has default.replay 'mode blitz'
has default.replay 'seed 0'
is "$(tail -n 1 default.replay)" '@6000 end'
exits 0 gemreel-sim bot --mode runes --ticks 600 --record runes.replay
has runes.replay 'own all'
has runes.replay ' rune place '
before=$(date +%Y%m%d)
exits 0 gemreel-sim bot --mode daily --ticks 10 --record daily.replay
exits 0 grep -E "^@0 daily ($before|$(date +%Y%m%d))$" daily.replay
mkdir foes
# outcome WORD HEALTH POWER
outcome() {
    printf '%s\n' Tid,Name,Look,MovesetKey,Health,Speed,Power,RestMin,RestMax,Inputs \
        "1,Foe,goblin,Goblin,$2,5,$3,0,0,Attack" 2,Dummy,dummy,Dummy,1,0,0,0,0,Attack >foes/monsters.csv
    exits 0 gemreel-sim bot --mode duel --tables foes
    is "$(head -n 1 out | sed 's/.* //')" "$1"
}
outcome won 1 0
outcome lost 100000 1000

# Each round is reported once, as it ends, and the next begins three seconds later.
exits 0 gemreel-sim bot --mode duel --tables foes --ticks 1500 --record rounds.replay
ended=$(sed -n '1s/^tick \([0-9]*\): duel, score [0-9]*, lost$/\1/p' out)
is "$(grep -m 1 ' again$' rounds.replay)" "@$((ended + 300)) again"
exits 0 gemreel-sim bot --mode duel --tables foes --ticks $((ended + 1))
is "$(wc -l <out)" 1

# The tables are parted by a blank line.
is "$(grep -B 1 '^# ' first | grep -v '^--' | paste -s -d '|')" \
    '# moveset.csv||# actions.csv||# animations.csv||# windows.csv||# monsters.csv||# runes.csv'

# A slip in them is only a warning.
exits 0 gemreel-sim tables --tables printed
has err 'printed/windows.csv:62: warning: this Never window never opens'
