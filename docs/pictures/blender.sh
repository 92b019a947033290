#!/usr/bin/env bash
# Makes blender.jpg: each example, exported as glTF and rendered by Debian's blender.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
"$here/../../third_party/install.sh" pictures
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

cat >shot.py <<'END'
import sys

import bpy
import numpy
from mathutils import Vector


def place_of(words):
    east, up, south = (float(word) for word in words.split(","))
    return Vector((east, -south, up))


model, picture, eye, target = sys.argv[sys.argv.index("--") + 1 :]
numpy.bool = bool  # Debian 12's importer is older than its NumPy.
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=model)

# By day the lamps do not show, and sampling them in place of the sun only adds noise.
for light in list(bpy.data.lights):
    bpy.data.lights.remove(light)

scene = bpy.context.scene
scene.world = bpy.data.worlds.new("sky")
scene.world.color = (0.45, 0.58, 0.8)
bpy.ops.object.light_add(type="SUN", rotation=(0.75, 0.0, -0.6))
bpy.context.object.data.energy = 4.5
bpy.ops.object.camera_add(location=place_of(eye))
scene.camera = bpy.context.object
scene.camera.rotation_euler = (place_of(target) - place_of(eye)).to_track_quat("-Z", "Y").to_euler()
scene.camera.data.lens = 24
scene.camera.data.clip_end = 5000

scene.render.engine = "CYCLES"
scene.cycles.samples = 24
scene.cycles.use_denoising = False
scene.cycles.transparent_max_bounces = 32
scene.view_settings.view_transform = "Standard"
scene.render.resolution_x, scene.render.resolution_y = 600, 400
scene.render.filepath = picture
bpy.ops.render.render(write_still=True)
END

# shot EXAMPLE EYE TARGET
shot() {
    "$here/../../build/release/wendscape" export "$here/../../resources/examples/$1.wend" \
        --as glb --trees -o "$1.glb" >/dev/null
    blender --background --python shot.py -- "$1.glb" "$scratch/$1.png" "$2" "$3" >/dev/null
}

shot river-valley 490,45,580 545,18,520
shot island 90,40,750 180,12,660
shot mountain-park 600,60,630 470,35,530
montage -font DejaVu-Sans river-valley.png island.png mountain-park.png -tile 3x \
    -geometry 390x260+2+2 -quality 80 "$here/blender.jpg"
