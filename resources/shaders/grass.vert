#version 450
#extension GL_GOOGLE_include_directive : require

// Places one of the slabs of shells that lie over the ground round the eye (after Lengyel, Praun,
// Finkelstein and Hoppe, 2001). Its instance holds its corner, the side of a square, and the height
// of its middle from 0 to 1. Each square has vertices of its own, with its first corner for uv.

#include "frame.glsl"
#include "sky.glsl"
#include "ground_layers.glsl"
#include "lighting.glsl"
#include "shadows.glsl"
#include "terrain.glsl"
#include "vertex.glsl"

layout(location = 0) out vec4 root;  // A point on the ground, and the slab's height.
layout(location = 1) out vec3 sight;
layout(location = 2) out vec4 blade;  // Its colour, and how well it grows.
layout(location = 3) out vec3 sunlight;
layout(location = 4) out vec3 skylight;
layout(location = 5) out vec4 lie;       // The ground's slope, and how far the tips are pushed.
layout(location = 6) out float flowers;  // The share of the strands that may be flowers.

bool may_have_grass(vec2 corner, float side) {
    vec2 middle = corner + 0.5 * side;
    float height = ground_height(middle);
    float clear = 0.0;
    for (int tap = 0; tap < 9; ++tap) {
        vec2 at = corner + 0.5 * side * vec2(tap % 3, tap / 3);
        clear += is_clear_of_paving(vec3(at.x, height, at.y));
    }
    return clear > 0.0 &&
           distance(vec3(middle.x, height, middle.y), frame.focus) < frame.grass_range + side;
}

void main() {
    vec2 at = instance_a.xy + position.xz * instance_a.z;
    root = vec4(at.x, ground_height(at), at.y, instance_a.w);

    vec4 relief = map_at(at, relief_layer);
    vec4 habitat = map_at(at, habitat_layer);
    vec4 broad = textureLod(noise_map, at / broad_noise_size, 0.0) - 0.5;
    vec4 fine = textureLod(noise_map, askew(at) / fine_noise_size, 3.0) - 0.5;
    GroundMix ground = ground_mix(map_at(at, first_weight_layer),
                                  map_at(at, first_weight_layer + 1), broad, fine, 0.0);
    blade = vec4(1e-6);
    flowers = 0.0;
    vec3 plain = vec3(1e-6);
    for (int i = 0; i < ground_layer_count; ++i) {
        GroundLayer layer = frame.ground_layers[i];
        plain += ground.weights[i] * layer.mean_colour;
        flowers += ground.weights[i] * layer.flowers;
        blade += (ground.weights[i] + 1e-3) * layer.blades *
                 vec4(layer.blade_brightness * layer.mean_colour, 1.0);
    }
    blade.rgb *= ground.colour / (plain * blade.a);
    blade.a -= 2.0 * max(fresh_depth_of(habitat) + 0.15, 0.0) + distance_off_map(at) + 0.005;

    vec3 facing = normal_of(relief);
    lie = vec4(-facing.xz / facing.y, tallest_blade * (0.55 * gust_at(at) + 0.8 * fine.xy));
    // The tips are pushed far more than the roots.
    vec3 point = root.xyz + vec3(lie.z, 0.0, lie.w) * square(root.w) +
                 vec3(0.0, tallest_blade * root.w, 0.0);

    // Blades stand up into a low sun, and glow when it is behind them.
    float backlight = square(max(dot(normalize(point - eye_position()), frame.sky.to_light), 0.0));
    float sun = hill_shadow(relief, 0.0) * cloud_shadow(root.xyz);
    sunlight = frame.sky.direct * sun *
               (0.8 * max(dot(facing, frame.sky.to_light), 0.0) + 0.15 +
                0.3 * square(backlight) * through_a_leaf);
    skylight = ambient_light(under_cover(open_ambient(facing, sun), relief.b, sun), facing);

    sight = point - eye_position();
    // A square that is all paved is folded away, so that none of its pixels is shaded.
    gl_Position = may_have_grass(instance_a.xy + uv * instance_a.z, instance_a.z)
                      ? clip_from(point)
                      : vec4(0.0, 0.0, -1.0, 1.0);
}
