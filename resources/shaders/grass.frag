#version 450
#extension GL_GOOGLE_include_directive : require

// Draws where the strands pass through one shell. Each cell of two lattices has one.

#include "frame.glsl"
#include "sky.glsl"
#include "shading.glsl"
#include "material.glsl"

layout(location = 0) in vec4 root;
layout(location = 1) in vec3 sight;
layout(location = 2) in vec4 blade;
layout(location = 3) in vec3 sunlight;
layout(location = 4) in vec3 ambient;

const float tallest = 0.26;

// Returns the strand's tint, and how much of the pixel it covers. `smear` is how far a line of
// sight moves from one shell to the next, over which the strand is drawn out so that its slices
// join up.
vec4 strand_at(vec2 lattice, vec2 smear, float blur, float vigour) {
    vec4 strand = hash(ivec2(floor(lattice)));
    float along = root.w / (vigour * (0.35 + 0.65 * strand.z));
    vec2 lean = (strand.yx - 0.5) * 0.55;
    vec2 offset = fract(lattice) - 0.5 - (strand.xy - 0.5) * 0.35 - lean * (along * along - 0.4);
    offset -= smear * clamp(dot(offset, smear) / dot(smear, smear), -0.5, 0.5);

    bool is_flower = strand.w > 0.997 && strand.y > 0.5 &&
                     (1.0 - along) * vigour * frame.grass_shells < 1.3 && blade.a > 0.9;
    float radius = is_flower ? 0.26 : 0.15 * (1.0 - along * along);
    float sharp =
        clamp((radius - length(offset)) / blur + 0.5, 0.0, 1.0) * min(2.0 * radius / blur, 1.0);
    // Strands too small to see are an even haze.
    float unresolved = smoothstep(0.25, 1.0, blur);
    float haze = 0.3 * max(1.0 - root.w / vigour, 0.0);
    vec3 tint = (0.75 + 0.6 * strand.x) * (1.0 + (2.0 * strand.w * strand.w - 0.7) * plant_hues);
    tint = is_flower ? vec3(0.75, 0.72, strand.x > 0.5 ? 0.65 : 0.04) / blade.rgb / 1.3 : tint;
    return mix(vec4(tint, 1.0) * sharp * step(along, 1.0), vec4(haze), unresolved);
}

void main() {
    const float cell = 0.034;

    float range = distance(root.xyz, frame.focus);
    vec4 tufts = texture(noise_map, root.xz / 5.0);
    // Each tuft leans its own way.
    vec2 at = root.xz + 0.5 * (tufts.xy - 0.5) * root.w * root.w;
    float vigour =
        max(clamp(2.4 * tufts.z - 0.55, 0.25, 1.0) * blade.a * is_clear_of_paving(root.xyz), 1e-3);
    vec2 smear =
        sight.xz / max(abs(sight.y), 0.05) * (tallest / (frame.grass_shells * cell)) + 1e-4;
    smear *= min(1.0, 0.9 / length(smear));
    float blur = min(length(dFdx(root.xz)), length(dFdy(root.xz))) / cell + 1e-3;

    vec4 strands = strand_at(at / cell, smear, blur, vigour);
    if (quality != low) {
        strands += (1.0 - strands.a) * strand_at(askew(2.0 * root.xz - at) / (1.3 * cell),
                                                 askew(smear) / 1.3, blur / 1.3, vigour);
    }
    float opacity = strands.a * (1.0 - smoothstep(0.45, 1.0, range / frame.grass_range));
    if (opacity < 0.004) {
        discard;
    }

    // The roots lie in the shade of the tips.
    float exposure = (0.4 + 1.2 * min(root.w / vigour, 1.0)) * (1.35 - 0.7 * tufts.z);
    vec3 light =
        (sunlight * cascade_shadow(eye_position() + sight, vec3(0, 1, 0), false) + ambient) *
        exposure;
    pixel = vec4(blade.rgb * strands.rgb / strands.a * light, 1.0) * opacity;
}
