#version 450
#extension GL_GOOGLE_include_directive : require

// Blends the ground's layers by the weight maps.

#include "frame.glsl"

#include "sky.glsl"

#include "ground_layers.glsl"
#include "lighting.glsl"
#include "material.glsl"
#include "shading.glsl"
#include "terrain.glsl"

#include "ground_cover.glsl"

layout(location = 0) in vec3 sight;
layout(location = 1) in vec4 vast;  // The broadest noise, from -0.5 to 0.5.
layout(location = 2) in float unclouded;
layout(location = 3) centroid in vec4 fog;

vec4 maps_at(vec2 at, float layer) {
    vec4 inner = texture(maps, vec3(map_uv(at), layer));
    return (variant & outlying) != 0
               ? mix(inner, texture(outer_maps, vec3(outer_uv(at), layer)), surroundings_share(at))
               : inner;
}

// An instance holds one end of a bore's floor and its half width, and the other end and its height.
bool is_in_tunnel(vec3 point) {
    bool is_inside = false;
    for (int i = frame.bores.x; i < frame.bores.y; ++i) {
        vec3 offset = point - instances[i].a.xyz;
        vec3 run = instances[i].b.xyz - instances[i].a.xyz;
        float along = dot(offset.xz, run.xz) / length(run.xz);
        offset -= run * (along / length(run.xz));
        vec2 section = vec2(length(offset.xz) / instances[i].a.w,
                            max(2.0 * offset.y / instances[i].b.w - 1.0, 0.0));
        is_inside = is_inside || (along > -0.6 && along < length(run.xz) + 0.6 && offset.y > 0.0 &&
                                  dot(section, section) < 1.0);
    }
    return is_inside;
}

// Returns the ground as a surface, and in `occlusion` how much of the sky its own hollows see.
Surface ground_at(vec3 point, vec3 slope_normal, vec4 habitat, float canopy, out float occlusion) {
    vec2 at = point.xz;
    float range = length(sight);
    // From so far that a noise would be seen to repeat, it gives way to the next larger one.
    vec4 broad = texture(noise_map, at / broad_noise_size) - 0.5;
    vec4 fine = texture(noise_map, askew(at) / fine_noise_size) - 0.5;
    fine = mix(fine, 0.35 * broad.zxyw, smoothstep(150.0, 700.0, range));
    broad = mix(broad + 0.4 * vast, 0.6 * vast, smoothstep(1200.0, 4000.0, range));
    fine *= fade_out(1200.0, 4000.0, range);

    float nearness = fade_out(0.35, 1.0, range / frame.detail_range);
    float steepness = (variant & craggy) != 0 ? fade_out(0.76, 0.9, slope_normal.y) : 0.0;
    Detail cliff = (variant & craggy) != 0 ? cliff_at(point, slope_normal, nearness) : no_detail;
    // What lies over the rock settles on its ledges first, and in its cracks.
    float ledge =
        steepness * (0.3 * clamp(-cliff.gradient.y, -1.0, 1.0) + 0.4 * (0.9 - cliff.occlusion));
    GroundMix ground = ground_mix(maps_at(at, first_weight_layer),
                                  maps_at(at, first_weight_layer + 1), broad, fine, ledge);

    // No map repeats in step with itself, because noise of another size displaces it.
    vec2 displaced = at + 1.1 * vec2(fine.w, broad.w);
    Detail detail = combined(weighted(cliff, steepness * ground.weights[rock_layer]),
                             macro_at(displaced, ground.macro_shares, range));
    if ((variant & distant) == 0) {
        ground.weights[rock_layer] *= 1.0 - steepness;
        detail = combined(detail, weighted(top_layers(ground.weights, displaced,
                                                      mat2(dFdx(sight.xz), dFdy(sight.xz))),
                                           nearness));
    }
    // Snow lies in long drifts.
    detail.gradient.xz += ground.weights[snow_layer] * (1.0 * broad.yz + 0.9 * fine.xz);

    float dryness = (variant & wet) == 0
                        ? 1.0
                        : wet_darkening(point.y - frame.sea_level, fresh_depth_of(habitat), fine);
    vec3 crowns = frame.canopy * (1.0 + 1.2 * broad.z + 1.5 * fine.x);
    vec3 gradient = mix(detail.gradient, 2.5 * fine.xwy, canopy);
    occlusion = detail.occlusion;
    // Wet ground is glossy, and blades of grass hide one another's gloss.
    return Surface(mix(ground.colour * detail.colour * dryness, crowns, canopy),
                   normalize(slope_normal - gradient + slope_normal * dot(slope_normal, gradient)),
                   ground.roughness * dryness, 0.0,
                   occlusion * max(1.0 - 1.6 * ground.blades - canopy, 0.1));
}

void main() {
    vec3 point = eye_position() + sight;
    vec4 relief = maps_at(point.xz, relief_layer);
    vec4 habitat = (variant & wet) != 0 ? maps_at(point.xz, habitat_layer) : vec4(0.0);
    vec3 slope_normal = normal_of(relief);
    // Where trees are no longer drawn, the ground stands for their crowns.
    float canopy =
        habitat.r *
        max(smoothstep(0.25, 0.9, length(sight) / frame.forest_range),
            (variant & outlying) != 0 ? smoothstep(100.0, 500.0, distance_off_map(point.xz)) : 0.0);
    float occlusion;
    Surface surface = ground_at(point, slope_normal, habitat, canopy, occlusion);
    float depth = water_over(habitat, point.y, 0.0);
    surface.gloss *= quality == low ? 0.0 : fade_out(0.0, 0.03, depth);

    float sun = hill_shadow(relief, 0.0) *
                (quality == low || (variant & distant) == 0 ? unclouded : cloud_shadow(point));
    Ambient ambient = open_ambient(slope_normal, sun);
    if ((variant & distant) == 0) {
        ambient = among_walls_on_ground(
            ambient, point.xz, sun, 1.0 - smoothstep(0.7, 1.0, length(sight) / frame.detail_range));
    }
    ambient = under_cover(ambient, relief.b * (1.0 - 0.7 * canopy), sun);
    ambient.sky *= occlusion;
    sun *= smoothstep(-0.05, 0.04, dot(slope_normal, frame.sky.to_light)) *
           cascade_shadow(point, slope_normal, (variant & distant) == 0);
    vec3 colour = shade(surface, sight, slope_normal, sun, ambient);
    if ((variant & wet) != 0 && !mirrored) {
        colour = seen_through_water(colour, depth, sight, point.y < frame.sea_level);
    }
    pixel = vec4(apply_fog(colour, fog), 1.0);
    if ((variant & bored) != 0 && is_in_tunnel(point)) {
        discard;
    }
}
