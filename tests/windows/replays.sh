#!/usr/bin/env bash
# Every replay passes, and the bot records the same bytes as on Linux.
source "$(dirname "$0")/../programs/common.sh"

count=$(find "$tests/replays" -name '*.replay' | wc -l)
exits 0 gemreel-sim check --junit report.xml "$tests/replays"
has out "$count passed, 0 failed"
is "$(grep -c '<testcase' report.xml)" "$count"

for mode in title journey puzzles blitz zen duel yard runes; do
    exits 0 linux-sim bot --mode $mode --seed 7 --ticks 30000 --record linux.replay
    exits 0 gemreel-sim bot --mode $mode --seed 7 --ticks 30000 --record 윈도.replay
    exits 0 cmp linux.replay 윈도.replay
done

# On several threads.
level=("$1"/unpacked/assets/levels/journey/*)
cp -r "${level[0]}" levels
exits 0 gemreel-sim rate levels --player casual --games 20 --jobs 3
is "$(cat out)" "$(linux-sim rate levels --player casual --games 20)"
