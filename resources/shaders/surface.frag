#version 450
#extension GL_GOOGLE_include_directive : require

// Walls, paving and whatever else is built. A material varies a surface about its vertex colour.

#include "frame.glsl"
#include "sky.glsl"
#include "shading.glsl"
#include "surfaces.glsl"
#include "terrain.glsl"

layout(location = 0) in vec3 sight;
layout(location = 1) in vec4 coordinates;
layout(location = 2) centroid in vec3 facing;
layout(location = 3) centroid in vec4 albedo;
layout(location = 4) centroid in float above_floor;

// The variants, in the order of `Material` in include/wend/scene/scene.h.
const int gravel = 0;
const int hedge = 1;
const int stone = 2;
const int earthwork = 3;
const int asphalt = 4;
const int concrete = 5;
const int paint = 6;
const int lamp = 7;
const int shade = 8;
const int guide = 10;

const bool is_paving = variant == gravel || variant == asphalt;
const bool is_green = variant == hedge || variant == earthwork;

// Leans `normal` against a slope that is given along the axes of `at` (Mikkelsen, 2020).
vec3 bumped(vec3 normal, vec2 at, vec2 slope) {
    vec3 across = cross(dFdy(sight), normal);
    vec3 down = cross(normal, dFdx(sight));
    vec3 gradient = across * dot(slope, dFdx(at)) + down * dot(slope, dFdy(at));
    float area = dot(dFdx(sight), across);
    return normalize(normal * (abs(area) + 1e-20) - gradient * sign(area));
}

// How much of a pixel lies within `half_width` of zero.
float stripe(float at, float half_width) {
    float blur = fwidth(at) + 1e-4;
    return clamp((half_width - abs(at)) / blur + 0.5, 0.0, min(2.0 * half_width / blur, 1.0));
}

// src/scene/roads/road_meshes.cpp says where they are.
float road_lines(vec2 uv) {
    float dashes = stripe(mod(uv.x, 7.0) - 3.5, 1.4);
    return stripe(abs(uv.y) - 10.0, 0.055) + stripe(uv.y, 0.06) * dashes;
}

// Underground, in pools under lamps 9 m apart.
vec3 lamplight(vec3 normal) {
    float pool = 0.5 + 0.5 * cos(coordinates.x * (2.0 * pi / 9.0));
    return vec3(1.0, 0.66, 0.32) * (0.14 + 0.5 * pool * pool) * (1.0 + 0.6 * normal.y) *
           smoothstep(0.0, 3.0, -above_floor) * (1.0 - albedo.a) * (1.0 - albedo.a);
}

void main() {
    if (variant == guide || variant == lamp) {
        pixel = vec4(variant == lamp ? tone_mapped(9.0 * albedo.rgb) : albedo.rgb, 1.0);
        return;
    }
    if (variant == shade) {
        // It is not drawn from afar.
        float fading = 1.0 - smoothstep(120.0, 200.0, length(sight));
        pixel = vec4(albedo.rgb, 1.0) * fading * (1.0 - albedo.a);
        return;
    }

    vec3 point = eye_position() + sight;
    vec3 smooth_normal = normalize(facing);
    vec3 normal = smooth_normal;
    vec3 colour = albedo.rgb;
    const float sizes[] = {1.25, 0.9, 2.6, 1.7, 1.6, 2.4};  // Metres that a texture covers.
    vec2 at = is_paving ? coordinates.zw : coordinates.xy;
    vec4 texel = texture(surfaces, vec3(at / sizes[min(variant, concrete)], draw.surface));
    vec4 patches = (texture(surfaces, vec3(askew * at / 13.0, patches_layer)) - 0.5) *
                   (1.0 - smoothstep(100.0, 400.0, length(sight)));
    vec3 hues = is_green ? plant_hues : stone_hues;
    colour *= tint_of(texel, hues) * (1.0 + (is_green ? 0.9 : 0.45) * patches.z) *
              (1.0 + 1.2 * patches.x * hues);
    normal = bumped(normal, at, 0.7 * slope_of(texel));
    if (variant == gravel) {
        // Its colour is the one that plans use, and real stones are darker.
        colour *= vec3(0.56, 0.53, 0.5);
    } else if (variant == stone) {
        // Moss creeps up from the ground, in the joints first.
        float damp =
            1.0 - smoothstep(0.0, 0.9, above_floor + 2.5 * patches.y + 0.9 * (texel.r - 0.4));
        colour = mix(colour, vec3(0.07, 0.095, 0.035) * 2.0 * texel.r, 0.6 * damp);
    } else if (variant == asphalt) {
        colour = mix(colour, vec3(0.6) * (0.6 + 0.8 * texel.r), 0.85 * road_lines(coordinates.xy));
    }

    vec4 lie = map_at(point.xz, lie_layer);
    // However its details lean, a surface that faces away from the sun is in its own shadow.
    float sun = max(dot(normal, frame.to_sun), 0.0) *
                smoothstep(0.0, 0.1, dot(smooth_normal, frame.to_sun)) *
                smoothstep(0.05, 0.35, albedo.a) * sun_past_hills(lie, above_floor) *
                sun_past_clouds(point) * sun_past_things(point, smooth_normal, true);
    // Near by, a hedge's body lies in the shade of its fringe.
    vec3 light =
        (frame.sunlight * sun + skylight(normal) * albedo.a) *
        (variant == hedge ? mix(0.6, 0.8, smoothstep(0.3, 1.5, length(sight) / frame.card_range))
                          : 1.0);
    if (is_paving || variant == concrete) {
        light += lamplight(normal);
    }
    colour *= light;
    if (variant == stone) {
        float depth = water_over(map_at(point.xz, growth_layer), point.y, max(above_floor, 0.0));
        colour = seen_through_water(colour, light, depth, sight, point.y < frame.sea_level);
    }
    pixel = vec4(apply_fog(colour, sight), 1.0);
}
