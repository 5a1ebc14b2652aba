#!/usr/bin/env bash
source "$(dirname "$0")/common.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_RUNTIME_DIR=$PWD

exits 0 gemreel --help
has out '--record-input'
for bad in '--mode chess' '--seed x' '--window 10' '--window 9x9' '--renderer fast' '--at 5' '--what' 'stray' \
    '--screenshot a.png' --template --force --cut '--junit a.xml' '--ticks 1' '--player expert' '--games 1' '--jobs 1' '--target 1'; do
    exits 2 gemreel $bad
    is "$(wc -l <err)" 1
    lacks err 'gemreel-sim' # which is for want of a display
done

exits 2 gemreel stray
is "$(cat err)" "gemreel: 'stray' is not an option; a replay goes after --replay"
for lone in '--at 5' '--screenshot a.png' '--compare a.png' '--export a.gif'; do
    exits 2 gemreel $lone
    is "$(cat err)" 'gemreel: --compare, --export, --at and --screenshot need --replay FILE'
done
exits 2 gemreel --user-dir user
has err 'gemreel-sim'

# A screenshot needs no display, is the same each time, and leaves the user's folder alone.
scenario a.replay '@0 swap 3,1 4,1' '@60 end'
exits 0 gemreel --replay a.replay --at 10 --window 640x360 --screenshot 1.png --user-dir unused
exits 0 gemreel --replay a.replay --at 10 --window 640x360 --screenshot 2.png
exits 0 gemreel --replay a.replay --at 11 --window 640x360 --screenshot 3.png
cmp 1.png 2.png
exits 1 cmp 1.png 3.png
[[ ! -e unused ]] || fail "a screenshot made the user's folder"
is "$(cat err)" ''
scenario off.replay '@20 hash 1' '@60 end'
for tick in 10 20 60; do
    exits 0 gemreel --replay off.replay --at $tick --window 640x360 --screenshot off.png
    has err 'off.replay:4: desync: the replay does not match its hash at tick 20'
done
for own in '--mode zen' '--seed 1' --bot '--level a.level'; do
    exits 2 gemreel --replay a.replay --screenshot own.png $own
    has err 'a replay has its own mode'
done
exits 2 gemreel --replay a.replay --at 61 --screenshot late.png
exits 2 gemreel --replay a.replay --screenshot no/such/folder.png
exits 2 gemreel --replay a.replay --record ./a.replay
has err 'same file'
exits 2 gemreel --record new.replay --record-input ./new.replay
has err 'same file'
echo '[board]' >mine.ini
exits 2 gemreel-sim bot --config mine.ini --record mine.ini
is "$(cat mine.ini)" '[board]'
exits 2 gemreel --replay a.replay --screenshot 5.png --record unwritten.replay
exits 2 gemreel --replay a.replay --screenshot 5.png --record-input unwritten.replay

# Nothing that the game reads is written over, by any name.
mkdir -p home/recordings tables cards
echo '[board]' >dotfile
ln -s ../dotfile home/gemreel.ini
printf 'gemreel-save 1\nblitz 5 20270101 daily 0 best.replay\nend\n' >home/scores.save
ln home/scores.save hard
printf 'gemreel-save 1\n3 5 0 0 0 pond.replay journey Pond\nend\n' >home/stars.save
cp a.replay home/recordings/best.replay
cp a.replay home/recordings/pond.replay
for target in home/gemreel.ini dotfile hard home/zen.save tables/runes.csv home/recordings/{best,pond}.replay "$1/assets/new"; do
    for option in --record --record-input --screenshot; do
        exits 2 gemreel --user-dir home --tables tables --replay a.replay $option "$target"
        has err "$option would write over"
    done
done
exits 2 gemreel-sim bot --record home/gemreel.ini
is "$(cat dotfile)" '[board]'
printf '[carousel]\ngame_cards = cards\n' >cards.ini
cp 1.png cards/
exits 2 gemreel --replay a.replay --config cards.ini --screenshot cards/1.png
sed -i s/game_/member_/ cards.ini
exits 2 gemreel --replay a.replay --config cards.ini --screenshot cards/1.png
cmp 1.png cards/1.png

# A screenshot takes --config and --tables, and is of the last tick unless told.
printf '[display]\nhigh_contrast = on\n' >contrast.ini
exits 0 gemreel --replay a.replay --at 10 --window 640x360 --screenshot 2.png --config contrast.ini
exits 1 cmp 1.png 2.png
echo 'rows' >faulty.ini
exits 0 gemreel --replay a.replay --at 10 --window 640x360 --screenshot 2.png --config faulty.ini
has err 'faulty.ini:1: '
exits 1 cmp 1.png 2.png
scenario ten.replay '@0 swap 3,1 4,1' '@10 end'
exits 0 gemreel --replay ten.replay --window 640x360 --screenshot 2.png
cmp 1.png 2.png
echo Id >tables/runes.csv
exits 2 gemreel --replay a.replay --screenshot 2.png --tables tables
has err 'runes.csv:1: '

# A replay cannot show a folder of this machine.
printf 'gemreel-replay 1\n@5 end\n' >title.replay
printf 'gemreel-replay 1\nset carousel.game_cards cards\n@0 set carousel.member_cards cards\n@5 end\n' >nosy.replay
exits 0 gemreel --replay title.replay --window 640x360 --screenshot title.png
exits 0 gemreel --replay nosy.replay --window 640x360 --screenshot nosy.png
cmp title.png nosy.png

# Pictures at their limits show. Past them the file or the folder is named.
mkdir many
printf '[carousel]\ngame_cards = many\n' >many.ini
svg='<svg xmlns="http://www.w3.org/2000/svg" width="3" height="4"><rect width="3" height="4"/></svg>'
shoot_many() {
    exits 0 gemreel --replay title.replay --config many.ini --window 640x360 --screenshot many.png
}
for i in {1..1000}; do echo "$svg" >many/$i.svg; done
shoot_many
is "$(cat err)" ''
exits 1 cmp title.png many.png
echo "$svg" >many/1001.svg
shoot_many
has err 'more than 1000 pictures'
rm many/*
printf '%-4194304s' "$svg" >many/big.svg
shoot_many
is "$(cat err)" ''
echo >>many/big.svg
shoot_many
has err 'big.svg: cannot be shown: an SVG file may have up to 4 MiB'

# A bad replay is said whether or not there is a display.
exits 2 gemreel --replay a.replay
has err 'there is no display'
exits 2 gemreel --replay a.replay --at 61
lacks err 'there is no display'
scenario bad.replay '@0 dance'
exits 2 gemreel --replay bad.replay
has err "bad.replay:4: unknown line 'dance'"
exits 2 gemreel --replay <(cat a.replay) --screenshot pipe.png
has err 'only a plain file'

# Missing assets are named.
mkdir copy
cp "$1/gemreel" copy/
exits 2 copy/gemreel --replay a.replay --screenshot 4.png
has err 'the assets are missing'
cp -RL "$1/assets" copy/
exits 0 copy/gemreel --replay a.replay --screenshot copy/assets.png # beside them, not among them
touch copy/gemreel-picture
exits 0 copy/gemreel --replay title.replay --config cards.ini --window 640x360 --screenshot 4.png
has err '1.png: cannot be shown: gemreel-picture does not start: '
rm copy/assets/art/gems/c.svg
exits 2 copy/gemreel --replay a.replay --screenshot 4.png
has err 'gems/c.svg: '
is "$(wc -l <err)" 1
