#version 450
#extension GL_GOOGLE_include_directive : require

// Places a part that is made of cards of leaves, such as maize or flowers.

#include "frame.glsl"
#include "sky.glsl"
#include "lighting.glsl"
#include "terrain.glsl"
#include "vertex.glsl"
#include "foliage.glsl"

void main() {
    vec3 point = placed_by_instance(position);
    vec3 facing = turned_by_instance(normal);
    float height = instance_a.w * max(position.y - floor_height, 0.0);
    // Thin leaves sway the most, and ivy hardly at all.
    point.xz += gust_at(point.xz) * 0.3 * square(draw.translucency) * min(height, 1.5);
    float patches = textureLod(noise_map, (point.xz + point.y) / 11.0, 2.0).z - 0.5;
    vec3 tint = draw.tint * linear_from(colour.rgb) * (1.0 + 2.0 * patches * draw.variation.xyz);
    coordinates = vec4(uv, 1.0, 0.0);
    emit(point, point + 0.08 * facing, height, facing, tint, colour.a, facing);
}
