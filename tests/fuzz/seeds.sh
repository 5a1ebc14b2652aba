#!/usr/bin/env bash
# seeds.sh GEMREEL_SIM FOLDER: fills FOLDER/READER with the project's own files, for each reader.
set -euo pipefail
tests=$(cd "$(dirname "$0")/.." && pwd)
sim=$1
mkdir -p "$2"
cd "$2"
rm -rf replay progress zen scores stars records clip config table level workbook
mkdir replay progress zen scores stars records clip config table level workbook

for replay in "$tests"/replays/*/*.replay; do
    area=${replay%/*}
    [[ $area == */recordings ]] ||
        sed '/^tables /d' "$replay" >"replay/${area##*/}-${replay##*/}"
done
# Short recordings, in place of the long ones left out above.
for mode in title blitz zen duel yard runes; do
    "$sim" bot --tables "$tests/frozen/tables" --mode $mode --ticks 400 \
        --record "replay/$mode.replay" >/dev/null
done

for save in progress zen scores; do
    cp "$tests/frozen/saves-1/$save.save" $save
done

printf '%s\n' 'gemreel-save 1' 'gems 900 20' 'zen 5210 0' 'day 20280229 150000' 'day 20280301 0' end \
    >records/records.save

cp "$tests/fuzz/seed.clip" clip
cp "$tests/fuzz/seed.sheet" workbook
cp "$tests/fuzz/stars.save" stars

for replay in "$tests"/replays/levels/*.replay; do
    { echo 'gemreel-level 1' && sed -n 's/^level //p' "$replay"; } >"level/${replay##*/}"
done
cp "$tests"/bench/*.level level

"$sim" config --template >config/template.ini
sed -E '/^[#;] *[a-z_]+ =/ s/^[#;] *//; /^[#;]|^$/d' config/template.ini >config/every-key.ini

for table in "$tests"/frozen/tables/*.csv; do
    name=$(basename "$table" .csv)
    { echo "$name" && cat "$table"; } >"table/$name"
    { echo "$name" && sed 's/,/;/g; s/$/\r/' "$table"; } >"table/$name-from-a-spreadsheet"
done
