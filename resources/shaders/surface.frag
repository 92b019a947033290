#version 450
#extension GL_GOOGLE_include_directive : require

// Shades a part in any material but water. The variant says which features the material has.

#include "frame.glsl"

#include "sky.glsl"

#include "lighting.glsl"
#include "material.glsl"
#include "shading.glsl"
#include "terrain.glsl"
#include "tone_curve.h"

layout(location = 0) in vec4 coordinates;
layout(location = 1) in vec3 sight;
layout(location = 2) centroid in vec3 facing;
layout(location = 3) centroid in vec4 tint;  // Alpha is how much daylight reaches it.
layout(location = 4) centroid in float above_floor;

bool has(int feature) {
    return (variant & feature) != 0;
}

// Leans `normal` against a slope that is given along the axes of `at` (Mikkelsen, 2020).
vec3 bumped(vec3 normal, vec2 at, vec2 slope) {
    vec3 across = cross(dFdy(sight), normal);
    vec3 down = cross(normal, dFdx(sight));
    vec3 gradient = across * dot(slope, dFdx(at)) + down * dot(slope, dFdy(at));
    float area = dot(dFdx(sight), across);
    return normalize(normal * (abs(area) + 1e-20) - gradient * sign(area));
}

// Returns how much of a pixel lies within `half_width` of zero.
float stripe(float at, float half_width) {
    float blur = fwidth(at) + 1e-4;
    return clamp((half_width - abs(at)) / blur + 0.5, 0.0, min(2.0 * half_width / blur, 1.0));
}

float road_lines(vec2 uv) {
    float dashes = stripe(mod(uv.x, dash_period) - 0.5 * dash_period, dash_half_length);
    return stripe(abs(uv.y) - solid_line_offset, line_half_width) +
           stripe(uv.y, line_half_width) * dashes;
}

vec3 albedo_of(vec3 texel_colour) {
    vec4 noise = (texture(noise_map, askew(coordinates.xy) * (draw.size / 13.0)) - 0.5) *
                 fade_out(100.0, 400.0, length(sight));
    vec3 albedo = tint.rgb * texel_colour * (1.0 + draw.variation.w * noise.z) *
                  (1.0 + noise.x * draw.variation.xyz);
    float brightness = relative_brightness(texel_colour);
    if (has(moss_feature)) {
        // Moss creeps up from the ground, in the dark joints first.
        float damp =
            1.0 - smoothstep(0.0, 0.9, above_floor + 2.5 * noise.y + 0.45 * (brightness - 0.8));
        albedo = mix(albedo, vec3(0.07, 0.095, 0.035) * brightness, 0.6 * damp);
    }
    if (has(road_lines_feature)) {
        albedo = mix(albedo, vec3(0.36 + 0.24 * brightness), 0.85 * road_lines(coordinates.zw));
    }
    return albedo;
}

vec3 lit(vec3 albedo, float metalness) {
    vec3 point = eye_position() + sight;
    vec4 detail = texture(detail_map, coordinates.xy);
    vec3 smooth_normal = normalize(gl_FrontFacing ? facing : -facing);
    // A bevel that turns within a pixel is too narrow to show bumps, and they would make it
    // flicker.
    float flatness = fade_out(0.03, 0.15, length(fwidth(smooth_normal)));
    vec3 normal = bumped(smooth_normal, coordinates.xy * draw.size, flatness * slope_of(detail));
    // Near the eye, where foliage cards are drawn, the surface lies in their shade.
    float unshaded =
        1.0 -
        draw.foliage_shade * mix(1.0, 0.2, smoothstep(0.3, 1.5, length(sight) / frame.card_range));
    Surface surface = Surface(albedo * unshaded, normal, draw.roughness * roughness_of(detail),
                              metalness, occlusion_of(detail) * (1.0 - 2.0 * draw.foliage_shade));

    vec4 relief = map_at(point.xz, relief_layer);
    float sun = hill_shadow(relief, above_floor) * cloud_shadow(point);
    Ambient ambient = under_cover(ambient_at(point, smooth_normal, above_floor, sun),
                                  relief.b * fade_out(0.0, 8.0, above_floor), sun);
    ambient.sky *= tint.a * occlusion_of(detail);
    ambient.bounce *= tint.a * occlusion_of(detail);
    // However its details lean, a surface that faces away from the sun is in its own shadow.
    sun *= smoothstep(0.0, 0.1, dot(smooth_normal, frame.sky.to_light)) *
           smoothstep(0.05, 0.35, tint.a) * cascade_shadow(point, smooth_normal, true);
    vec3 colour = shade(surface, sight, smooth_normal, sun, ambient);
    if (has(submersion_feature) && !mirrored) {
        float depth = water_over(map_at(point.xz, habitat_layer), point.y, max(above_floor, 0.0));
        return seen_through_water(colour, depth, sight, point.y < frame.sea_level);
    }
    return colour;
}

void main() {
    vec4 texel = texture(colour_map, coordinates.xy);
    vec3 colour = decode_colour(texel);
    float coverage = has(cutout_feature) && !mirrored ? texel.a : 1.0;
    if (has(decal_feature)) {
        pixel = vec4(inverse_tone_map(tint.rgb * colour, frame.sky.exposure), 1.0) * (1.0 - tint.a);
    } else if (has(unlit_feature)) {
        pixel = vec4(inverse_tone_map(tint.rgb * colour, frame.sky.exposure), coverage);
    } else if (has(emissive_feature)) {
        pixel = vec4(16.0 * tint.rgb * colour, coverage);
    } else {
        float metalness = draw.metalness * (has(cutout_feature) ? 1.0 : metalness_of(texel));
        pixel = vec4(apply_fog(lit(albedo_of(colour), metalness), sight), coverage);
    }
    if (has(cutout_feature) && texel.a < 0.5) {
        discard;
    }
}
