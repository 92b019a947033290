// Reads the shadow maps.

// The cascades that src/render/passes/cascades.h fits to the view, and then the top-down depth map.
layout(set = 0, binding = 2) uniform sampler2DArrayShadow shadow_maps;

// Returns 0 at the centre of a cascade, and 1 on its faces.
float cascade_extent(vec3 point, vec4 cascade) {
    vec3 offset = abs(point - cascade.xyz);
    return max(offset.x, max(offset.y, offset.z)) / cascade.w;
}

// Returns how much of the sun gets past walls, trees and bridges, from 0 to 1.
float cascade_shadow(vec3 position, vec3 normal, bool is_soft) {
    vec3 point = mat3(frame.sun_from_world) * position;

    vec4 cascade = frame.cascades[cascade_count - 1];
    float layer = cascade_count - 1;
    float beyond_all = smoothstep(0.8, 0.98, cascade_extent(point, cascade));
    for (int finer = cascade_count - 2; finer >= 0; --finer) {
        if (cascade_extent(point, frame.cascades[finer]) < 0.98) {
            cascade = frame.cascades[finer];
            layer = finer;
        }
    }

    // Standing a texel or so off the surface keeps it from shading itself.
    float texel = 1.0 / textureSize(shadow_maps, 0).x;
    vec3 clip =
        (point - cascade.xyz) / cascade.w + mat3(frame.sun_from_world) * normal * 3.0 * texel;
    vec4 lookup = vec4(0.5 + 0.5 * clip.xy, layer, 0.5 + 0.5 * clip.z + texel);

    if (!is_soft || quality == low) {
        return max(texture(shadow_maps, lookup), beyond_all);
    }
    // Four bilinear comparisons make a tent three texels wide.
    float lit = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 offset = (vec2(tap & 1, tap >> 1) - 0.5) * texel;
        lit += 0.25 * texture(shadow_maps, lookup + vec4(offset, 0.0, 0.0));
    }
    return max(lit, beyond_all);
}

// Returns 0 where there is paving or a wall at the ground or above it.
float is_clear_of_paving(vec3 on_ground) {
    vec3 within = (vec3(on_ground.x, -on_ground.z, on_ground.y - 0.25) - frame.top_down_depth.xyz) /
                  frame.top_down_depth.w;
    return texture(shadow_maps, vec4(0.5 + 0.5 * within.xy, cascade_count, 0.5 + 0.5 * within.z));
}
