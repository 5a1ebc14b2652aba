#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

# Undo remembers the last 1,024 movements of runes, and no more.
{
    printf '%s\n' 'gemreel-replay 1' 'mode runes' 'own all' 'set runes.grid xxx' \
        'table runes Id,Name,Shape,Effect,Amount' 'table runes 1,A,x,Health,7'
    for i in {0..1024}; do echo "@0 rune place 1 0,$((i % 3))"; done
    echo '@0 expect runes.undos 1024'
    for _ in {0..1024}; do echo '@0 rune undo'; done
    printf '%s\n' '@0 expect bonus.health 7' '@0 end'
} >undo.replay
exits 0 gemreel-sim check undo.replay

scenario good.replay '@0 swap 0,0 0,1' '@0 expect board.moving 2.0' '@40 end'
scenario "it's bad.replay" '@0 swap 0,0 0,1' '@7 expect board.cells abcde/cdeab/eabcd/aacde/cdaab' '@9 end'
scenario empty.replay '@40 end'
scenario cut.replay '@0 expect score 0'
scenario path.replay '@0 expect score 1' '@1 expect board.movin 0' '@1 end'

exits 0 gemreel-sim check good.replay
is "$(tail -n 1 out)" '1 passed, 0 failed'

# A failure explains itself, and does not stop the rest.
exits 1 gemreel-sim check "it's bad.replay" good.replay
is "$(tail -n 1 out)" '1 passed, 1 failed'
has err "it's bad.replay:5: at tick 7, board.cells: wanted abcde/cdeab/eabcd/aacde/cdaab, found bacde/"
has err '[a][b] c  d  e     [b][a] c  d  e'
has err "gemreel --replay 'it'\\''s bad.replay' --at 7"

# It never passes for nothing, and bad input wins over a failed check.
exits 2 gemreel-sim check
exits 2 gemreel-sim check empty.replay
has err 'empty.replay:4: nothing to check'
exits 2 gemreel-sim check cut.replay
has err 'cut.replay:4: the file is cut'
exits 2 gemreel-sim check path.replay
has err "path.replay:5: unknown path 'board.movin'; the nearest is board.moving"
mkdir folder.replay
exits 2 gemreel-sim check missing.replay "it's bad.replay" folder.replay good.replay
is "$(tail -n 1 out)" '1 passed, 3 failed'
has err 'missing.replay: cannot open it'
truncate -s 2G huge.replay
exits 2 gemreel-sim check huge.replay
has err 'huge.replay: too large'

# A recording replays the same whatever the settings say where it is checked.
printf '[board]\nrows = 5\ncell_ms = 90\n' >other.ini
for mode in title blitz zen duel yard runes; do
    exits 0 gemreel-sim bot --mode $mode --seed 5 --ticks 1050 --record $mode.replay
    exits 0 gemreel-sim check --config other.ini $mode.replay
done

# A desync names the ticks and the fields.
first_swap=$(grep -m 1 ' swap ' zen.replay)
tick=${first_swap%% *}
bad=$(((${tick#@} + 99) / 100 * 100))
grep -vxF -- "$first_swap" zen.replay >desync.replay
exits 1 gemreel-sim check desync.replay
has err "desync: last good tick $((bad - 100)), first bad tick $bad"
has err 'board.cells: wanted '
grep -qE '^ +wanted +found$' err || fail "wanted the two boards side by side"
has err "--at $bad"
lacks err 'other rules'

sed 's/^rules .*/rules 0/' desync.replay >old.replay
exits 1 gemreel-sim check old.replay
has err 'made under other rules'
lacks err 'desync'

# The last tick is checked too.
sed 's/^@1050 hash .*/@1050 hash 1/' zen.replay >last.replay
exits 1 gemreel-sim check last.replay
has err 'last good tick 1000, first bad tick 1050'
has err 'the hash itself is wrong'
scenario lone.replay '@5 hash 1' '@6 hash 1' '@'{10..30}' expect score 1' '@30 end'
exits 1 gemreel-sim check lone.replay
has err 'last good tick none, first bad tick 5'
has err 'no checkpoints'
is "$(grep -c 'wanted' err)" 20
has err 'and 2 more failures'

# A folder is every replay under it, and a replay's tables are found from where it lies.
mkdir -p suite/deep/own empty other
cp "$tests"/frozen/tables/*.csv suite/deep/own
echo broken >other/runes.csv
scenario suite/deep/a.replay 'tables own' '@0 expect score 0' '@0 end'
scenario suite/b.replay 'tables ../other' '@0 expect score 0' '@0 end'
echo 'not a replay' >suite/notes.txt
exits 2 gemreel-sim check suite
is "$(cat out)" $'FAIL suite/b.replay\nok   suite/deep/a.replay\n1 passed, 1 failed'
has err other/runes.csv
exits 0 gemreel-sim check suite --tables suite/deep/own
exits 2 gemreel-sim check empty
has err 'there is no .replay file'
for folder in "$PWD/other" 'C:\tables' absent; do
    scenario far.replay "tables $folder" '@0 expect score 0' '@0 end'
    exits 2 gemreel-sim check far.replay
    has err 'far.replay:4: '
done

# Each operator, below, at and above its number.
for case in '< 011' '<= 001' '> 110' '>= 100' '!= 010'; do
    for i in 0 1 2; do
        scenario op.replay "@5 expect tick ${case% *} $((6 - i))" '@5 end'
        exits "${case: i-3:1}" gemreel-sim check op.replay
    done
done
for line in 'score < many' 'screen > 3' 'score >='; do
    scenario op.replay "@0 expect $line" '@0 end'
    exits 2 gemreel-sim check op.replay
    has err 'op.replay:4: '
done

# An always is judged after a tick's lines, the last tick's too, and is reported once.
scenario always.replay 'always paused false' 'always screen != result' '@3 pause' '@3 resume' '@9 end'
exits 0 gemreel-sim check always.replay
scenario always.replay 'always tick < 4' 'always paused false' '@9 pause' '@9 end'
exits 1 gemreel-sim check always.replay
has err 'always.replay:4: at tick 4, tick: wanted < 4, found 4'
has err 'always.replay:5: at tick 9, paused: wanted false, found true'
is "$(grep -c wanted err)" 2
scenario typo.replay 'always scor 0' '@0 end'
exits 2 gemreel-sim check typo.replay
has err "typo.replay:4: unknown path 'scor'"

# In the report, a user's text stays text.
name=$'<b>&"\e\xff.replay'
scenario "$name" $'@0 expect screen ]]></failure>\xef\xbf\xbf' '@0 end'
exits 2 gemreel-sim check --junit report.xml good.replay "$name" typo.replay
ask() { xmllint --xpath "$1" report.xml; }
is "$(ask 'concat(//testsuite/@tests, //@failures, //@errors, count(//testcase))')" 3113
is "$(ask 'string(//testcase[failure]/@name)')" '<b>&"\x1B\xFF.replay'
is "$(ask 'contains(//failure, "wanted ]]></failure>")')" true
is "$(ask 'starts-with(//error/@message, "typo.replay:4: unknown path")')" true
is "$(ask 'string(//testcase[error]/@name)')" typo.replay
exits 2 gemreel-sim check --junit good.replay always.replay
exits 0 gemreel-sim check good.replay

# The command to watch a failure names all that the check was given.
mkdir 'my mod'
scenario modded.replay '@0 expect score 1' '@0 end'
exits 1 gemreel-sim check modded.replay --mod 'my mod'
has err "gemreel --replay modded.replay --at 0 --mod 'my mod'"
