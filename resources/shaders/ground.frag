#version 450
#extension GL_GOOGLE_include_directive : require

// Blends the ground's layers by the weight maps.

#include "frame.glsl"

#include "sky.glsl"

#include "ground_layers.glsl"
#include "material.glsl"
#include "shading.glsl"
#include "terrain.glsl"

layout(set = 0, binding = 9) uniform sampler2DArray ground_colours;
layout(set = 0, binding = 10) uniform sampler2DArray ground_details;

layout(location = 0) in vec3 sight;

struct Surface {
    vec3 albedo;
    vec3 gradient;  // It is that of its height.
    float occlusion;
};

// This says where a pixel falls on the maps of the layers, in metres.
struct Lookup {
    vec3 point;
    vec3 cliff_point;
    vec3 across;  // These two are the steps to the neighbouring pixels.
    vec3 down;
    vec3 triplanar_shares;  // They belong to the views from above, the east and the south.
};

// A layer that forms cliffs is mapped triplanar, so that no slope stretches it, and at two sizes.
Surface sample_layer(int layer, Lookup lookup) {
    float size = frame.ground_layers[layer].size;
    float cliff_size = frame.ground_layers[layer].cliff_size;
    bool is_triplanar = cliff_size > 0.0;
    int taps = !is_triplanar ? 1 : quality == low ? 3 : 6;
    Surface surface = Surface(vec3(0.0), vec3(0.0), 0.0);
    vec3 fine_albedo = vec3(0.0);
    for (int tap = 0; tap < taps; ++tap) {
        int view = tap < 3 ? tap : tap - 3;
        bool is_cliff = is_triplanar && tap < 3;
        mat2x3 axes = mat2x3(view == 1 ? vec3(0, 0, 1) : vec3(1, 0, 0),
                             view == 0 ? vec3(0, 0, 1) : vec3(0, 1, 0));
        mat2x3 to_uv = axes * (1.0 / (is_cliff ? cliff_size : size));
        vec3 uv = vec3((is_cliff ? lookup.cliff_point : lookup.point) * to_uv, layer);
        vec4 colour = textureGrad(ground_colours, uv, lookup.across * to_uv, lookup.down * to_uv);
        vec4 detail = textureGrad(ground_details, uv, lookup.across * to_uv, lookup.down * to_uv);
        float share = is_triplanar
                          ? dot(lookup.triplanar_shares, vec3(equal(ivec3(view), ivec3(0, 1, 2))))
                          : 1.0;
        // Mipmaps flatten steep normals, and a cliff is mostly seen from afar.
        float relief = is_cliff ? 1.35 : is_triplanar ? 0.8 : 1.0;
        surface.gradient += share * relief * (axes * slope_of(detail));
        if (tap < 3) {
            surface.albedo += share * decode_colour(colour);
            surface.occlusion += share * occlusion_of(detail);
        } else {
            fine_albedo += share * decode_colour(colour);
        }
    }
    if (quality != low && is_triplanar) {
        surface.albedo *= fine_albedo / frame.ground_layers[layer].mean_colour;
    }
    return surface;
}

// Each layer is its mean colour, plus the detail of its maps where that is large enough to see. So
// a pixel reads only the few layers that show in it.
Surface blend_layers(GroundMix ground, Lookup lookup) {
    const float faintest = 0.03;
    float pixel_size = min(length(lookup.across), length(lookup.down));
    Surface surface = Surface(vec3(0.0), vec3(0.0), 1.0);
    vec4 detail_weights[2];
    vec2 macro_shares = vec2(0.0);
    int unread = 0;
    for (int i = 0; i < ground_layer_count; ++i) {
        float weight = ground.weights[i];
        float resolved = clamp(1.5 - pixel_size * frame.ground_layers[i].detail_falloff, 0.0, 1.0);
        float detail_weight = max(weight - faintest, 0.0) * (1.0 / (1.0 - faintest)) * resolved;
        surface.albedo += (weight - detail_weight) * frame.ground_layers[i].mean_colour;
        macro_shares +=
            weight * vec2(frame.ground_layers[i].macro_colour, frame.ground_layers[i].macro_relief);
        detail_weights[i / 4][i % 4] = detail_weight;
        unread |= detail_weight > 0.0 ? 1 << i : 0;
    }
    // Mesa 22.3's lavapipe draws bright seams if this loop tests at its end.
    for (; unread != 0; unread &= unread - 1) {
        int i = findLSB(unread);
        float weight = dot(i < 4 ? detail_weights[0] : detail_weights[1],
                           vec4(equal(ivec4(i & 3), ivec4(0, 1, 2, 3))));
        Surface layer = sample_layer(i, lookup);
        surface.albedo += weight * layer.albedo;
        surface.gradient += weight * layer.gradient;
        surface.occlusion += weight * (layer.occlusion - 1.0);
    }

    // The macro material would look blurred underfoot, and would be seen to repeat from afar.
    float range = length(sight);
    vec3 uv = vec3(askew(lookup.point.xz) / frame.macro_size, macro_layer);
    vec3 macro = decode_colour(texture(ground_colours, uv)) / frame.macro_mean_colour;
    macro_shares.x *= smoothstep(-25.0, 30.0, range) * (1.0 - smoothstep(250.0, 800.0, range));
    surface.albedo *= ground.variation * mix(vec3(1.0), macro, macro_shares.x);
    surface.gradient.xz += macro_shares.y * slope_of(texture(ground_details, uv));
    return surface;
}

