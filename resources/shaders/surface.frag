#version 450
#extension GL_GOOGLE_include_directive : require

// Shades a part in any material but water. The variant says which features the material has.

#include "frame.glsl"

#include "sky.glsl"

#include "material.glsl"
#include "shading.glsl"
#include "terrain.glsl"
#include "tone_mapping.glsl"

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

// Underground, light lies in pools under lamps that are 9 m apart.
vec3 lamplight(vec3 normal) {
    float pool = 0.5 + 0.5 * cos(coordinates.z * (2.0 * pi / 9.0));
    return vec3(1.0, 0.66, 0.32) * (0.14 + 0.5 * pool * pool) * (1.0 + 0.6 * normal.y) *
           smoothstep(0.0, 3.0, -above_floor) * (1.0 - tint.a) * (1.0 - tint.a);
}

vec3 albedo_of(vec3 texel_colour) {
    vec4 noise = (texture(noise_map, askew(coordinates.xy) * (draw.size / 13.0)) - 0.5) *
                 (1.0 - smoothstep(100.0, 400.0, length(sight)));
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

// Returns the sun's highlight on a dielectric, as a share of the light that a white surface would
// scatter. It is the GGX lobe that glTF uses, with simpler terms for masking and for Fresnel.
float highlight(vec3 normal, float roughness) {
    const float reflectance = 0.04;
    vec3 halfway = normalize(frame.to_sun - normalize(sight));
    float alpha = max(roughness * roughness, 0.03);
    float aligned = max(dot(normal, halfway), 0.0);
    float lobe = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    float grazing = dot(frame.to_sun, halfway);
    return reflectance * lobe * lobe / (4.0 * max(grazing * grazing, 0.25));
}

vec3 lit(vec3 albedo) {
    vec3 point = eye_position() + sight;
    vec4 detail = texture(detail_map, coordinates.xy);
    vec3 smooth_normal = normalize(gl_FrontFacing ? facing : -facing);
    // A bevel that turns within a pixel is too narrow to show bumps, and they would make it
    // flicker.
    float flatness = 1.0 - smoothstep(0.03, 0.15, length(fwidth(smooth_normal)));
    vec3 normal = bumped(smooth_normal, coordinates.xy * draw.size, flatness * slope_of(detail));
    // However its details lean, a surface that faces away from the sun is in its own shadow.
    float sun = max(dot(normal, frame.to_sun), 0.0) *
                smoothstep(0.0, 0.1, dot(smooth_normal, frame.to_sun)) *
                smoothstep(0.05, 0.35, tint.a) *
                hill_shadow(map_at(point.xz, relief_layer), above_floor) * cloud_shadow(point) *
                cascade_shadow(point, smooth_normal, true);
    vec3 light = frame.sunlight * sun + skylight(normal) * tint.a * occlusion_of(detail);
    // Near the eye, where foliage cards are drawn, the surface lies in their shade.
    light *= 1.0 - draw.foliage_shade *
                       mix(1.0, 0.2, smoothstep(0.3, 1.5, length(sight) / frame.card_range));
    if (has(lamplight_feature)) {
        light += lamplight(normal);
    }
    if (has(submersion_feature)) {
        float depth = water_over(map_at(point.xz, habitat_layer), point.y, max(above_floor, 0.0));
        return seen_through_water(albedo * light, light, depth, sight, point.y < frame.sea_level);
    }
    return albedo * light + frame.sunlight * sun * (1.0 - draw.foliage_shade) *
                                highlight(normal, draw.roughness * roughness_of(detail));
}

void main() {
    vec4 texel = texture(colour_map, coordinates.xy);
    vec3 colour = decode_colour(texel);
    if (has(decal_feature)) {
        float fade = 1.0 - smoothstep(0.6 * decal_range, decal_range, length(sight));
        pixel = vec4(inverse_tone_map(tint.rgb * colour), 1.0) * fade * (1.0 - tint.a);
    } else if (has(unlit_feature)) {
        pixel = vec4(inverse_tone_map(tint.rgb * colour), texel.a);
    } else if (has(emissive_feature)) {
        pixel = vec4(9.0 * tint.rgb * colour, texel.a);
    } else {
        pixel = vec4(apply_fog(lit(albedo_of(colour)), sight), texel.a);
    }
    if (has(cutout_feature) && texel.a < 0.5) {
        discard;
    }
}
