// This is what the vertex shaders of trees and foliage cards hand to foliage.frag. There are so
// many layers of leaves that all but the cutout and the shadows is worked out for each vertex.

layout(location = 0) out vec4 coordinates;  // cutout.glsl says what it holds.
layout(location = 1) out vec3 shaded_at;
layout(location = 2) centroid out vec4 sunlit;  // Its alpha is the sheen.
layout(location = 3) centroid out vec3 skylit;
layout(location = 4) centroid out vec4 fog;
layout(location = 5) centroid out vec3 lamplight;

// `lit_at` is where its shadows are looked up. `wall_normal` is that of the wall that it grows on,
// and is zero for a tree.
void emit(vec3 point, vec3 lit_at, float above_ground, vec3 facing, vec3 tint, float daylight,
          vec3 wall_normal) {
    gl_Position = clip_from(point);
    if (casting) {
        return;
    }
    vec3 onward = normalize(point - eye_position());
    float sun = mix(hill_shadow(map_at(point.xz, relief_layer), above_ground), 1.0,
                    surroundings_share(point.xz)) *
                cloud_shadow(point);
    // Leaves face every way, so the sun wraps round a crown. It shines through those that it is
    // behind.
    float incidence = dot(facing, frame.sky.to_light);
    float backlight = square(max(dot(onward, frame.sky.to_light), 0.0));
    vec3 diffuse = max(0.28 + 0.65 * incidence, 0.03) * (0.45 + 0.55 * daylight) +
                   draw.translucency * through_a_leaf * daylight *
                       (0.12 - 0.1 * incidence + 0.9 * square(backlight));
    float aligned = max(dot(facing, normalize(frame.sky.to_light - onward)), 0.0);
    float sheen = 0.02 * (1.0 - draw.roughness) * pow(aligned, 12.0) * daylight;
    shaded_at = lit_at;
    sunlit = vec4(tint * frame.sky.direct * diffuse, sheen) * sun;

    Ambient ambient = wall_normal == vec3(0.0)
                          ? under_cover(open_ambient(facing, sun), 0.5 - 0.5 * daylight, sun)
                          : ambient_at(point, wall_normal, above_ground, sun);
    skylit = tint * daylight *
             (ambient_light(ambient, facing) +
              draw.translucency * 0.4 * ambient.sky * through_a_leaf * frame.sky.beside);
    lamplight = lamplit ? tint * daylight * lamplight_on_leaves(point, wall_normal) : vec3(0.0);
    fog = fog_along(point - eye_position());
}
