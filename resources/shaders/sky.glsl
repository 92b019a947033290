// Computes the sky's colour, its light, its fog and its clouds. Light is linear, and has no upper
// limit.

layout(set = 0, binding = 8) uniform sampler3D clouds;

const float cloud_aspect = 13.0;

// This leaves out the sun's disc. Below the horizon there is only haze.
vec3 sky_colour(vec3 direction) {
    float lowness = 1.0 - max(direction.y, 0.0);
    lowness *= lowness;
    float sunward = 0.5 + 0.5 * dot(direction, frame.to_sun);
    sunward *= sunward;
    sunward *= sunward;
    float fade = lowness * (0.3 + 0.7 * lowness * lowness);
    return mix(frame.zenith, frame.skyline, fade) +
           frame.sunlight * sunward * (0.025 + 0.1 * fade + 0.06 * sunward * sunward * sunward);
}

// Returns the light that a surface gathers from the sky above it and the land below.
vec3 skylight(vec3 normal) {
    vec3 above =
        mix(frame.zenith, frame.skyline, 0.55) * vec3(1.3, 1.15, 1.0) + 0.05 * frame.sunlight;
    vec3 below = vec3(0.2, 0.19, 0.12) * (above + frame.sunlight * frame.to_sun.y);
    return mix(below, above, 0.5 + 0.5 * normal.y);
}

// Returns how much light gets through the haze, which thins with height so that a view from above
// is clear.
float transmittance_of(vec3 sight) {
    float climb = max(abs(sight.y) / (0.04 * frame.horizon), 1e-3);
    return exp(-length(sight) * (1.0 - exp(-climb)) / (climb * frame.visibility));
}

// It stops half a layer short of either face, so that no filter wraps round.
vec4 cloud_at(vec3 point) {
    vec2 drifted =
        (point.xz - 2.5 * frame.wind * frame.seconds) / (cloud_aspect * frame.cloud_thickness);
    return textureLod(
        clouds,
        vec3(drifted, clamp((point.y - frame.cloud_base) / frame.cloud_thickness, 0.021, 0.979)),
        0.0);
}

float cloud_shadow(vec3 point) {
    float climb = max(frame.cloud_base - point.y, 0.0);
    float light = cloud_at(point + frame.to_sun * (climb / max(frame.to_sun.y, 0.25))).g;
    return frame.cloud_thickness == 0.0 ? 1.0 : mix(0.33, 1.0, smoothstep(0.2, 0.8, light));
}

// Returns the light that the clouds within `range` add, and in alpha the share that they let by.
// `phase`, from 0 to 1, staggers the steps of neighbouring pixels.
vec4 clouds_along(vec3 from, vec3 direction, float range, int steps, float phase) {
    float thickness = frame.cloud_thickness;
    vec2 faces = (vec2(0.0, thickness) + frame.cloud_base - from.y) /
                 (abs(direction.y) < 1e-5 ? 1e-5 : direction.y);
    float near = max(min(faces.x, faces.y), frame.clearing);
    float far =
        min(min(max(faces.x, faces.y), range), min(near + 6.0 * thickness, 1.5 * frame.horizon));
    float usual_stride = (far - near) / steps;
    // The longer the stride, the softer a cloud's edge must be for the steps not to show.
    float softness = 0.07 + 0.6 * usual_stride / max(thickness, 1.0);

    vec3 light = vec3(0.0);  // It sums sunlight, skylight and distance.
    float left = 1.0;
    float stride = usual_stride;
    float travelled = near + 0.5 * phase * stride;
    for (int i = 0; i < 3 * steps / 2 && travelled < far && left > 0.02; ++i, travelled += stride) {
        vec3 point = from + direction * travelled;
        vec4 voxel = cloud_at(point);
        // It hurries through clear air, and slows as it nears a cloud.
        stride = usual_stride * clamp(0.4 + 5.0 * (0.49 - voxel.r), 0.4, 2.2);
        float fraying =
            textureLod(clouds,
                       point.xzy * vec3(0.41, 0.41, 3.1) / thickness + 0.002 * frame.seconds, 0.0)
                .b;
        float density =
            smoothstep(0.0, softness, voxel.r - 0.55 + 0.15 * fraying + 0.2 * softness) *
            smoothstep(0.0, 0.6 * frame.clearing + 1.0, travelled - frame.clearing);
        float caught = left * (1.0 - exp(-20.0 * density * density * stride / thickness));
        light += caught * vec3(voxel.g * voxel.g * (0.8 + 0.5 * fraying), voxel.a, travelled);
        left -= caught;
    }
    float opacity = min((1.0 - left) / 0.98, 1.0);
    light /= max(1.0 - left, 1e-4);
    float sunward = max(dot(direction, frame.to_sun), 0.0);
    vec3 colour = frame.sunlight * (0.035 + light.x * (0.8 + 0.7 * pow(sunward, 6.0))) +
                  skylight(vec3(0, 1, 0)) * (0.25 + 0.55 * light.y);
    opacity *= transmittance_of(0.6 * direction * light.z) *
               (1.0 - smoothstep(0.4, 1.4, light.z / frame.horizon));
    return vec4(colour * opacity, 1.0 - opacity);
}

const int cloud_steps = 12 + 24 * quality;

// Returns the haze and the clouds between the eye and a point, in the form that `clouds_along`
// does.
vec4 fog_along(vec3 sight, int steps, float phase) {
    float range = length(sight);
    // The ground has an edge, which must be gone before it comes into view.
    float transmittance =
        transmittance_of(sight) * (1.0 - smoothstep(0.45, 0.95, length(sight.xz) / frame.horizon));
    vec3 haze =
        sky_colour(vec3(sight.x, min(sight.y, 0.0), sight.z) / range) * (1.0 - transmittance);
    // Thin haze is bluer than thick.
    haze *= mix(vec3(1.0), vec3(0.62, 0.78, 1.0), transmittance);
    vec4 cloud = clouds_along(eye_position(), sight / range, range, steps, phase);
    return vec4(cloud.rgb + cloud.a * haze, cloud.a * transmittance);
}

// Dims `colour` by the water that lies between it and an eye above the surface.
vec3 seen_through_water(vec3 colour, vec3 light, float depth, vec3 sight, bool is_sea) {
    return under_water(colour, light, depth * (1.0 + 1.0 / (0.03 + abs(normalize(sight).y))),
                       is_sea);
}
