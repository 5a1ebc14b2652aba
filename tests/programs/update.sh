#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

exits 0 gemreel-sim bot --mode zen --seed 8 --ticks 650 --record fresh.replay
sed -i 's/^@300 hash .*/&\n# A note.\n@300 expect screen blitz # wrong, and it stays so/' fresh.replay

# As if the rules had changed since it was made. Line ends are kept.
for ending in '' $'\r'; do
    sed "s/\$/$ending/" fresh.replay >wanted.replay
    cp wanted.replay same.replay
    sed -E "s/^rules .*/rules 0/; s/ hash .*/ hash abc/; s/ score=[0-9]+/ score=1/; s/\$/$ending/" \
        fresh.replay >stale.replay
    exits 0 gemreel-sim update stale.replay same.replay
    is "$(cat out)" $'updated stale.replay\n1 of 2 changed'
    has err 'at tick 300, screen: wanted blitz, found zen'
    cmp stale.replay wanted.replay
    cmp same.replay wanted.replay
done

# A scenario gains no checkpoints, and keeps the comment on its hash.
scenario hand.replay '@5 hash 0 # pinned' '@5 end'
exits 0 gemreel-sim update hand.replay
exits 0 gemreel-sim check hand.replay
has hand.replay ' # pinned'
lacks hand.replay checkpoint

# A file with an error is left alone, and the others are still done.
scenario bad.replay '@5 hash 0' '@6 dance' '@6 end'
cp bad.replay before
scenario next.replay '@5 hash 0' '@5 end'
exits 2 gemreel-sim update bad.replay next.replay
has out 'updated next.replay'
cmp bad.replay before
is "$(find . -name '*.tmp')" ''

# One swap no longer stays: it goes back, or is refused.
exits 0 gemreel-sim bot --mode zen --seed 8 --ticks 3000 --record whole.replay
read -r stamp _ < <(grep ' swap ' whole.replay | sed -n 6p)
tick=${stamp#@}
for swap in '0,0 0,1' '0,0 5,5'; do
    sed "s/^$stamp swap .*/$stamp swap $swap/" whole.replay | tee before cut.replay >forced.replay
    exits 1 gemreel-sim update cut.replay
    has err "from tick $tick, "
    exits 2 gemreel-sim update --cut --force cut.replay
    cmp cut.replay before
    exits 0 gemreel-sim update --cut cut.replay
    is "$(tail -n 1 cut.replay)" "@$((tick - 1)) end"
    is "$(grep -c ' swap ' cut.replay)" 5
    exits 0 gemreel-sim update --force forced.replay
    is "$(tail -n 1 forced.replay)" '@3000 end'
    exits 0 gemreel-sim check cut.replay forced.replay
done

# A swap that went back in the recording too is no loss.
sed -i 's/ hash .*/ hash 0/' forced.replay
exits 0 gemreel-sim update forced.replay

# Only the lines that fail are named, and an always leaves the place in the file as it was.
scenario judged.replay 'always tick < 3' '@2 expect score 0' '@4 expect score 7' '@5 hash 0' '@5 end'
exits 0 gemreel-sim update judged.replay
holds err <<END
judged.replay:4: at tick 3, tick: wanted < 3, found 3
judged.replay:6: at tick 4, score: wanted 7, found 0
judged.replay: 'check' still fails: update leaves expect and always lines as they are
END

# A swap that is simply gone is placed just after the last hash that had them all.
grep -v "^$stamp swap " whole.replay | awk -v from="$tick" \
    '!(/ swap / && substr($1, 2) + 0 > from)' | sed '1a always score < 0' | tee before >gone.replay
level=$(((tick - 1) / 100 * 100))
exits 1 gemreel-sim update gone.replay
is "$(<out)" '0 of 1 changed'
is "$(<err)" "gone.replay: from tick $((level + 1)), swaps that stayed in the recording go back or are\
 refused. Nothing was written: --cut ends it before that tick, and --force rewrites it all"
exits 0 gemreel-sim update --cut gone.replay
has err 'refused. It now ends before that tick'
is "$(<out)" $'updated gone.replay\n1 of 1 changed'
is "$(tail -n 1 gone.replay)" "@$level end"

# The worst status of the files is the command's, whichever comes last.
cp before gone.replay
exits 1 gemreel-sim update gone.replay whole.replay
exits 2 gemreel-sim update bad.replay gone.replay

# A cut recording is refused, and so is one that may not be written.
head -n -1 fresh.replay | sed 's/ hash .*/ hash 0/' | tee before >short.replay
exits 2 gemreel-sim update short.replay
has err 'the file is cut'
cmp short.replay before
scenario locked.replay '@5 hash 0' '@5 end'
chmod a-w locked.replay
exits 2 gemreel-sim update locked.replay
is "$(<err)" 'locked.replay: cannot write it: it is read-only'
is "$(<out)" '0 of 1 changed'

# With nothing to say it says nothing, and --cut has nothing to cut.
sed 's/ hash .*/ hash 0/' whole.replay >sound.replay
exits 0 gemreel-sim update --cut sound.replay
is "$(<err)" ''
cmp sound.replay whole.replay

# What is cut ends as a recording of that length would.
exits 0 gemreel-sim bot --mode zen --seed 8 --ticks $((tick - 1)) --record shorter.replay
sed "s/^$stamp swap .*/$stamp swap 0,0 0,1/" whole.replay >cut.replay
exits 0 gemreel-sim update --cut cut.replay
holds cut.replay <shorter.replay

# lost_from TICK LINE...: the checkpoint says that one swap stayed.
lost_from() {
    scenario lost.replay "${@:2}" '@300 checkpoint round.moves=1' '@300 hash 0' \
        '@350 swap 0,0 0,1' '@400 hash 0' '@400 end'
    exits 1 gemreel-sim update lost.replay
    has err "from tick $1, "
}
# Of two swaps it is the first, unless a hash between them shows that it went back then too.
lost_from 10 '@10 swap 0,0 0,1' '@150 swap 0,0 0,1'
lost_from 10 '@10 swap 0,0 0,1' '@12 swap 0,0 4,4'
lost_from 150 '@10 swap 0,0 0,1' '@100 checkpoint round.moves=0' '@100 hash 0' '@150 swap 0,0 0,1'
# One that was still waiting at that hash is not cleared by it.
lost_from 10 '@10 swap 0,0 0,1' '@100 checkpoint board.waiting=1' '@100 hash 0' '@150 swap 0,0 0,1'

# A swap that is only slower is no loss, and checkpoints are rewritten without a rules line too.
scenario slow.replay '@0 swap 3,2 4,2' '@1 checkpoint round.moves=1' '@1 hash 0' '@1 end'
exits 0 gemreel-sim update slow.replay
has slow.replay ' board.waiting=1 '
