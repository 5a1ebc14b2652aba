#!/usr/bin/env bash
# The level tools.
source "$(dirname "$0")/common.sh"

# level FILE LINE...: a board that is all dealt.
level() {
    printf '%s\n' 'gemreel-level 1' "${@:2}" 'row . . . . . .'{,,,,,} >"$1"
}

# puzzle FILE MOVES GOAL
puzzle() {
    printf '%s\n' 'gemreel-level 1' "moves $2" "goal $3" 'new_gems off' 'row o o o o o'{,,} \
        'row c c d c _' 'row a a b a _' >"$1"
}

mkdir -p pack/world{2,10} empty
level pack/world2/2.level 'name Second' 'moves 6' 'goal a 12'
level pack/world2/10.level 'moves 3' 'goal score 100'
level pack/world10/1.level 'moves 2' 'goal score 10000000'
echo notes >pack/notes.txt
fair=pack/world2/2.level

# rate

exits 0 gemreel-sim rate pack --player random --games 7
is "$(<out)" "$(printf '%s\trandom\t%s\t7\t%s\n' $fair "$(head -n 1 out | cut -f3)" \
    "$(head -n 1 out | cut -f5)" pack/world2/10.level 7 7 pack/world10/1.level 0 14)"
is "$(<err)" ''
exits 0 gemreel-sim rate pack/world2/10.level --player random
is "$(cut -f3-5 out)" $'1000\t1000\t1000'

exits 0 gemreel-sim rate $fair --games 100 --seed 5 --jobs 1
is "$(cut -f2 out | xargs)" 'random casual expert'
read -r random casual expert < <(cut -f3 out | xargs)
((random < casual && casual < expert)) || fail "skill does not pay"
figures=$(<out)
for jobs in 2 7; do
    exits 0 gemreel-sim rate $fair --games 100 --seed 5 --jobs $jobs
    is "$(<out)" "$figures"
done
exits 0 gemreel-sim rate $fair --games 100 --seed 5 --player casual
is "$(<out)" "$(grep casual <<<"$figures")"
exits 0 gemreel-sim rate $fair --games 100 --seed 500
[[ $(<out) != "$figures" ]] || fail "the seed changes nothing"

# A faulty level does not keep the others from being rated.
level bad.level 'moves 5' 'goal ice'
exits 2 gemreel-sim rate bad.level $fair --games 1
has err 'bad.level:3: '
is "$(wc -l <out | xargs)" 3
for arguments in '' missing.level empty "$fair --player nobody" "$fair --games 0" "$fair --jobs 0"; do
    read -ra words <<<"$arguments"
    exits 2 gemreel-sim rate "${words[@]}"
    is "$(<out)" ''
done

if [[ $OSTYPE == linux* ]]; then # other systems' `script` takes other options
    exits 0 script -qec "gemreel-sim rate $fair pack/world2/10.level --games 20" /dev/null </dev/null
    has out "$fair: Second, 6 moves"
    has out 'wins  margin  moves to spare  moves for 50%'
    grep -qE 'expert +100.0% +\+- 8.1 +2.0 +1 ' out || fail "wanted the row of a sure win"
    lacks out $'\t'
    on_terminal "gemreel-sim rate $fair --games 20 --jobs 1 --player casual"
    has out $'  casual: 0 of 20 games\r'"$(printf '%48s')"$'\r  casual  '

    # The docs' own example, and a level that nobody wins.
    sed -n '/^   gemreel-level 1/,/^   ```/s/^   \([^`]\)/\1/p' "$tests/../docs/levels.md" |
        sed '7s/.~/x2/3; 4a goal crates' >pond.level
    on_terminal 'gemreel-sim rate pond.level --target 60 2>err'
    grep -A 4 '^   pond.level: ' "$tests/../docs/levels.md" | cut -c 4- | holds out
    on_terminal 'gemreel-sim rate pack/world10/1.level --games 10 --player casual 2>err'
    holds out <<END
pack/world10/1.level, 2 moves
  player    wins  margin  moves to spare  moves for 50%  stars
  casual    0.0%  +-13.9               -              -
END
    exits 0 gemreel-sim rate pond.level --target 60 --player random
    is "$(cut -f 1-4,6- out)" $'pond.level\trandom\t733\t1000\t17\t7500\t10500'
fi

# solve

puzzle two.level 9 'score 200'
exits 0 gemreel-sim solve two.level --record two.replay
is "$(<out)" $'swap 3,2 3,3\nswap 4,2 4,3'
is "$(<err)" ''
rm two.level # the recording carries it
exits 0 gemreel-sim check two.replay
exits 0 gemreel-sim state two.replay
grep -qE '^level.outcome\W+won' out || fail "the recording does not win"
# There is a pause before each swap, to watch it by.
is "$(grep ' swap ' two.replay | head -n 1)" '@25 swap 3,2 3,3'

puzzle short.level 1 'score 200'
puzzle never.level 999 clear
for file in short never; do
    exits 1 gemreel-sim solve $file.level --record $file.replay
    has err 'there is no solution'
    is "$(<out)" ''
    [[ ! -e $file.replay ]] || fail "recorded a loss"
done
exits 1 gemreel-sim solve pack/world10/1.level
is "$(<err)" 'pack/world10/1.level: found no win within 2 moves, though there may be one'
exits 1 gemreel-sim solve short.level
is "$(<err)" 'short.level: there is no solution within 1 moves'
# Both say when a goal cannot be met at all.
printf '%s\n' 'gemreel-level 1' 'moves 3' 'goal f 10' 'row . . . . .'{,,,,} >violet.level
exits 1 gemreel-sim solve violet.level
has err "violet.level:3: warning: the goal needs 10 of 'f'"
exits 0 gemreel-sim rate violet.level --games 1
has err "violet.level:3: warning: the goal needs 10 of 'f'"
exits 2 gemreel-sim solve bad.level
cp $fair kept.level
exits 2 gemreel-sim solve kept.level --record kept.level
cmp $fair kept.level

# The seed is a replay's, and the lines are a replay's commands.
for seed in 0 77; do
    exits 0 gemreel-sim solve $fair --seed $seed --record $seed.replay
    {
        printf '%s\n' 'gemreel-replay 1' 'mode level' "seed $seed"
        sed '1d; s/^/level /' $fair
        awk '{ print "@" NR * 2000, $0 }' out
        printf '@20000 %s\n' 'expect level.outcome won' 'expect board.reverts 0' end
    } >typed.replay
    exits 0 gemreel-sim check typed.replay $seed.replay
done
