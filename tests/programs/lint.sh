#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"

# The frozen tables have a few idle rows, for scenarios that test ties.
frozen=clean
cp -r "$tests/frozen/tables" clean
sed -i '33d;36d' clean/moveset.csv
sed -i 44d clean/animations.csv
sed -i 62d clean/windows.csv

exits 0 gemreel-sim lint
is "$(cat out err)" '0 faults, 0 warnings'

# edited STATUS TABLE SED-SCRIPT
edited() {
    rm -rf t
    cp -r "$frozen" t
    sed -i "$3" "t/$2.csv"
    exits "$1" gemreel-sim lint --tables t
}
edited 1 windows '2s/Invincible/Invincibile/'
is "$(cat err)" 't/windows.csv:2: warning: the WindowType Invincibile does nothing; did you mean Invincible?'
exits 0 gemreel-sim tables --tables t
has err 'did you mean Invincible?'
edited 1 windows '2s/Invincible/Ｈｉｔ/'
has err 'the WindowType Ｈｉｔ does nothing; did you mean Hit?'
edited 0 windows '2s/Invincible/Glow/; 3s/MovementLock/Hit2/'
edited 1 windows '2s/0.12,0.42/12,42/'
has err "t/windows.csv:2: warning: this Invincible window starts at 12, but its animation's Length is 0.7"
edited 1 windows '2s/0.42/4.2/'
has err 'window ends at 4.2'
edited 1 windows '2s/0.42/0.12/'
has err 'never opens'
edited 1 actions '1s/NextActionTid/NextActionId/'
has err 't/actions.csv:1: warning: the column NextActionId is ignored; did you mean NextActionTid?'
has err 'no moveset row or chain leads to action 10102'
edited 2 actions '1s/Cooldown/Coldown/'
has err 'the column Cooldown is missing; the nearest heading is Coldown'
edited 1 actions '$a 9,Idle,,Other,,,,,,,,,'
has err 'action 9 has no animation'
edited 1 monsters '2s/goblin,Goblin/goblin,Gobln/'
has err 't/monsters.csv:2: warning: no moveset row has the MovesetKey Gobln; did you mean Goblin?'
for phase in 2 3; do
    edited 1 monsters "1s/\$/,Phase$phase/; 2s/\$/,Attack Lung/"
    has err 'no moveset row of Goblin has the InputAction Lung'
done
edited 1 monsters '2s/Heavy/Haevy/'
has err 'no moveset row of Goblin has the InputAction Haevy; did you mean Heavy?'
edited 1 moveset '2s/Unarmed/Unarmd/; 4s/Attack/Atack/'
has err 't/moveset.csv:2: warning: the MovesetKey Player_Unarmd adds a weapon; did you mean Player_Unarmed?'
has err 't/moveset.csv:4: warning: no key presses the InputAction Atack; did you mean Attack?'
edited 1 moveset '2{p;s/^40001/49999/}'
has err 't/moveset.csv:3: warning: this row is never chosen: line 2 has its conditions, and wins'
edited 1 animations '2{p;s/^20021/29999/}'
has err 't/animations.csv:3: warning: this row is never chosen: line 2'
edited 1 animations '2s/roll_forward,/punch_2,strat/'
has err "t/animations.csv:2: warning: the clip punch_2 has no section 'strat'; did you mean start?"

# Other languages' words for true and false, and percentages, read as the plain ones.
edited 0 actions 's/true/WAHR/; s/true/ИСТИНА/; s/false/faux/g; s/,0\.25,/,25 %,/'
sed -i '2s/,100,/,100%,/' t/monsters.csv
is "$(gemreel-sim tables --tables t)" "$(gemreel-sim tables --tables "$frozen")"

# Dropping a monster does not blame the shipped rows that it used.
mkdir few
sed '2d' "$tests/../assets/tables/monsters.csv" >few/Monsters.csv
exits 0 gemreel-sim lint --tables few
touch few/moveste.csv
exits 0 gemreel-sim bot --ticks 1 --tables few
is "$(cat err)" 'few/moveste.csv: warning: unused: no table has this name; did you mean moveset?'

# Faults in clips, levels and settings are all told at once.
mkdir -p mod/clips mod/levels/puzzles
touch mod/clips/empty.clip
{ grep -v '^name' "$tests/bench/open.level" && echo 'name Twin'; } | tee mod/levels/puzzles/a.level >mod/levels/puzzles/b.level
echo 'goal g 5' >>mod/levels/puzzles/b.level
echo 'gemreel-level 1' >mod/levels/puzzles/c.level
mkdir mod/levels/journey2
cp "$tests/bench/open.level" mod/levels/journey2
printf '[carousel]\ngame_cards = nowhere\n' >my.ini
exits 2 gemreel-sim lint --mod mod --config my.ini
has err 'mod/clips/empty.clip:'
has err 'journey2/open.level: warning: unused'
has err 'mod/levels/puzzles/c.level:'
has err "b.level: warning: left out: mod/levels/puzzles/a.level has the same name"
has err "warning: the goal needs 5 of 'g'"
has err 'my.ini:2: carousel.game_cards names a missing folder'

# A file that is never read because of its name, beside those that are read or are none of the game's.
slips=(art/backround.svg art/Logo.svg art/cast/imp/{haed.svg,Arm.svg,foot.png} art/scenery/medow.png
    sounds/{mach-1.ogg,swap.wav,land.ogg.mp3,musik/zen.mp3} levels/journey/pond.level.txt clips/hop.clip.txt)
sound=(art/{gems/{a.png,a.kra,bg.png},texture.png,scenery/{blitz.svg,zen-5.svg}} sounds/{hit.ogg,hit.wav}
    art/cast/{imp/{torso.svg,torso.png,skin.png},weapons/Whip.svg,arena/zen-5/ground.svg} levels/notes.txt)
for file in "${slips[@]}" "${sound[@]}"; do
    mkdir -p "names/$(dirname "$file")"
    touch "names/$file"
done
exits 1 gemreel-sim lint --mod names
is "$(cut -d: -f1 err | sort)" "$(printf 'names/%s\n' "${slips[@]}" | sort)"
has err 'backround.svg: warning: unused: nothing has this name; did you mean art/background.svg?'
has err 'foot.png: warning: unused: nothing has this name; did you mean art/cast/imp/foot.svg?'
has err 'pond.level.txt: warning: unused: take .txt off its name'
mkdir -p arena/{tables,art}
sed 's/,meadow/,medow/' "$tests/../assets/tables/monsters.csv" >arena/tables/monsters.csv
touch arena/art/background.jpg
exits 1 gemreel-sim lint --mod arena
is "$(<err)" 'arena/tables/monsters.csv:2: warning: there is no art/cast/arena/medow/ground.svg, so it is met in the courtyard'

# No suggestion is better than a far one.
printf '[sparkle]\n[board]\nlogo = x\n' >my.ini
exits 2 gemreel-sim config my.ini
is "$(cat err)" "my.ini:1: unknown section [sparkle]
my.ini:3: unknown key 'board.logo'"
scenario far.replay '@0 expect title.logo 1'
exits 2 gemreel-sim check far.replay
lacks err nearest
seq 150 >my.ini
exits 2 gemreel-sim config my.ini
is "$(tail -n 1 err)" 'my.ini:101: too many errors: the rest of the file is not checked'
