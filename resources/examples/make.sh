#!/usr/bin/env bash
# Makes the example projects in this folder, and the README's gallery of them.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
wendscape=$here/../../build/release/wendscape
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

# begin NAME OPTION...: the project that the next commands add to.
begin() {
    project=$1.wend
    "$wendscape" new "$project" "${@:2}" >/dev/null
}

add() {
    "$wendscape" add "$project" "$@" >/dev/null
}

finish() {
    "$wendscape" check "$project"
    # A sketch holds its own picture, and there is no file for Reload to ask for.
    sed 's/"source": ".*"/"source": ""/' "$project" >"$here/$project"
}

begin river-valley --preset valley --seed 2 --theme garden
add spring --name River --at 700,350 --flow 14
add grid --name "Hedge maze" --cells 14x12 --corridor 2.4 --wall 0.7 --wall-height 2.1 --seed 5 \
    --at 556,532 --rotate 20
add stroke --brush clear --radius 40 --strength 1 --at 530,500 --to 500,560
add road --name Footpath --preset footpath --from 552.2,510.8 --to 440,540
add marker --name Bridge --at 496,516.3 --yaw 75
add marker --name Shore --at 492,540 --yaw 35
add weather --hour 15.2 --cloud-cover 0.35
finish

begin island --preset island --seed 5 --forest 0.36
add circular --name "Stone circle" --radius 20 --style stone --corridor 2.4 --wall-height 1.45 \
    --entrances 2 --seed 3 --at 160,690
add spring --name Brook --at 400,520 --flow 3
add waves --name Swell --at 5,620 --height 0.9 --speed 4.5 --roughness 0.6
add stroke --brush clear --radius 55 --strength 1 --at 150,730 --to 135,600
add road --name Footpath --preset footpath --from 167.5,671.7 --to 215,455
add marker --name Bridge --at 216,480 --yaw 250
add marker --name Shore --at 127,668 --yaw 285
add weather --hour 17 --cloud-cover 0.3 --haze 0.2 --wind 6
finish

begin mountain-park --preset valley --seed 6 --theme autumn
add mountain --name Crag --at 330,520 --radius 130 --height 85 --roughness 0.6
add spring --name River --at 560,380 --flow 12
add grid --name "Walled maze" --cells 12x12 --style stone --wall-height 1.9 --seed 11 --at 190,510 --rotate 90
add circular --name "Turf rings" --radius 18 --style earthwork --wall 1 --wall-height 1.2 \
    --corridor 2.6 --entrances 1 --seed 4 --at 655,570
"$wendscape" maze freestyle --area 34x28 --seed 8 -o drawing.png >/dev/null
add sketch drawing.png --name "Sketched maze" --wall-height 2 --at 490,545 \
    --start 0.3,0.25 --goal 0.7,0.75
add road --connect-entrances --tunnel-cost 0.3 --tunnel-depth-cost 0 --width 6
add marker --name Bridge --at 558,562.3 --yaw 250
add marker --name Shore --at 552,585 --yaw 5
add marker --name Tunnel --at 416,541.5 --yaw 274
add weather --hour 10 --cloud-cover 0.3 --cloud-height 420
finish

begin moonlit-ruin --preset hills --seed 3 --size 600 --theme autumn
add circular --name Labyrinth --radius 21 --corridor 2.6 --wall 0.6 --style stone --wall-height 3 \
    --ruin 0.55 --entrances 1 --pattern branching --seed 6 --at 300,300
add restyling --maze Labyrinth --at 300,300 --radius 8.5 --wall-height 1.1
add stroke --brush plant --radius 80 --strength 1 --at 280,300 --to 320,300
for rule in Gates Benches Lanterns Urns; do
    "$wendscape" remove "$project" "$rule" >/dev/null
done
add prop --name Arch --model arch --maze Labyrinth --on entrances
add prop --name Torches --model torch --maze Labyrinth --on route --every 6
add prop --name Chests --model chest --maze Labyrinth --on dead-ends --share 0.5 --tag loot=gold
add prop --name Columns --model broken-column --maze Labyrinth --on corners --share 0.3
add prop --name Lookout --model tower --height 13 --at 282,283 --rotate 135
add prop --name Lantern --model lantern --at 285.5,282.5
add weather --hour 23.5 --cloud-cover 0.2 --haze 0.25 --exposure 0.7
finish

begin desert-canyon --preset canyon --seed 1 --theme desert
add freestyle --name "Slot canyon" --area 50x40 --corridor 2.6 --wall 1.2 --seed 2
add weather --hour 16.5
finish

begin ice-rings --preset hills --seed 8 --size 600 --theme winter
add circular --name "Ice rings" --radius 17 --seed 6
finish

begin maize-field --preset hills --seed 2 --size 600 --height 30 --theme harvest
add grid --name "Maize maze" --cells 16x12 --wall 1 --algorithm backtracker --seed 9
finish

# shot NAME OPTION...: the next picture of the gallery.
shots=()
shot() {
    shots+=("shot-${#shots[@]}.png")
    "$wendscape" render "$1.wend" --size 800x450 --quality high "${@:2}" -o "${shots[-1]}"
}

shot river-valley --eye 490,42,575 --look-at 550,16,522
shot moonlit-ruin --view entrance
shot mountain-park --eye 640,95,700 --look-at 470,40,520
shot island --eye 40,48,770 --look-at 190,14,650
shot moonlit-ruin --view overview
shot desert-canyon --view inside
shot ice-rings --view overview
shot maize-field --view entrance
shot mountain-park --marker Tunnel
montage -font DejaVu-Sans "${shots[@]}" -tile 3x -geometry 400x225+2+2 -quality 82 \
    "$here/../../docs/pictures/gallery.jpg"
