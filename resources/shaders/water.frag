#version 450
#extension GL_GOOGLE_include_directive : require

// Shades the reflection and the foam on the surface. What lies under it dims itself by its own
// depth.

#include "frame.glsl"
#include "sky.glsl"
#include "shading.glsl"
#include "material.glsl"
#include "swells.glsl"
#include "terrain.glsl"

layout(location = 0) in vec3 sight;
layout(location = 1) in vec4 state;

vec4 ripples_at(vec2 at, float size) {
    return texture(detail_map, at / size);
}

// Two copies are carried downstream, and each goes back while the other shows (Vlachos, 2010).
vec4 flow_mapped(vec2 at, vec2 current, float size) {
    const float period = 1.6;
    float phase = fract(frame.seconds / period);
    return mix(
        ripples_at(at - current * period * (phase - 0.5), size),
        ripples_at(at.xy + 0.37 * size - current * period * (fract(phase + 0.5) - 0.5), size),
        abs(2.0 * phase - 1.0));
}

// Returns the reflection of the sky, or of the hills and woods that stand in its way.
vec3 reflection_of(vec3 point, vec3 direction) {
    vec4 cloud = clouds_along(point, direction, 2.0 * frame.horizon, 2 + 3 * quality, 0.3);
    vec3 colour = cloud.rgb + cloud.a * sky_colour(direction);
    const int steps = 3 + 6 * quality;
    float clear = 1.0;
    vec3 land = vec3(0.0);
    for (int i = 1; i <= steps; ++i) {
        float range = 3.0 * exp2(8.0 * i / steps);
        vec3 reached = point + direction * range;
        float woods = map_at(reached.xz, habitat_layer).r;
        float skyline = textureLod(outer_heights, outer_uv(reached.xz), 0.0).r + 11.0 * woods;
        float hidden = clear * smoothstep(-0.04, 0.04, (skyline - reached.y - 0.5) / range);
        land += hidden * mix(mix(vec3(0.1, 0.13, 0.05), vec3(0.03, 0.05, 0.02), woods),
                             vec3(0.2, 0.26, 0.34), range / frame.visibility);
        clear -= hidden;
    }
    return clear * colour +
           land * (0.55 * frame.sunlight * frame.to_sun.y + skylight(vec3(0, 1, 0)));
}

void main() {
    vec3 point = eye_position() + sight;
    vec3 direction = normalize(sight);
    vec2 current = state.xy;
    float depth = state.z;
    float speed = length(current);
    float footprint = length(fwidth(point.xz));

    float breeze = 0.25 + 0.09 * length(frame.wind);
    vec2 drift = frame.seconds * (0.07 * frame.wind + 0.05);
    vec4 wide = ripples_at(askew(point.xz - 2.0 * drift), 31.0);
    vec4 narrow = flow_mapped(point.xz - drift, current, 4.3);
    vec3 swell = swell_at(point.xz, state.w, 2.5 * footprint) * shoaling(depth);
    // Some GPUs do not interpolate equal values exactly.
    bool is_sea = abs(state.w - frame.sea_level) < 0.01;
    vec2 slope = swell.xy + askew(slope_of(wide).yx).yx * breeze * (is_sea ? 1.5 : 0.25) +
                 slope_of(narrow) * (breeze * (is_sea ? 1.25 : 0.4) + 0.7 * speed);
    // Low over the water, the far sides of the waves are out of sight. That fades toward the
    // horizon, so that the sea meets the sky that it reflects.
    float lean = is_sea ? mix(0.1, 0.02, smoothstep(30.0, 400.0, length(sight))) : 0.02;
    slope += direction.xz * lean * breeze * (1.0 - smoothstep(0.0, 0.3, -direction.y));
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

    vec3 onward = reflect(direction, normal);
    onward.y = abs(onward.y);
    float sun = hill_shadow(map_at(point.xz, relief_layer), depth) * cloud_shadow(point) *
                cascade_shadow(point, vec3(0, 1, 0), false);
    // Ripples too small to see spread the sun's glint.
    float sharpness = 900.0 / (1.0 + 6.0 * min(footprint, 2.0));
    float glint = sun * 0.06 * sharpness * pow(max(dot(onward, frame.to_sun), 0.0), sharpness);
    float fresnel =
        0.05 + 0.8 * pow(1.0 - clamp(dot(-direction, normal), 0.0, 1.0), 4.5);  // Schlick, 1994.

    // Foam laps at a shore, tops steep waves, and whitens rapids.
    float lapping = 0.5 + 0.5 * sin(7.0 * depth + 1.3 * frame.seconds + 9.0 * roughness_of(wide));
    float churn = (1.0 - smoothstep(0.0, is_sea ? 0.75 : 0.1, depth)) *
                      (is_sea ? 0.55 + 0.4 * lapping : 0.4 / (1.0 + footprint)) +
                  0.55 * smoothstep(1.3, 3.2, speed) + 0.6 * smoothstep(0.25, 0.9, swell.z);
    float foam = 0.7 * smoothstep(0.0, 0.6, churn * (0.3 + 1.4 * roughness_of(narrow)) - 0.5);
    vec3 white = 0.75 * (frame.sunlight * sun * frame.to_sun.y + skylight(vec3(0, 1, 0)));

    float opacity = mix(fresnel, 1.0, foam);
    // Ripples too small to see would also blur a bright cloud, which otherwise sparkles.
    vec3 reflection = reflection_of(point, onward);
    reflection /= 1.0 + 0.35 * reflection.g;
    vec3 light = mix(fresnel * (reflection + frame.sunlight * glint), white, foam);
    // Beyond the map the ground is too coarse to show a river's depth, so its surface does.
    float murk = is_sea ? 0.0
                        : (1.0 - opacity) * smoothstep(0.0, 4.0, distance_off_map(point.xz)) *
                              (1.0 - exp(-3.0 * depth));
    light += murk * vec3(0.011, 0.04, 0.046) * white;
    opacity += murk;
    pixel = vec4(apply_fog(light / opacity, sight), 1.0) * opacity * smoothstep(0.0, 0.03, depth);
}
