#!/usr/bin/env bash
# Makes the picture of the editor in this folder.
set -euo pipefail

[[ ${1:-} == --on-display ]] ||
    exec xvfb-run --auto-servernum --server-args='-screen 0 1500x868x24' "$0" --on-display

here=$(dirname "$(realpath "$0")")
wendscape=$here/../../build/release/wendscape
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -r "$scratch"' EXIT
cd "$scratch"

# Waits until the screen has stopped changing.
photograph() {
    local before='' now=none
    while [[ $now != "$before" ]]; do
        sleep 5
        before=$now
        import -window root screen.png
        now=$(identify -format '%#' screen.png)
    done
}

"$wendscape" new park.wend --preset valley --seed 2 --theme garden >/dev/null
for object in "grid --seed 5 --at 548,530" "circular --seed 3 --at 556,484" \
    "spring --at 700,350 --flow 4" "lake --at 590,522 --radius 13" \
    "road --connect-entrances --preset footpath"; do
    read -ra words <<<"$object"
    "$wendscape" add park.wend "${words[@]}" >/dev/null
done

XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD "$wendscape" park.wend &
xdotool search --sync --onlyvisible --name Wendscape windowfocus
xdotool key 3 mousemove 1499 867
photograph
convert screen.png -crop 1500x820+0+0 -strip -quality 82 "$here/editor.jpg"
