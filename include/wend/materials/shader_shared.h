// GLSL has no "#pragma once".
#ifndef WEND_SHADER_SHARED_H
#define WEND_SHADER_SHARED_H

// This file is compiled both as C++ and as GLSL, so that the shaders and the exports have one copy
// of these formulas. Keep to what the two languages share.

#ifdef __cplusplus
#include <glm/glm.hpp>
#define WEND_CONSTANT inline constexpr
#define WEND_FUNCTION inline
namespace wend::glsl {
using namespace glm;
#else
#define WEND_CONSTANT const
#define WEND_FUNCTION
#endif

// Plants run from lush and blue to dry and yellow, and stone from grey to ochre.
WEND_CONSTANT vec3 plant_hues = vec3(0.46F, 0.2F, 0.0F);
WEND_CONSTANT vec3 stone_hues = vec3(0.14F, 0.02F, -0.2F);

// The metres over which the noise texture repeats on the ground. Broad noise has patches about
// 40 m across, and fine noise about 4 m. Each channel of either runs from -0.5 to 0.5.
WEND_CONSTANT float vast_noise_size = 3979.0F;
WEND_CONSTANT float broad_noise_size = 230.0F;
WEND_CONSTANT float fine_noise_size = 27.0F;

// A road has a dashed line where its v is 0, and solid lines where its v is this far either way.
WEND_CONSTANT float solid_line_offset = 10.0F;
WEND_CONSTANT float line_half_width = 0.06F;
WEND_CONSTANT float dash_period = 7.0F;
WEND_CONSTANT float dash_half_length = 1.4F;

// Turns a point by the angle of a 3-4-5 triangle, which hides a lattice's axes.
WEND_FUNCTION vec2 askew(vec2 point) {
    return point.x * vec2(0.8F, 0.6F) + point.y * vec2(-0.6F, 0.8F);
}

// Returns what a `Variation`, with its hues in xyz and its brightness in w, does to the ground.
WEND_FUNCTION vec3 ground_variation(vec4 variation, vec4 broad, vec4 fine) {
    return (1.0F + (broad.x + 0.9F * fine.x) * vec3(variation.x, variation.y, variation.z)) *
           (1.0F + variation.w * (broad.z + fine.y));
}

// Returns how much of the layers below it a layer of the ground hides, given its `share` of them
// and itself. The noise gives it a ragged edge where the weight maps alone would give a blur.
WEND_FUNCTION float frayed(int layer, float share, vec3 edge, vec4 broad, vec4 fine) {
    vec4 noise = vec4(fine.z, fine.z, fine.z + broad.z, fine.y + broad.y);
    return smoothstep(edge.x, edge.y,
                      share + noise[layer % 4] * edge.z * min(4.0F * share * (1.0F - share), 1.0F));
}

// Returns how much darker the ground is for being wet. Both lengths are in metres, and the depth is
// negative on a bank.
WEND_FUNCTION float wet_darkening(float above_sea, float fresh_depth, vec4 fine) {
    return 1.0F - 0.35F * max(1.0F - smoothstep(0.15F, 0.7F, above_sea + fine.x),
                              smoothstep(-0.25F, -0.05F, fresh_depth + 0.3F * fine.x));
}

// Returns `colour` after `path` metres of water (Beer and Lambert), with the `light` it scatters.
// NOLINTBEGIN(misc-const-correctness): in GLSL ES, a const must be known when it is compiled.
WEND_FUNCTION vec3 under_water(vec3 colour, vec3 light, float path, bool is_sea) {
    vec3 absorption = is_sea ? vec3(0.42F, 0.12F, 0.11F) : vec3(0.95F, 0.5F, 0.55F);
    vec3 scattered = is_sea ? vec3(0.004F, 0.03F, 0.058F) : vec3(0.007F, 0.028F, 0.036F);
    return mix(scattered * light, colour, exp(-absorption * path));
}  // NOLINTEND(misc-const-correctness)

#ifdef __cplusplus
}  // namespace wend::glsl
#endif

#endif
