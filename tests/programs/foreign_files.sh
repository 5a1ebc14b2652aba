#!/usr/bin/env bash
# Files from other people and other programs.
source "$(dirname "$0")/common.sh"
export LC_ALL=C

is_harmless() {
    ! grep -qE $'[\001-\010\013-\037\177\233]' out err || fail "a control code was printed"
    cat out err >both
    has both "$1"
}

# Control codes are shown escaped, from a file's text and from its name.
codes=$'\e[2J\xC2\x9B'
shown='\x1B[2J\xC2\x9B'
scenario "$codes.replay" "@0 expect board.cells a,$codes/b" $'@0 expect board.cells \xC2\x9B/b' '@1 hash 1' '@1 end'
exits 1 gemreel-sim check "$codes.replay"
is_harmless "FAIL $shown.replay"
exits 0 gemreel-sim update "$codes.replay"
is_harmless "updated $shown.replay"
printf '[carousel]\ngame_cards = a%s\n' "$codes" >codes.ini
exits 0 gemreel-sim config codes.ini
is_harmless "a$shown"
mkdir tables
rename_goblin() {
    sed "s/^1,Goblin,/1,$1,/" "$tests/frozen/tables/monsters.csv" >tables/monsters.csv
}
rename_goblin $'고블린\xC2\x9B'
exits 0 gemreel-sim tables --tables tables
is_harmless '고블린\xC2\x9B'
exits 0 gemreel-sim bot --ticks 5 --tables tables --record carried.replay
has carried.replay $'고블린\xC2\x9B'
mkdir own
cp "$tests"/frozen/tables/*.csv own/
sed $'s/Invincible/Own\xC2\x9B/' "$tests/frozen/tables/windows.csv" >own/windows.csv
printf '%s\n' 'gemreel-replay 1' 'mode yard' '@0 move 1 0' '@0 press Dodge' '@20 end' >dodge.replay
exits 0 gemreel-sim state --tables own dodge.replay
is_harmless 'Own\xC2\x9B'
exits 0 gemreel-sim trace --tables own dodge.replay hero.windows
is_harmless 'Own\xC2\x9B'

# Windows-1252, CP949, an overlong form and a surrogate are refused; a recording may carry them.
for name in $'K\xF6nig' $'\xB0\xED\xBA\xED' $'\xC0\xAF' $'\xED\xA0\x80'; do
    rename_goblin "$name"
    exits 2 gemreel-sim tables --tables tables
    has err 'monsters.csv:2: this line is not UTF-8'
    has err 'CSV UTF-8'
done
printf '[board]\r; gr\xF6\xDFer\r' >latin.ini
exits 2 gemreel-sim config latin.ini
has err 'latin.ini:2: this line is not UTF-8'
scenario latin.replay $'@0 press K\xF6nig' '@0 expect score 0' '@1 end'
exits 2 gemreel-sim check latin.replay
has err 'latin.replay:4: this line is not UTF-8'
exits 0 gemreel-sim bot --ticks 5 --tables "$tests/frozen/tables" --record whole.replay
sed $'s/^table monsters 1,Goblin,/table monsters 1,K\xF6nig,/' whole.replay >old.replay
has old.replay $'K\xF6nig'
exits 0 gemreel-sim check old.replay

# Wherever a header is cut, that is the one thing said.
header=$(grep -b -m 1 '^@' whole.replay | cut -d : -f 1)
for size in 9 $(seq 20 397 "$header"); do
    head -c "$size" whole.replay >cut.replay
    exits 2 gemreel-sim check cut.replay
    is "$(wc -l <err)" 1
    has err 'the file is cut'
done

# A bare reload reads nothing again, and so stays within the limit that other reloads meet.
reloads() {
    head -c "$header" whole.replay
    seq -f 'table windows %.0f,20021,Own,0,1,' 900000 903000
    for _ in {1..1000}; do
        printf '@0 %s\n' "$@"
    done
    printf '@0 expect score 0\n@1 end\n'
}
reloads reload >bare.replay
exits 0 gemreel-sim check bare.replay
reloads 'table runes Id,Name,Shape,Effect,Amount' reload >changing.replay
exits 2 gemreel-sim check changing.replay
has err 'too many reloads'

# Settings may come from a pipe that ends. Nothing waits for one that does not.
exits 0 gemreel-sim config <(echo '[board]' && sleep 0.1 && echo 'rows = 6')
has out 'board.rows 6'
mkfifo pipe.ini tables/runes.csv
exits 2 timeout 60 gemreel-sim config pipe.ini
has err 'did not end within'
exits 2 timeout 60 gemreel-sim tables --tables tables
has err 'runes.csv: cannot read it: it is not a plain file'

# A recording may go to a pipe, but does not wait for ever for a reader.
mkfifo pipe.replay
exits 2 timeout 60 gemreel-sim bot --ticks 10 --record pipe.replay
has err 'nothing opened it to read'
(sleep 0.1 && timeout 60 cat pipe.replay >piped.replay) &
exits 0 gemreel-sim bot --ticks 60000 --record pipe.replay
wait $!
exits 0 gemreel-sim check piped.replay
