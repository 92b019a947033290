#!/usr/bin/env bash
# Makes headset.jpg, on the simulated headset. With a folder, it leaves there both eyes of each shot.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
[[ ${HEADSET_DISPLAY:-} ]] || HEADSET_SCALE=70 exec "$here/../../tests/support/headset" run "$0" "$@"

wendscape=$here/../../build/release/wendscape
cd "${1:-$XDG_RUNTIME_DIR}"
rm -f walk.csv
cp "$here/../../resources/examples/river-valley.wend" visit.wend
headset app "$wendscape" vr visit.wend --record walk.csv &
trap 'kill $(jobs -p)' EXIT

# frames COUNT: waits until that many more have been shown.
frames() {
    until [[ -s walk.csv ]]; do sleep 0.2; done
    local until=$(($(wc -l <walk.csv) + $1))
    while (($(wc -l <walk.csv) < until)); do sleep 0.1; done
}

tap() {
    headset press "$@"
    frames 3
    headset release "$@"
    frames 3
}

tiles=()
shot() {
    frames 3
    headset shot "$1.png"
    tiles+=(-label "$1" "$1.png[640x720+640+0]")
}

frames 2
tap h
shot "a wall to open"
tap h
tap h
headset press t
shot "a teleport"
headset release t
tap n
shot "the menu"
tap n
tap squeeze
shot "the model"
montage -font DejaVu-Sans -pointsize 14 "${tiles[@]}" -tile x1 -geometry 244x274+2+2 -quality 85 \
    "$here/headset.jpg"
