#version 450
#extension GL_GOOGLE_include_directive : require

// One of the shells that lie over the ground round the eye (after Lengyel, Praun, Finkelstein and
// Hoppe, 2001). Its record holds its corner, the side of a square, and its height from 0 to 1.

#include "frame.glsl"
#include "sky.glsl"
#include "surfaces.glsl"
#include "grass.glsl"
#include "terrain.glsl"
#include "vertex.glsl"

layout(location = 0) out vec4 root;  // On the ground, and the shell's height.
layout(location = 1) out vec3 sight;
layout(location = 2) out vec4 sward;  // Its colour, and how well it grows.
layout(location = 3) out vec3 sunlight;
layout(location = 4) out vec3 ambient;

const float tallest = 0.26;

void main() {
    vec2 at = instance_a.xy + position.xz * instance_a.z;
    root = vec4(at.x, ground_height(at), at.y, instance_a.w);

    vec4 lie = map_at(at, lie_layer);
    vec4 growth = map_at(at, growth_layer);
    vec4 broad = textureLod(surfaces, vec3(at / broad_patches, patches_layer), 0.0) - 0.5;
    vec4 fine = textureLod(surfaces, vec3(askew * at / fine_patches, patches_layer), 3.0) - 0.5;
    vec4 cover = frayed(map_at(at, cover_layer), broad, fine);
    float bare = cover.r + cover.g + cover.b + 0.45 * cover.a + 0.4 * growth.r + 8.0 * growth.b +
                 distance_off_map(at);
    sward =
        vec4(mix(grass_colour(growth, broad, fine), vec3(0.19, 0.16, 0.06), cover.a), 1.0 - bare);

    vec3 facing = normal_of(lie);
    sunlight = frame.sunlight * (0.85 * max(dot(facing, frame.to_sun), 0.0) + 0.12) *
               sun_past_hills(lie, 0.0) * sun_past_clouds(root.xyz);
    ambient = skylight(facing) * (1.0 - 1.2 * lie.b) * (1.0 - 0.1 * growth.r);

    // The tips are pushed far more than the roots.
    vec2 push = (0.55 * gust_at(at) + 0.8 * fine.xy) * root.w * root.w;
    vec3 point = root.xyz + tallest * vec3(push.x, root.w, push.y);
    sight = point - eye_position();
    gl_Position = clip_from(point);
}
