#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"
cp -r "$tests/../examples/mod" mod

exits 0 gemreel-sim lint --mod mod
exits 0 gemreel-sim solve mod/levels/puzzles/00-ring.level

# Its weapon exists only with it, and has the moves of its rows.
printf '%s\n' 'gemreel-replay 1' 'mode yard' '@0 weapon hammer' '@0 press Attack' \
    '@1 expect hero.weapon Hammer' '@1 expect hero.action 10121' '@2 end' >hammer.replay
exits 0 gemreel-sim check --mod mod hammer.replay
exits 2 gemreel-sim check hammer.replay
has err "hammer.replay:3: WEAPON must be Unarmed, SwordShield or GreatSword, not 'hammer'"

# It is a WeaponType too.
echo '49000,Any,Attack,Any,Any,Hammer,Any,10101,5' >>mod/tables/moveset.csv
exits 1 gemreel-sim check --mod mod hammer.replay
has err "found 10101"
sed -i '$s/Hammer/Hamer/' mod/tables/moveset.csv
exits 2 gemreel-sim lint --mod mod
has err "must be Any, Unarmed, SwordShield, GreatSword or Hammer, not 'Hamer'"
sed -i '$d' mod/tables/moveset.csv

# A recording needs no mod.
exits 0 gemreel-sim bot --mod mod --mode yard --ticks 20000 --record yard.replay
has yard.replay 'weapon Hammer'
exits 0 gemreel-sim check yard.replay

# --tables wins, table by table.
mkdir own
sed s/Toadstool/Puffball/ mod/tables/monsters.csv >own/monsters.csv
exits 0 gemreel-sim tables --mod mod --tables own
has out Puffball
has out Player_Hammer

mv mod/art mod/Arts
exits 1 gemreel-sim lint --mod mod
has err 'monsters.csv:2: warning: there is no folder art/cast/toadstool'
has err 'there is no art/cast/weapons/Hammer.svg'
has err 'mod/Arts: warning: unused'
