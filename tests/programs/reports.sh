#!/usr/bin/env bash
# What `check` says of a failure, word for word.
source "$(dirname "$0")/common.sh"

# grids FILE: the report's lines between its first and its last.
grids() {
    exits 1 gemreel-sim check "$1"
    sed '1d; $d; s/ *$//' err >grids
    holds grids
}

# A mark belongs to its gem, and either grid may be the larger.
printf '%s\n' 'gemreel-replay 1' 'mode zen' 'board a-bcde/cd|eab/eab*cd/aac?e/cdaab' \
    '@0 expect board.cells a-bcde/cdeab/eab*cd|/aac?ef' '@0 end' >marks.replay
grids marks.replay <<END
       wanted                      found
   0   a-  b   c   d   e           a-  b   c   d   e
   1   c  [d ] e   a   b           c  [d|] e   a   b
   2   e   a   b*  c  [d|]         e   a   b*  c  [d ]
   3   a   a   c   ?   e  [f ]     a   a   c   ?   e  [  ]
   4  [  ][  ][  ][  ][  ]        [c ][d ][a ][a ][b ]
END
printf '%s\n' 'gemreel-replay 1' 'mode runes' 'own all' 'set runes.grid xxx/.xx' \
    'table runes Id,Name,Shape,Effect,Amount' 'table runes 123,A,x,Health,7' '@0 rune place 123 1,2' \
    '@0 expect runes.grid 0,0/-,0/0,0' '@0 end' >runes.replay
grids runes.replay <<END
       wanted             found
   0   0    0   [   ]     0    0   [0  ]
   1   -    0   [   ]     -    0   [123]
   2  [0  ][0  ]         [   ][   ]
END
scenario sign.replay '@0 expect board.cells == bbcde/cdeab/eabcd/aacde/cdaab' '@0 end'
exits 1 gemreel-sim check sign.replay
has err '0  [b] b  c  d  e     [a] b  c  d  e'
for expect in 'board.cells abc' 'score a/b'; do
    scenario plain.replay "@0 expect $expect" '@0 end'
    grids plain.replay </dev/null
done

# A grid is shown to one row and one column past the largest board.
scenario huge.replay "@0 expect board.cells $(printf 'gggggggggggggggg/%.0s' {1..16})" '@0 end'
exits 1 gemreel-sim check huge.replay
is "$(grep -o '\[g\]' err | wc -l)" $((13 * 13))

# A hash is explained by each field's last checkpoint before it.
scenario desync.replay 'rules 1' '@0 checkpoint score=5 paused=true tick=0' '@0 swap 0,0 0,1' \
    '@3 checkpoint paused=false tick=3 board.gone=1 board.moving=0' '@3 hash abc' \
    '@4 checkpoint mode=duel' '@4 hash 1' '@4 end'
cp desync.replay mended.replay
exits 0 gemreel-sim update --force mended.replay
hash=$(sed -n 's/^@3 hash //p' mended.replay)
first="last good tick none, first bad tick 3, hash wanted 0000000000000abc, found $hash"
exits 1 gemreel-sim check desync.replay
holds err <<END
desync.replay:8: desync: $first
desync.replay:8: score: wanted 5, found 0
desync.replay:8: board.gone: wanted 1, found no such field
desync.replay:8: board.moving: wanted 0, found 2
  To watch it: gemreel --replay desync.replay --at 3
END
sed 's/^rules 1/rules 7/' desync.replay >other.replay
exits 1 gemreel-sim check other.replay
has err "other.replay:8: made under other rules (version 7; this is version 1, and 'gemreel-sim\
 update' rewrites the hashes): $first"
exits 1 gemreel-sim check <(cat desync.replay)
has err 'The file has no checkpoints'

# The other commands place it from the tick after the last good hash, which may be that of tick 0.
scenario early.replay '@0 hash 0' '@0 end'
exits 0 gemreel-sim update early.replay
for case in '9 1' '0 0'; do
    read -r bad from <<<"$case"
    { head -n 4 early.replay && printf '@%s\n' "$bad hash 1" '9 end'; } >late.replay
    exits 1 gemreel-sim check late.replay
    has err "late.replay:5: desync: last good tick 0, first bad tick $bad,"
    exits 0 gemreel-sim state late.replay
    has err "its hash at tick $bad, so from tick $from on"
done

# Twenty failures are all spelt out.
scenario twenty.replay '@'{11..30}' expect score 1' '@30 end'
exits 1 gemreel-sim check twenty.replay
is "$(wc -l <err)" 21
has err '--at 11'

# There is nothing to watch in a file that cannot be played.
scenario bad.replay '@0 expect score 1' '@1 expect screen > 3' '@1 end'
exits 2 gemreel-sim check bad.replay
holds err <<END
bad.replay:4: at tick 0, score: wanted 1, found 0
bad.replay:5: at tick 1, screen is 'zen', which is not a number
END
for path in '*' nothing.like.it; do
    scenario path.replay "always $path 0" '@0 end'
    exits 2 gemreel-sim check path.replay
    is "$(<err)" "path.replay:4: unknown path '$path'"
done

# The JUnit report.
scenario good.replay '@0 expect score 0' '@0 end'
scenario two.replay '@1 expect score 1' $'@2 expect screen \xef\xbf\xbe\xef\xbf\xa6' '@2 end'
exits 0 gemreel-sim check --junit report.xml good.replay
exits 1 gemreel-sim check --junit report.xml two.replay
mkdir empty
exits 2 gemreel-sim check --junit report.xml good.replay two.replay empty good.replay path.replay
holds out <<END
ok   good.replay
FAIL two.replay
FAIL empty
ok   good.replay
FAIL path.replay
2 passed, 3 failed
END
sed -E 's/ time="[0-9]{1,2}\.[0-9]{3}"//' report.xml >timeless.xml
holds timeless.xml <<END
<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="replays" tests="5" failures="1" errors="2">
    <testcase classname="replays" name="good.replay"></testcase>
    <testcase classname="replays" name="two.replay"><failure message="two.replay:4: at tick 1, score: wanted 1, found 0">two.replay:4: at tick 1, score: wanted 1, found 0
two.replay:5: at tick 2, screen: wanted &#xFFFD;￦, found zen
</failure></testcase>
    <testcase classname="replays" name="empty"><error message="empty: there is no .replay file in this folder">empty: there is no .replay file in this folder
</error></testcase>
    <testcase classname="replays" name="good.replay"></testcase>
    <testcase classname="replays" name="path.replay"><error message="path.replay:4: unknown path 'nothing.like.it'">path.replay:4: unknown path 'nothing.like.it'
</error></testcase>
  </testsuite>
</testsuites>
END

# `state` lists the board's place last, and a trace can follow it.
exits 0 gemreel-sim state good.replay
layout=$(sed -n '$s/^layout.board //p' out)
exits 0 gemreel-sim trace good.replay 'lay*' 's*n' 'tick**'
is "$(<out)" $'0\t'"$layout"$'\tzen\t0'

# A star may have to take more than it first did, and a pattern need not match a whole word.
exits 0 gemreel-sim trace good.replay '*.re*rts' 'b*d.m*ing'
is "$(<out)" $'0\t0\t0'
exits 2 gemreel-sim trace good.replay 'scor' tick
is "$(<err)" "gemreel-sim: unknown path 'scor'; the nearest is score"

# A trace names a desync among its lines, for a reader that stops early.
scenario off.replay '@1 hash 1' '@2 end'
gemreel-sim trace off.replay tick 2>&1 | cut -d ' ' -f 1,2 >both
is "$(<both)" $'0\t0\noff.replay:4: desync:\n1\t1\n2\t2'
