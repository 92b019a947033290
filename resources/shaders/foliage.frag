#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "sky.glsl"
#include "lighting.glsl"
#include "shading.glsl"
#include "material.glsl"
#include "cutout.glsl"

layout(location = 1) in vec3 shaded_at;
layout(location = 2) centroid in vec4 sunlit;
layout(location = 3) centroid in vec3 skylit;
layout(location = 4) centroid in vec4 fog;
layout(location = 5) centroid in vec3 lamplight;

void main() {
    vec4 texel = cutout_texel();
    vec3 albedo = decode_colour(texel);
    // As it fades it is eaten away from its edges. Multisampling turns alpha into coverage.
    float excess =
        min(texel.a, 1.0) * (coordinates.z < 1.0
                                 ? coordinates.z * (0.5 + 0.5 * relative_brightness(albedo)) *
                                           (0.5 + 0.5 * coordinates.z) +
                                       0.3 * coordinates.z * coordinates.z
                                 : 1.0) -
        0.5;
    float coverage = clamp(excess / max(fwidth(texel.a), 0.05) + 0.5, 0.0, 1.0);
    if (coverage < (quality == low ? 0.5 : 0.05)) {
        discard;
    }

    float unshaded = cascade_shadow(shaded_at, vec3(0.0), false);
    vec3 sun = sunlit.rgb * mix(0.2 * draw.translucency, 1.0, unshaded);
    vec3 light = sun + skylit;
    if (variant == impostor) {
        vec2 nearest_frame = coordinates.xy + vec2(0.25 * round(coordinates.w), 0.0);
        vec4 detail = quality == low ? texture(detail_map, nearest_frame) : card_texel(detail_map);
        float daylight = occlusion_of(detail);
        float upward = detail.y;
        light =
            daylight * (sun * daylight * (0.1 + 1.25 * upward) + skylit * (0.45 + 0.6 * upward));
    }
    vec3 colour = as_seen_by_night(albedo) * light + (lamplit ? albedo * lamplight : vec3(0.0)) +
                  frame.sky.direct * (sunlit.a * unshaded * square(relative_brightness(albedo)));
    pixel = vec4(apply_fog(colour, fog), mirrored ? 1.0 : coverage);
}
