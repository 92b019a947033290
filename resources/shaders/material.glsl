// Reads a material's maps, as src/render/gpu/packed_maps.h lays them out.

layout(set = 1, binding = 0) uniform sampler2D colour_map;
layout(set = 1, binding = 1) uniform sampler2D detail_map;

// A colour map is read as plain bytes, because lavapipe filters an sRGB format far more slowly.
// This cubic stays close to the sRGB curve.
vec3 decode_colour(vec4 texel) {
    return texel.rgb * (texel.rgb * (texel.rgb * 0.305306 + 0.682171) + 0.012523);
}

// Returns the gradient of the surface's height along u and v.
vec2 slope_of(vec4 detail) {
    vec2 lean = 2.0 * (detail.xy - 128.0 / 255.0);
    return vec2(-lean.x, lean.y) * inversesqrt(max(1.0 - dot(lean, lean), 0.1));
}

float occlusion_of(vec4 detail) {
    return detail.z;
}

// Only a material that is no cutout has a metalness map.
float metalness_of(vec4 texel) {
    return texel.a;
}

float roughness_of(vec4 detail) {
    return detail.w;
}

// The result is 1 for a texel that is as bright as the mean of the drawn material's colour map.
float relative_brightness(vec3 colour) {
    return (colour.r + colour.g + colour.b) / (dot(draw.mean_colour, vec3(1.0)) + 1e-6);
}
