#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "sky.glsl"
#include "terrain.glsl"
#include "vertex.glsl"
#include "patch.glsl"

layout(location = 0) out vec3 sight;
layout(location = 1) out vec4 vast;
layout(location = 2) out float unclouded;
layout(location = 3) centroid out vec4 fog;

void main() {
    vec3 point = patch_point();
    sight = point - eye_position();
    vast = textureLod(noise_map, askew(point.xz) / vast_noise_size,
                      max(log2(length(sight) / 200.0), 1.0)) -
           0.5;
    unclouded = cloud_shadow(point);
    fog = fog_along(sight);
    gl_Position = clip_from(point);
}
