#!/usr/bin/env bash
# Makes godot.jpg: two views of the park example, by Wendscape and by Godot's Forward+ renderer.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
wendscape=$here/../../build/release/wendscape
godot=$here/../../tests/support/godot
park=$here/../../resources/examples/mountain-park.wend
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

"$wendscape" export "$park" --as godot --playable -o park >/dev/null
cat >park/shot.gd <<'END'
extends SceneTree

func _initialize() -> void:
	var camera := Camera3D.new()
	camera.far = 20000.0
	camera.fov = 45.0
	root.add_child(load("res://landscape.tscn").instantiate())
	root.add_child(camera)
	await process_frame
	for words in OS.get_cmdline_user_args():
		var view := words.split_floats(",")
		camera.look_at_from_position(Vector3(view[0], view[1], view[2]), Vector3(view[3], view[4], view[5]))
		await process_frame
		await process_frame
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png("res://%s.png" % words)
	quit()
END
# These two take many minutes in software.
printf '[rendering]\ntextures/default_filters/anisotropic_filtering_level=0\nanti_aliasing/quality/msaa_3d=0\n' >park/override.cfg

views=("165,15.2,532,185,13.5,518" "540,26,585,490,12,545")
"$godot" --headless --path park --import >/dev/null
xvfb-run --auto-servernum "$godot" --path park --xr-mode off --audio-driver Dummy --resolution 720x450 \
    --script shot.gd -- "${views[@]}" >/dev/null
pictures=()
for view in "${views[@]}"; do
    "$wendscape" render "$park" --size 720x450 --eye "${view%,*,*,*}" --look-at "${view#*,*,*,}" -o "$view.png" >/dev/null
    pictures+=("$view.png" "park/$view.png")
done
montage -font DejaVu-Sans "${pictures[@]}" -tile 2x -geometry 480x300+2+2 -quality 80 "$here/godot.jpg"
