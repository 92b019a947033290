#version 450
#extension GL_GOOGLE_include_directive : require

// Shades the reflection and the foam on the surface. What lies under it dims itself by its own
// depth.

#include "frame.glsl"
#include "sky.glsl"
#include "lighting.glsl"
#include "shading.glsl"
#include "material.glsl"
#include "swells.glsl"
#include "terrain.glsl"

layout(set = 0, binding = 18) uniform sampler2DArray reflection_map;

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

// Returns what is seen along `onward`, the ray that the surface reflects. The reflection pass has
// drawn all but the clear sky as level water would show it, and a ripple displaces that.
vec3 reflection_along(vec3 onward, float choppiness) {
    float range = length(sight);
    vec3 mirrored_sight = sight + onward * vec3(1, -1, 1) * (0.4 + 0.1 * range);
    vec4 clip = frame.eyes[gl_ViewIndex].clip_from_sight * vec4(mirrored_sight, 1.0);
    vec4 mirror = textureLod(reflection_map, vec3(0.5 + 0.5 * clip.xy / clip.w, gl_ViewIndex), 0.0);
    // Waves that are too small to see scatter the picture, and leave only the sky.
    mirror *= 1.0 - choppiness * smoothstep(10.0, 150.0, range);
    return mirror.rgb + (1.0 - mirror.a) * sky_colour(onward);
}

// Ice is a dull mirror, with cracks in it. Snow has blown over it in streaks, and along its shore.
vec4 ice_at(vec3 point, float depth) {
    vec3 direction = normalize(sight);
    vec4 broad = texture(noise_map, askew(point.xz) / vec2(70.0, 26.0)) - 0.5;
    vec4 fine = ripples_at(point.xz, 7.0);
    float crack =
        fade_out(0.0, 0.004 + fwidth(broad.z), abs(broad.z)) * 0.004 / (0.004 + fwidth(broad.z));
    float snow = max(smoothstep(-0.02, 0.2, broad.x + 0.1 * roughness_of(fine) - 0.06),
                     fade_out(0.0, 0.3, depth + 0.6 * broad.y));
    float sun = hill_shadow(map_at(point.xz, relief_layer), depth) * cloud_shadow(point) *
                cascade_shadow(point, vec3(0, 1, 0), false);
    vec3 daylight = frame.sky.direct * sun * frame.sky.to_light.y + frame.sky.above;
    vec3 normal = normalize(vec3(0, 1, 0) - 0.08 * vec3(slope_of(fine), 0.0).xzy);
    Surface surface = Surface(vec3(0.0), normal, 0.3, 0.0, 0.5);
    vec3 glint = frame.sky.direct * sun * reflected(surface, -direction, frame.sky.to_light);
    surface.albedo =
        mix(draw.tint * (0.25 + 0.5 * exp(-depth) + 0.6 * crack), vec3(0.66, 0.69, 0.75), snow);
    vec3 colour = as_seen_by_night(surface.albedo) * daylight +
                  (lamplit ? shade_by_lamps(surface, point, -direction, normal) : vec3(0.0));
    vec3 onward = reflect(direction, normal);
    float fresnel = 0.04 + 0.7 * pow(1.0 - abs(direction.y), 4.0);
    colour += (1.0 - snow) *
              (fresnel * (reflection_along(vec3(onward.x, abs(onward.y), onward.z), 0.0) - colour) +
               min(glint, 6.0));
    return vec4(apply_fog(colour, sight), 1.0) * smoothstep(-0.03, 0.02, depth);
}

void main() {
    if (variant == frozen) {
        pixel = ice_at(eye_position() + sight, state.z);
        return;
    }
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
    vec2 slope =
        swell.xy + askew(slope_of(wide).yx).yx * breeze * (is_sea ? 1.5 : 0.25) +
        slope_of(narrow) * (breeze * (is_sea ? 1.25 : 0.4) + min(0.3 * square(speed), 0.7));
    // Low over the water, the far sides of the waves are out of sight. That fades toward the
    // horizon, so that the sea meets the sky that it reflects.
    float lean = is_sea ? mix(0.1, 0.02, smoothstep(30.0, 400.0, length(sight))) : 0.02;
    slope += direction.xz * lean * breeze * fade_out(0.0, 0.3, -direction.y);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

    vec3 onward = reflect(direction, normal);
    onward.y = abs(onward.y);
    float sun = hill_shadow(map_at(point.xz, relief_layer), depth) * cloud_shadow(point) *
                cascade_shadow(point, vec3(0, 1, 0), false);
    // Ripples too small to see spread the glint of the sun and of each lamp.
    Surface surface = Surface(vec3(0.0), normal, 0.2 + 0.12 * min(footprint, 1.5), 0.0, 0.5);
    vec3 glint = frame.sky.direct * sun * reflected(surface, -direction, frame.sky.to_light);
    if (lamplit) {
        glint += shade_by_lamps(surface, point, -direction, vec3(0, 1, 0));
    }
    float fresnel =
        0.04 + 0.9 * pow(1.0 - clamp(dot(-direction, normal), 0.0, 1.0), 4.2);  // Schlick, 1994.

    // Foam laps at a shore, tops steep waves, and whitens rapids.
    float lapping = 0.5 + 0.5 * sin(7.0 * depth + 1.3 * frame.seconds + 9.0 * roughness_of(wide));
    float churn = fade_out(0.0, is_sea ? 0.75 : 0.1, depth) *
                      (is_sea ? 0.55 + 0.4 * lapping : 0.25 / (1.0 + footprint)) +
                  0.55 * smoothstep(1.3, 3.2, speed) + 0.6 * smoothstep(0.25, 0.9, swell.z);
    float foam =
        0.7 * smoothstep(0.0, 0.6,
                         churn * (0.3 + mix(1.4 * roughness_of(narrow), 0.9,
                                            smoothstep(0.03, 0.4, footprint) * step(0.5, speed))) -
                             0.5);
    vec3 white = 0.75 * (frame.sky.direct * sun * frame.sky.to_light.y + frame.sky.above);

    float opacity = mix(fresnel, 1.0, foam);
    vec3 light = mix(fresnel * reflection_along(onward, is_sea ? min(1.5 * breeze, 0.9) : 0.0) +
                         min(glint, 12.0),
                     white, foam);
    // Beyond the map the ground is too coarse to show a river's depth, so its surface does.
    float murk = is_sea ? 0.0
                        : (1.0 - opacity) * smoothstep(0.0, 4.0, distance_off_map(point.xz)) *
                              (1.0 - exp(-3.0 * depth));
    light += murk * vec3(0.011, 0.04, 0.046) * frame.water_tint * white;
    opacity += murk;
    pixel = vec4(apply_fog(light / opacity, sight), 1.0) * opacity *
            smoothstep(0.0, 0.03 + 0.06 * speed, depth);
}
