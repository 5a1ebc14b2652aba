#!/usr/bin/env bash
# The whole game, with no display, on the folders that docs/saves.md warns of.
source "$(dirname "$0")/common.sh"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none LC_ALL=C LANGUAGE= XDG_DATA_HOME=$PWD/data
user=data/gemreel

open_game() {
    rm -f run.replay
    gemreel --window 640x360 --renderer software --record run.replay "$@" >log 2>&1 &
    game=$!
    started+=($game)
    eventually grep -q '^gemreel-replay' run.replay
}

close_game() {
    kill "-${1:-TERM}" $game
    wait $game || fail "the game exited with $?"
}

# What cannot be read or written stops the game before it starts.
for option in --level --record --record-input; do
    exits 2 gemreel --user-dir early $option no/such/file
    has err 'no/such/file: '
done

# With no --user-dir it is SDL's folder. The first visit to the runes is saved, and a hang-up is a close.
open_game --mode runes
eventually grep -q '^rune 4' $user/progress.save
close_game HUP
is "$(grep Settings log)" "Settings: $PWD/$user/gemreel.ini"
is "$(grep -c '^rune ' $user/progress.save)" 4
lacks $user/progress.save 'due rune_gift'
has $user/progress.save 'due duel_lesson'
exits 0 gemreel-sim check run.replay $user/recordings/*.replay

# Nothing there is recorded over, by any name. A folder that cannot be had is no folder.
ln $user/progress.save linked
exits 2 timeout 20 gemreel --record linked
has err '--record would write over'
has linked 'rune 4'
rm linked
XDG_DATA_HOME=$PWD/run.replay exits 2 timeout 20 gemreel
has err "gemreel: there is no user's folder ("

# An empty XDG_DATA_HOME is one that is not set.
mkdir home
XDG_DATA_HOME= HOME=$PWD/home open_game
close_game
has log "$PWD/home/.local/share/gemreel/gemreel.ini"

# Damaged, too large and newer saves are each set aside, and never over an earlier one.
echo earlier >$user/progress.save.damaged-1
printf 'gemreel-save 1\nrung 2\nrung 10001\nend\n' | tee damaged >$user/progress.save
{ echo 'gemreel-save 1' && head -c 1048576 /dev/zero | tr '\0' '\n' && echo end; } >$user/zen.save
printf 'gemreel-save 3\nend\n' | tee newer >$user/scores.save
open_game --mode runes
close_game
has log 'progress.save:3: rung'
has log 'set aside as progress.save.damaged-2'
has log 'set aside as zen.save.damaged-1'
has log 'set aside as scores.save.newer-1'
is "$(cat $user/progress.save.damaged-1)" earlier
cmp damaged $user/progress.save.damaged-2
cmp newer $user/scores.save.newer-1
lacks $user/progress.save rung

# A read-only save is read, and left as it is.
printf 'gemreel-save 1\nrung 3\ndue rune_gift\nend\n' | tee kept >$user/progress.save
chmod a-w $user/progress.save
open_game --mode runes
close_game
has run.replay 'progress rung 3'
has log 'progress.save: '
cmp kept $user/progress.save

# A save that fails is said once, and is made as soon as it can be, with no further move.
rm -f $user/progress.save $user/saves.lock
mkdir $user/saves.lock
open_game --mode runes
eventually grep -q '^@100 hash' run.replay
is "$(grep -c 'cannot lock the saves' log)" 1
[[ ! -e $user/progress.save ]] || fail 'it saved without the lock'
rmdir $user/saves.lock
eventually grep -q '^rune 4' $user/progress.save

# Between frames the loop gives the processor back.
is_asleep() {
    for _ in {1..5}; do
        grep -q '^State:.S' /proc/$game/status || return 1
    done
}
eventually is_asleep
close_game

# Errors in the settings and the tables are said, and the game starts on the defaults.
# It keeps the newest 20 recordings, and any that was renamed.
mkdir tables
echo 'Id,Name' >tables/runes.csv
printf '[board]\nrows = 6\ncolumns = 50\n' >bad.ini
rm $user/recordings/*
touch $user/recordings/{2001-01-{01..25}_00-00-00.000000Z,2001-01-01_mine}.replay
touch $user/recordings/2001-01-01_00-00-00.000000Z.replay.mine
open_game --mode zen --config bad.ini --tables tables
eventually test ! -e $user/recordings/2001-01-06_00-00-00.000000Z.replay
close_game
has log 'bad.ini:3: '
has log 'runes.csv:1: '
has run.replay 'set board.rows 8'
is "$(ls $user/recordings | wc -l)" 22
exits 0 ls $user/recordings/2001-01-{07_00-00-00.000000Z,01_mine}.replay
