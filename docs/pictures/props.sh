#!/usr/bin/env bash
# Makes the sheet of props in this folder, and the editor's thumbnails of them.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
wendscape=$here/../../build/release/wendscape
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

"$wendscape" new lawn.wend --preset flat --seed 1 --size 400 --resolution 65 --forest 0 >/dev/null

# Each prop has the height of its middle, and the distance from which it fills the picture.
props=(arch:1.9:6 gate:1.5:5.6 fountain:1:3.7 torch:1.6:1.3 lantern:2.3:1.9 bench:0.45:2.1
    chest:0.3:1.4 obelisk:2:5.6 column:1.65:4.6 broken-column:0.8:2.4 urn:0.85:2.4 topiary:1.1:3.1
    signpost:1.4:1.9 boulders:0.55:2.9 tree:4.5:13 pavilion:2.8:9 tower:5.5:16 empty:0.5:2)
pictures=()
x=20
for entry in "${props[@]}"; do
    IFS=: read -r name middle away <<<"$entry"
    ((x += 19))
    cp lawn.wend one.wend
    "$wendscape" add one.wend prop --model "$name" --name "This way" --at "$x,200" --rotate 205 >/dev/null
    eye=$(awk -v m="$middle" -v a="$away" 'BEGIN { print m + 0.2 * a "," 200 + a }')
    "$wendscape" render one.wend --size 480x360 --hour 15 --cloud-cover 0 --quality medium \
        --eye "$x,$eye" --look-at "$x,$middle,200" -o "$name.png"
    pictures+=(-label "$name" "$name.png")
done
convert empty.png -fill '#5ac8dc80' -stroke white -strokewidth 6 \
    -draw 'polygon 240,70 330,180 240,290 150,180' empty.png

for entry in "${props[@]}"; do
    name=${entry%%:*}
    convert "$name.png" -resize 120x90 -strip -quality 85 "$here/../../resources/thumbnails/prop-$name.jpg"
done
montage -font DejaVu-Sans -pointsize 13 "${pictures[@]}" -tile 6x -geometry "${TILE:-200x150}+1+1" \
    -quality 80 "$here/props.jpg"
