#!/usr/bin/env bash
# What gemreel-sim will not do, and how it says so.
source "$(dirname "$0")/common.sh"

# refuses MESSAGE ARGUMENT...
refuses() {
    exits 2 gemreel-sim "${@:2}"
    has err "$1"
    is "$(wc -l <err)" 1
}

scenario a.replay '@0 expect score 0' '@9 end'
cp a.replay a.txt
printf '%s\n' 'gemreel-level 1' 'moves 6' 'goal a 3' 'row . . . . . .'{,,,,,} >a.level

refuses "gemreel-sim: a command comes first, such as 'check'; try --help" --config a.txt check
refuses "gemreel-sim: unknown command 'checks'; try --help" checks a.replay
refuses "gemreel-sim: unknown option '--junit'; try --help" --junit a.xml --help
refuses "gemreel-sim: unknown option '--cut=1'; try --help" update --cut=1 a.replay
refuses "gemreel-sim: 'check' takes PATH...; try --help" check
refuses "gemreel-sim: 'lint' takes only options; try --help" lint a.level
refuses "gemreel-sim: 'shrink' takes one FILE; try --help" shrink --record out
refuses 'a.replay:5: --at 10 is past the end, at tick 9' state a.replay --at 10
exits 0 gemreel-sim state a.replay --at 9
refuses 'gemreel-sim: give --cut or --force, not both' update --cut --force a.replay
refuses 'absent.replay: cannot open it' state absent.replay
refuses 'absent.replay: cannot open it' update absent.replay
refuses 'absent.replay: cannot open it' trace absent.replay tick

# No report is written over a replay, whatever that is called and wherever it is named.
refuses 'b.replay: --junit would write over a replay' check --junit b.replay a.replay
refuses 'a.txt: --junit would write over this same file' check --junit a.txt a.replay a.txt
cmp a.replay a.txt
refuses 'absent/a.xml: cannot write it' check --junit absent/a.xml a.replay
is "$(<out)" ''

# Nor a recording among the assets. A copy of the program keeps the real ones out of reach.
mkdir -p copy/assets/art
cp "$(command -v gemreel-sim)" copy
exits 2 copy/gemreel-sim bot --record copy/assets/art/a.replay
has err "--record would write over one of the game's own files"

# A file that could not be written whole is no success.
if [[ -c /dev/full ]]; then
    refuses '/dev/full: cannot write it' check a.replay --junit /dev/full
    refuses '/dev/full: ' bot --ticks 1 --record /dev/full
    refuses '/dev/full: ' solve a.level --record /dev/full
fi

# Tables that come after the tick that is asked for are read too.
scenario late.replay '@5 table runes Id' '@5 reload' '@6 undo' '@9 end'
exits 2 gemreel-sim state late.replay --at 1
has err 'late.replay:4: '
is "$(<out)" ''

# Only lint goes on past faulty settings.
printf '[board]\nrows = 50\n' >bad.ini
exits 2 gemreel-sim lint --config bad.ini
is "$(<out)" '1 fault, 0 warnings'
has err 'bad.ini:2: '
refuses 'bad.ini:2: ' tables --config bad.ini
is "$(<out)" ''

# A copy of the program is nothing without its assets, though it still says what it is.
mkdir bin
cp "$(command -v gemreel-sim)" bin
exits 2 bin/gemreel-sim config
has err 'the assets are missing'
exits 0 bin/gemreel-sim --version
grep -qxE 'gemreel-sim [0-9.]+ \(rules 1, replay format 1\)' out || fail "wanted the versions"
