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