vec4 maps_at(vec2 at, float layer) {
    vec4 inner = texture(maps, vec3(map_uv(at), layer));
    return variant == outlying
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

void main() {
    vec3 point = eye_position() + sight;
    vec2 at = point.xz;
    float range = length(sight);
    vec4 relief = maps_at(at, relief_layer);
    vec4 habitat = maps_at(at, habitat_layer);
    vec3 slope_normal = normal_of(relief);

    // From so far that a noise would be seen to repeat, it gives way to the next larger one.
    vec4 vast = texture(noise_map, askew(at) / vast_noise_size) - 0.5;
    vec4 broad = texture(noise_map, at / broad_noise_size) - 0.5;
    vec4 fine = texture(noise_map, askew(at) / fine_noise_size) - 0.5;
    fine = mix(fine, 0.35 * broad.zxyw, smoothstep(150.0, 700.0, range));
    broad = mix(broad + 0.4 * vast, 0.6 * vast, smoothstep(1200.0, 4000.0, range));
    fine *= 1.0 - smoothstep(1200.0, 4000.0, range);

    // No map repeats in step with itself, because noise of another size displaces it.
    vec3 shares = pow(abs(slope_normal.yxz), vec3(4.0)) * vec3(0.5, 1.0, 1.0) + 1e-6;
    Lookup lookup = Lookup(point + 1.1 * vec3(fine.w, 0.0, broad.w),
                           point + 9.0 * broad.wxy * vec3(1.0, 0.3, 1.0), dFdx(sight), dFdy(sight),
                           shares / (shares.x + shares.y + shares.z));
    Surface surface = blend_layers(ground_mix(maps_at(at, first_weight_layer),
                                              maps_at(at, first_weight_layer + 1), broad, fine),
                                   lookup);
    surface.albedo *= wet_darkening(point.y - frame.sea_level, fresh_depth_of(habitat), fine);

    // Where trees are no longer drawn, the ground stands for their crowns.
    float canopy =
        habitat.r * max(smoothstep(0.25, 0.9, range / frame.forest_range),
                        variant == outlying ? smoothstep(100.0, 500.0, distance_off_map(at)) : 0.0);
    vec3 crowns = vec3(0.03, 0.056, 0.022) * (1.0 + 1.2 * broad.z + 1.5 * fine.x);
    surface.albedo = mix(surface.albedo, crowns, canopy);
    surface.gradient = mix(surface.gradient, 2.5 * fine.xwy, canopy);

    vec3 normal = normalize(slope_normal - surface.gradient +
                            slope_normal * dot(slope_normal, surface.gradient));
    float sun = max(dot(normal, frame.to_sun), 0.0) *
                smoothstep(-0.05, 0.1, dot(slope_normal, frame.to_sun)) * hill_shadow(relief, 0.0) *
                cloud_shadow(point) * cascade_shadow(point, slope_normal, true);
    float occlusion =
        surface.occlusion * (1.0 - 1.2 * relief.b) * (1.0 - 0.1 * (habitat.r - canopy));
    vec3 light = frame.sunlight * sun + skylight(normal) * occlusion;
    vec3 over_water = frame.sunlight * frame.to_sun.y * 0.8 + skylight(vec3(0, 1, 0));
    vec3 colour =
        seen_through_water(surface.albedo * light, over_water, water_over(habitat, point.y, 0.0),
                           sight, point.y < frame.sea_level);
    pixel = vec4(apply_fog(colour, sight), 1.0);
    if (variant == bored && is_in_tunnel(point)) {
        discard;
    }
}
