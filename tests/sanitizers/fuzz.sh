#!/usr/bin/env bash
# fuzz.sh [SECONDS [READER...]]: fuzzes each reader for that long, from files that Wendscape makes.
# What it finds is left in build/address/fuzzing, to be mended and kept as a test.
set -euo pipefail

cd "$(dirname "$0")/../.."
seconds=${1:-60}
readers=("${@:2}")
((${#readers[@]})) || readers=(project picture heightmap message model walk)
third_party/install.sh build test sanitize
cmake --preset address
cmake --build --preset address --target fuzzer wendscape
export LSAN_OPTIONS="suppressions='$PWD/tests/sanitizers/leaks.txt'"

mkdir -p build/address/fuzzing/{project,picture,heightmap,message,model,walk}
cd build/address/fuzzing
wendscape=../wendscape
$wendscape maze grid --cells 3x3 --pixels-per-metre 8 --seed 1 -o picture/a.png
for format in bmp gif jpg tif webp; do
    convert picture/a.png "picture/a.$format"
done
heif-enc picture/a.png -o picture/a.heic

$wendscape new land.wend --preset hills --seed 1 --size 100 --resolution 17
$wendscape export land.wend --as heightmap -o heightmap/a.asc
$wendscape export land.wend --as heightmap -o heightmap/a.r16
$wendscape new project/imported.wend --heightmap heightmap/a.asc
for object in "grid --cells 3x3" "circular --radius 8" "freestyle --area 12x12" \
    "sketch picture/a.png" "mountain --at 50,50" "spring --at 50,50" "lake --at 50,50" "road --from 20,20 --to 80,60" \
    "prop --model torch --on route"; do
    read -ra words <<<"$object"
    cp land.wend "project/${words[0]}.wend"
    $wendscape add "project/${words[0]}.wend" "${words[@]}"
done
rm -f project/*.bak
cp ../../../tests/sanitizers/square.gltf model/
echo '{"type":"join","name":"Zoë \u202e","token":"00"}' >message/join
echo '{"type":"pose","head":[1,2,3,0,0,0,1],"feet":0,"hands":[null,[1,2,3,0,1,0,0]],"event":"goal"}' >message/pose
printf 'seconds,x,y,z,event\n0.0,1.5,1.6,2.0,\n5.0,4.5,1.6,2.0,goal\n' >walk/a.csv

for reader in "${readers[@]}"; do
    READER=$reader ../tests/sanitizers/fuzzer -max_total_time="$seconds" -timeout=30 -len_control=0 -max_len=16000 \
        -artifact_prefix="$reader-" "$reader"
done
