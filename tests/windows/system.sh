#!/usr/bin/env bash
# The zip, the programs as Windows sees them, and what they ask of it.
source "$(dirname "$0")/../programs/common.sh"
game=$1/unpacked

exits 0 check_system

(($(stat -c %s "$1"/../../*.zip) < 16000000)) || fail "the zip is too large"
for licence in libsdl2 freetype mpg123-license mingw-w64 text-font; do
    exits 0 test -s "$game/licenses/$licence.txt"
done
exits 0 x86_64-w64-mingw32-objdump -p "$game/gemreel.exe"
has out '(Windows GUI)'
exits 0 wrestool --list "$game/gemreel.exe"
has out group_icon
has out version
exits 0 wrestool --extract --raw --type=24 "$game/gemreel.exe"
has out PerMonitorV2

# Output is the same bytes as on Linux, the game's too.
exits 0 gemreel --version
is "$(cat out)" "$(linux-sim --version | sed 's/^gemreel-sim/gemreel/')"
exits 2 gemreel --replay 없음.replay --screenshot x.png
is "$(cat err)" '없음.replay: cannot open it: No such file or directory'

# Given no streams, it writes to the terminal of the program that started it.
echo 'CreateObject("WScript.Shell").Run "gemreel.exe --colour", 1, True' >"$game/start.vbs"
exits 0 env -C "$game/" timeout 120 script -qec 'wine cscript start.vbs' /dev/null
sed -i 's/\x1b\[[^a-zA-Z]*[a-zA-Z]//g' out
has out "'--colour'"

# A workbook.
mkdir -p book/xl/_rels 표
echo '<workbook xmlns:r="r"><sheets><sheet name="monsters" r:id="a"/></sheets></workbook>' >book/xl/workbook.xml
echo '<Relationships><Relationship Id="a" Target="a.xml"/></Relationships>' >book/xl/_rels/workbook.xml.rels
sed -E 's/Goblin,goblin/도깨비,goblin/; s|([^,]*),?|<c t="inlineStr"><is><t>\1</t></is></c>|g; s|.*|<row>&</row>|
    1s/^/<worksheet><sheetData>/; $s|$|</sheetData></worksheet>|' "$game/assets/tables/monsters.csv" >book/xl/a.xml
(cd book && zip -qr ../표/괴물.xlsx xl)
exits 0 gemreel-sim tables --tables 표
has out 도깨비
