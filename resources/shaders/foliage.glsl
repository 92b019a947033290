// This is what the vertex shaders of trees and foliage cards hand to foliage.frag. There are so
// many layers of leaves that all but the cutout and the shadows is worked out for each vertex.

layout(location = 0) out vec4 coordinates;  // cutout.glsl says what it holds.
layout(location = 1) out vec3 shaded_at;
layout(location = 2) centroid out vec3 sunlit;
layout(location = 3) centroid out vec3 skylit;
layout(location = 4) centroid out vec4 fog;

// `lit_at` is where its shadows are looked up.
void emit(vec3 point, vec3 lit_at, float above_ground, vec3 facing, vec3 tint, float daylight) {
    gl_Position = clip_from(point);
    if (casting) {
        return;
    }
    // Leaves face every way and let light through, so the sun wraps round a crown.
    float sunward = max(dot(normalize(point - eye_position()), frame.to_sun), 0.0);
    float sun = max(0.3 + 0.65 * dot(facing, frame.to_sun), 0.06) +
                0.35 * sunward * sunward * sunward * daylight;
    sun *= mix(hill_shadow(map_at(point.xz, relief_layer), above_ground), 1.0,
               surroundings_share(point.xz)) *
           cloud_shadow(point);
    shaded_at = lit_at;
    sunlit = tint * frame.sunlight * sun * (0.45 + 0.55 * daylight);
    skylit = tint * skylight(facing) * daylight;
    fog = fog_along(point - eye_position(), cloud_steps / 2, 0.5);
}
