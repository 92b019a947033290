// What the vertex shaders of trees and fringes hand to foliage.frag. There are so many layers of
// leaves that all but the cutout and the shadows is worked out for each vertex.

layout(location = 0) out vec4 coordinates;  // Its uv, how much of it shows, and its next frame.
layout(location = 1) out vec3 shaded_at;
layout(location = 2) centroid out vec3 sunlit;
layout(location = 3) centroid out vec3 skylit;
layout(location = 4) centroid out vec4 air;

// `lit_at` is where its shadows are looked up.
void emit(vec3 point, vec3 lit_at, float above_ground, vec3 facing, vec3 albedo, float daylight) {
    gl_Position = clip_from(point);
    if (casting) {
        return;
    }
    // Leaves face every way and let light through, so the sun wraps round a crown.
    float sunward = max(dot(normalize(point - eye_position()), frame.to_sun), 0.0);
    float sun = max(0.3 + 0.65 * dot(facing, frame.to_sun), 0.06) +
                0.35 * sunward * sunward * sunward * daylight;
    sun *=
        mix(sun_past_hills(map_at(point.xz, lie_layer), above_ground), 1.0, outerness(point.xz)) *
        sun_past_clouds(point);
    shaded_at = lit_at;
    sunlit = albedo * frame.sunlight * sun * (0.45 + 0.55 * daylight);
    skylit = albedo * skylight(facing) * daylight;
    air = air_before(point - eye_position(), cloud_steps / 2, 0.5);
}
