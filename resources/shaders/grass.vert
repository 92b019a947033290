#version 450
#extension GL_GOOGLE_include_directive : require

// Places one of the shells that lie over the ground round the eye (after Lengyel, Praun,
// Finkelstein and Hoppe, 2001). Its instance holds its corner, the side of a square, and its height
// from 0 to 1.

#include "frame.glsl"
#include "sky.glsl"
#include "material.glsl"
#include "ground_layers.glsl"
#include "terrain.glsl"
#include "vertex.glsl"

layout(location = 0) out vec4 root;  // A point on the ground, and the shell's height.
layout(location = 1) out vec3 sight;
layout(location = 2) out vec4 blade;  // Its colour, and how well it grows.
layout(location = 3) out vec3 sunlight;
layout(location = 4) out vec3 ambient;

const float tallest = 0.26;

void main() {
    vec2 at = instance_a.xy + position.xz * instance_a.z;
    root = vec4(at.x, ground_height(at), at.y, instance_a.w);

    vec4 relief = map_at(at, relief_layer);
    vec4 habitat = map_at(at, habitat_layer);
    vec4 broad = textureLod(noise_map, at / broad_noise_size, 0.0) - 0.5;
    vec4 fine = textureLod(noise_map, askew(at) / fine_noise_size, 3.0) - 0.5;
    GroundMix ground =
        ground_mix(map_at(at, first_weight_layer), map_at(at, first_weight_layer + 1), broad, fine);
    blade = vec4(1e-6);
    for (int i = 0; i < ground_layer_count; ++i) {
        GroundLayer layer = frame.ground_layers[i];
        blade += (ground.weights[i] + 1e-3) * layer.blades *
                 vec4(layer.blade_brightness * layer.mean_colour, 1.0);
    }
    blade.rgb *= ground.variation / blade.a;
    blade.a -= 2.0 * sqrt(fresh_depth_of(habitat)) + distance_off_map(at) + 0.005;

    vec3 facing = normal_of(relief);
    sunlight = frame.sunlight * (0.85 * max(dot(facing, frame.to_sun), 0.0) + 0.12) *
               hill_shadow(relief, 0.0) * cloud_shadow(root.xyz);
    ambient = skylight(facing) * (1.0 - 1.2 * relief.b) * (1.0 - 0.1 * habitat.r);

    // The tips are pushed far more than the roots.
    vec2 push = (0.55 * gust_at(at) + 0.8 * fine.xy) * root.w * root.w;
    vec3 point = root.xyz + tallest * vec3(push.x, root.w, push.y);
    sight = point - eye_position();
    gl_Position = clip_from(point);
}
