#!/usr/bin/env bash
# Makes the sheet of themes in this folder, and the editor's thumbnails of themes and wall styles.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
wendscape=$here/../../build/release/wendscape
thumbnails=$here/../../resources/thumbnails
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

quietly() {
    "$wendscape" "$@" >/dev/null
}

# thumbnail NAME OPTION...: one picture of park.wend.
thumbnail() {
    quietly render park.wend --size 360x270 --quality medium "${@:2}" -o large.png
    convert large.png -resize 120x90 -strip -quality 85 "$thumbnails/$1.jpg"
}

quietly new park.wend --preset valley --seed 2
quietly add park.wend spring --at 700,350 --flow 14
quietly add park.wend grid --name Maze --cells 9x9 --seed 5 --at 548,530 --rotate 20

from_the_air=()
at_eye_level=()
for theme in plain garden autumn winter desert ruin harvest; do
    quietly set park.wend landscape --theme "$theme"
    thumbnail "theme-$theme" --eye 532,17,545 --look-at 548,12,530
    [[ $theme != plain ]] || continue
    quietly render park.wend --size 960x600 --eye 512,27,556 --look-at 548,15,524 -o "air-$theme.png"
    quietly render park.wend --size 960x600 --view inside -o "eye-$theme.png"
    from_the_air+=(-label "$theme" "air-$theme.png")
    at_eye_level+=(-label "" "eye-$theme.png")
done
montage -font DejaVu-Sans -pointsize 14 "${at_eye_level[@]:0:9}" "${from_the_air[@]:0:9}" \
    "${at_eye_level[@]:9}" "${from_the_air[@]:9}" -tile 3x -geometry 400x250+2+1 -quality 80 \
    "$here/themes.jpg"

for style in hedge stone earthwork brick rock maize timber ice; do
    quietly maze grid --cells 3x3 --seed 1 --style "$style" -o park.wend
    thumbnail "style-$style" --eye 133.5,3.6,137.5 --look-at 129.5,1,130
done
