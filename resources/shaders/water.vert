#version 450
#extension GL_GOOGLE_include_directive : require

// Places the sea, which is the ground's own patches lifted to its level, or a mesh of rivers and
// lakes.

#include "frame.glsl"
#include "swells.glsl"
#include "terrain.glsl"
#include "vertex.glsl"
#include "patch.glsl"

layout(location = 0) out vec3 sight;
layout(location = 1) out vec4 state;  // The current, the depth, and the level at rest.

void main() {
    bool is_sea = variant == outlying;
    vec3 bed = is_sea ? patch_point() : vec3(position.x, floor_height, position.z);
    float level = is_sea ? frame.sea_level : position.y;
    // Only the finest level rises and falls, so that it meets the next with no crack.
    float shortest = 3.0 * frame.spacing;
    float rise =
        swell_at(bed.xz, level, shortest).z * shoaling(level - bed.y) *
        fade_out(0.55, 0.79,
                 range_to(bed.xz) / (patches_in_range * frame.patch_squares * frame.spacing));
    vec3 point = vec3(bed.x, level + (variant == frozen ? 0.0 : rise), bed.z);
    sight = point - eye_position();
    state = vec4(is_sea ? vec2(0.0) : uv, point.y - bed.y, level);
    gl_Position = clip_from(point);
}
