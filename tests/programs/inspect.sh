#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

exits 0 gemreel-sim --version
has out 'gemreel-sim '
exits 0 gemreel-sim trace --help
has out 'Usage:'
exits 2 gemreel-sim
exits 2 gemreel-sim dance
exits 2 gemreel-sim tables --colour
has err "gemreel-sim: unknown option '--colour'"
exits 2 gemreel-sim bot --ticks
has err '--ticks needs a value'
exits 2 gemreel-sim bot --record no/such/folder.replay
exits 2 gemreel-sim tables --tables nowhere

# Only check judges expect and hash lines.
scenario a.replay '@1 swap 0,0 0,1' '@1 expect score 99' '@2 hash 0' '@2 end'
exits 0 gemreel-sim state a.replay --at 1
has out 'board.moving 2'
exits 0 gemreel-sim state a.replay --at 0
has out 'board.moving 0'
exits 0 gemreel-sim state a.replay
has out 'tick 2'
exits 2 gemreel-sim state a.replay --at 3
has err 'past the end'
exits 0 gemreel-sim trace a.replay screen board.moving
is "$(cat out)" $'0\tzen\t0\n1\tzen\t2\n2\tzen\t2'
exits 2 gemreel-sim trace a.replay scor
is "$(cat out)" ''

scenario cut.replay '@30 undo'
printf '@99 sw' >>cut.replay
exits 0 gemreel-sim state cut.replay
has out 'tick 30'
has err 'the file is cut'
exits 0 gemreel-sim trace cut.replay tick
is "$(wc -l <out)" 31
has err 'the file is cut'

# A recording that misses a hash says so once, whichever tick is asked for.
exits 0 gemreel-sim bot --mode blitz --seed 7 --record good.replay
sed 's/^@300 hash .*/@300 hash 1/; s/^@500 hash .*/@500 hash 1/' good.replay >off.replay
line=$(grep -n '^@300 hash' off.replay | cut -d: -f1)
for command in 'state FILE' 'state FILE --at 250' 'state FILE --at 300' 'trace FILE score'; do
    read -ra words <<<"$command"
    exits 0 gemreel-sim "${words[@]/FILE/good.replay}"
    is "$(cat err)" ''
    mv out good.out
    exits 0 gemreel-sim "${words[@]/FILE/off.replay}"
    has err "off.replay:$line: desync: the replay does not match its hash at tick 300, so from tick 201"
    is "$(wc -l <err)" 1
    cmp out good.out
done
exits 0 gemreel-sim state <(cat off.replay)
has err 'desync'

# A replay's own settings win over --config.
printf '[carousel]\nspeed = 2\n[board]\nrows = 5\n' >my.ini
printf '%s\n' 'gemreel-replay 1' '@100 set carousel.speed -0,5' '@200 end' >title.replay
exits 0 gemreel-sim state --config my.ini title.replay
has out 'carousel.travel 1.50000'
exits 0 gemreel-sim config my.ini
has out 'board.rows 5'

exits 0 gemreel-sim config --template
mv out template.ini
is "$(gemreel-sim config template.ini)" "$(gemreel-sim config)"
printf '[board]\nrows = 50\n' >bad.ini
exits 2 gemreel-sim state --config bad.ini title.replay
has err 'bad.ini:2: '

# A key may be given by what people also call it.
for names in PgUp=PageUp PgDn=PageDown Del=Delete Ins=Insert 'RShift=Right Shift' 'AltGr=Right Alt'; do
    printf '[keys]\nhint = %s\n' "${names%=*}" >alias.ini
    exits 0 gemreel-sim config alias.ini
    is "$(grep '^keys.hint ' out)" "keys.hint ${names#*=}"
done

# A trace of every path is what `state` prints, at any tick.
printf '%s\n' 'gemreel-level 1' 'moves 20' 'goal a 99' 'row . . . . .'{,,,} 'row . .~ . . .' >a.level
for what in '--mode duel' '--level a.level'; do
    exits 0 gemreel-sim bot $what --ticks 900 --record all.replay
    gemreel-sim trace all.replay '*' >all
    for tick in 0 1 {100..900..47}; do
        is "$(sed -n "$((tick + 1))p" all | cut -f 2-)" \
            "$(gemreel-sim state all.replay --at $tick | cut -d ' ' -f 2- | paste -s)"
    done
done
exits 0 gemreel-sim trace all.replay 'LEVEL.goal*' '*.moves_left'
is "$(head -n 1 out)" $'0\t99\t0\t0\t0\t20'
exits 2 gemreel-sim trace all.replay 'nobody.*'
has err "no path matches 'nobody.*'"
