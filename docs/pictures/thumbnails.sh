#!/usr/bin/env bash
# Makes the editor's thumbnails of landforms, roads and algorithms, and the pictures of its welcome page.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
wendscape=$here/../../build/release/wendscape
resources=$here/../../resources
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

quietly() {
    "$wendscape" "$@" >/dev/null 2>&1
}

# keep NAME SIZE: large.png as a thumbnail.
keep() {
    convert large.png -resize "$2" -strip -quality 85 "$resources/thumbnails/$1.jpg"
}

for landform in island:garden valley:garden hills:garden flat:garden canyon:desert dunes:desert; do
    quietly new land.wend --preset "${landform%:*}" --theme "${landform#*:}" --seed 2
    quietly render land.wend --eye 512,480,1330 --look-at 512,0,560 --size 240x180 --cloud-cover 0 \
        --haze 0.05 --hour 16.5 -o large.png
    keep "landform-${landform%:*}" 120x90
done

for road in footpath lane highway; do
    quietly new road.wend --preset flat --size 200 --resolution 101
    quietly add road.wend road --preset "$road" --from 100,190 --to 100,10
    quietly render road.wend --eye 104,7,150 --look-at 100,0,130 --size 240x180 -o large.png
    keep "road-$road" 120x90
done

for algorithm in prim kruskal wilson backtracker growing-tree division empty solid; do
    "$wendscape" maze grid --cells 8x6 --algorithm "$algorithm" --seed 7 --blocks -o blocks.png \
        >/dev/null 2>&1 || [[ $algorithm == solid ]]
    convert blocks.png -scale 1600% -type TrueColor +level-colors '#3d6b43,#e6dcc0' large.png
    keep "algorithm-$algorithm" '120x90!'
done

# example NAME OPTION...
example() {
    quietly render "$resources/examples/$1.wend" --size 480x300 "${@:2}" -o large.png
    keep "welcome-$1" 240x150
}

example river-valley --eye 490,42,575 --look-at 550,16,522
example moonlit-ruin --view overview
example desert-canyon --view inside
example ice-rings --view overview
example maize-field --view overview
example island --eye 40,48,770 --look-at 190,14,650
example mountain-park --eye 640,95,700 --look-at 470,40,520

quietly new park.wend --preset valley --seed 2 --theme garden
quietly add park.wend grid --cells 11x11 --seed 5 --at 548,530 --rotate 20
quietly render park.wend --size 900x506 --eye 528,26,560 --look-at 548,13,526 --hour 16.5 -o large.png
keep welcome-new 600x338

# A generated photo, beside what is traced from it.
"$here/../../build/release/tests/bench/bench" photos 1003 1 >/dev/null
quietly maze sketch photo.png --theme garden -o traced.wend
quietly render traced.wend --size 700x506 -o traced.png
convert photo.png traced.png -resize '450x506^' -gravity center -extent 450x506 +append large.png
keep welcome-photo 600x338
