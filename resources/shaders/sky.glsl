// The sky's colour, its haze, and the shadows of its clouds. Light is linear, and has no upper
// limit.

layout(set = 0, binding = 8) uniform sampler3D clouds;
layout(set = 0, binding = 9) uniform sampler2D sky_dome;

const float cloud_aspect = 13.0;

// Returns the colour of the horizon below a direction.
vec3 haze_colour(vec3 direction) {
    float broad = square(0.5 + 0.5 * dot(direction.xz, frame.sky.sun_bearing));
    float narrow = square(square(square(broad)));
    return max(frame.sky.haze[0] + broad * frame.sky.haze[1] + narrow * frame.sky.haze[2], 0.0);
}

// This leaves out the clouds, the sun, the moon and the stars. Below the horizon there is only
// haze.
vec3 sky_colour(vec3 direction) {
    float rise = max(direction.y, 0.0);
    vec2 place = normalize(direction.xz + 1e-6) * (1.0 - sqrt(rise));
    return mix(haze_colour(direction), textureLod(sky_dome, 0.5 + 0.5 * place, 0.0).rgb,
               smoothstep(0.0, 0.08, rise));
}

// Returns how much light gets through the haze, which thins with height so that a view from above
// is clear.
float transmittance_of(vec3 sight) {
    float climb = max(abs(sight.y) / (0.04 * frame.horizon), 1e-3);
    return exp(-length(sight) * (1.0 - exp(-climb)) / (climb * frame.visibility));
}

// Returns the light that the haze adds between the eye and a point, and in alpha the share that it
// lets by.
vec4 fog_along(vec3 sight) {
    // The ground has an edge, which must be gone before it comes into view.
    float transmittance =
        transmittance_of(sight) * fade_out(0.45, 0.95, length(sight.xz) / frame.horizon);
    // Thin haze takes the colour of the whole sky, and only thick haze that of the horizon.
    vec3 haze = haze_colour(normalize(sight));
    haze = mix(haze, 0.3 * haze + 0.85 * frame.sky.cloud_shade, transmittance);
    return vec4(haze * (1.0 - transmittance), transmittance);
}

vec3 apply_fog(vec3 light, vec4 fog) {
    return fog.rgb + fog.a * light;
}

vec3 apply_fog(vec3 light, vec3 sight) {
    return apply_fog(light, fog_along(sight));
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
    float light =
        cloud_at(point + frame.sky.to_light * (climb / max(frame.sky.to_light.y, 0.25))).g;
    return frame.cloud_thickness == 0.0 ? 1.0 : mix(0.33, 1.0, smoothstep(0.2, 0.8, light));
}

// Dims `colour` by the water that lies between it and an eye above the surface.
vec3 seen_through_water(vec3 colour, float depth, vec3 sight, bool is_sea) {
    vec3 light = 0.8 * frame.sky.direct * frame.sky.to_light.y + frame.sky.above;
    return under_water(colour, light * frame.water_tint,
                       depth * (1.0 + 1.0 / (0.03 + abs(normalize(sight).y))), is_sea);
}
