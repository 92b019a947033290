#version 450
#extension GL_GOOGLE_include_directive : require

// Draws where the strands pass through a slab of shells. Each cell of two lattices has one.

#include "frame.glsl"
#include "sky.glsl"
#include "lighting.glsl"
#include "shadows.glsl"

layout(location = 0) in vec4 root;
layout(location = 1) in vec3 sight;
layout(location = 2) in vec4 blade;
layout(location = 3) in vec3 sunlight;
layout(location = 4) in vec3 skylight;
layout(location = 5) in vec4 lie;
layout(location = 6) in float flowers;

layout(location = 0) out vec4 pixel;

const float cell = 0.034;
const int shells = quality == low ? low_slab_shells : slab_shells;

// Returns the strand's tint, and how much of the pixel it covers. `smear` is how far a line of
// sight moves from one shell to the next, over which the strand is drawn out so that its slices
// join up. `share` is of the height of the tallest strand there.
vec4 strand_at(vec2 lattice, vec2 smear, float blur, float share) {
    vec4 strand = hash(ivec2(floor(lattice)));
    float along = share / (0.35 + 0.65 * strand.z);
    vec2 lean = (strand.yx - 0.5) * 0.55;
    vec2 offset = fract(lattice) - 0.5 - (strand.xy - 0.5) * 0.35 - lean * (along * along - 0.4);
    offset -= smear * clamp(dot(offset, smear) / dot(smear, smear), -0.5, 0.5);

    bool is_flower = strand.w > 1.0 - flowers && strand.y > 0.5 &&
                     (1.0 - along) * 0.7 * frame.grass_shells < 1.3 && blade.a > 0.9;
    float radius = is_flower ? 0.26 : 0.15 * (1.0 - along * along);
    float sharp =
        clamp((radius - length(offset)) / blur + 0.5, 0.0, 1.0) * min(2.0 * radius / blur, 1.0);
    // Strands too small to see are an even haze.
    float unresolved = smoothstep(0.25, 1.0, blur);
    float haze = 0.3 * max(1.0 - share, 0.0);
    vec3 tint = (0.75 + 0.6 * strand.x) * (1.0 + (2.0 * strand.w * strand.w - 0.7) * plant_hues);
    // Daisies and buttercups grow in any grass, and poppies and cornflowers only in a meadow.
    vec3 common_petals = vec3(0.75, 0.72, strand.x > 0.5 ? 0.65 : 0.04);
    vec3 meadow_petals = strand.x > 0.5 ? vec3(0.7, 0.03, 0.02) : vec3(0.2, 0.14, 0.7);
    tint = is_flower ? (strand.w > 0.988 ? common_petals : meadow_petals) / blade.rgb / 1.3 : tint;
    return mix(vec4(tint, 1.0) * sharp * step(along, 1.0), vec4(haze), unresolved);
}

void main() {
    vec4 tufts = texture(noise_map, root.xz / 5.0);
    float blur = min(length(dFdx(root.xz)), length(dFdy(root.xz))) / cell + 1e-3;
    float vigour = clamp(2.4 * tufts.z - 0.55, 0.25, 1.0) * blade.a * is_clear_of_paving(root.xyz);
    float shell_gap = 1.0 / frame.grass_shells;
    if (vigour < root.w - 0.5 * shells * shell_gap + 1e-3) {
        discard;
    }

    // This is how far the line of sight moves over the ground as it climbs one shell.
    float descent = max(dot(lie.xy, sight.xz) - sight.y, 0.04 * length(sight));
    vec2 travel = -sight.xz / descent * (tallest_blade * shell_gap);
    vec2 smear = travel / cell + 1e-4;
    smear *= min(1.0, 0.9 / length(smear));

    vec4 slab = vec4(0.0);
    for (int shell = 0; shell < shells; ++shell) {
        float climb = 0.5 * (shells - 1) - shell;
        float height = root.w + climb * shell_gap;
        vec2 at = root.xz + climb * travel - lie.zw * (square(height) - square(root.w));
        // Each tuft leans its own way.
        vec2 lean = 0.5 * (tufts.xy - 0.5) * square(height);
        float share = height / vigour;
        vec4 strands = strand_at((at + lean) / cell, smear, blur, share);
        if (quality != low) {
            strands += (1.0 - strands.a) * strand_at(askew(at - lean) / (1.3 * cell),
                                                     askew(smear) / 1.3, blur / 1.3, share);
        }
        // The roots lie in the shade of the tips.
        slab += (1.0 - slab.a) * strands * vec4(vec3(0.4 + 1.2 * min(share, 1.0)), 1.0);
    }
    slab *= fade_out(0.45, 1.0, distance(root.xyz, frame.focus) / frame.grass_range);

    vec3 point = eye_position() + sight;
    vec3 albedo = blade.rgb * slab.rgb * (1.35 - 0.7 * tufts.z);
    float sky =
        quality == low ? 1.0 : textureLod(ambient_tiles, vec3(ambient_uv(root.xz), 0.0), 0.0).x;
    vec3 light = sunlight * cascade_shadow(point, vec3(0, 1, 0), false) + skylight * sky;
    pixel = vec4(as_seen_by_night(albedo) * light, slab.a);
    if (lamplit) {
        pixel.rgb += albedo * lamplight_on_leaves(point, vec3(0, 1, 0));
    }
}
