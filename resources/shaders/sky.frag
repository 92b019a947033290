#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "sky.glsl"
#include "shading.glsl"

layout(location = 0) in vec3 sight;

void main() {
    const float sun_radius = 0.011;  // Radians. Larger than life, as glare makes it seem.

    vec3 direction = normalize(sight);
    float radii = distance(direction, frame.to_sun) / sun_radius;
    float disc = 1.0 - smoothstep(0.7, 1.2, radii);
    float glare = 0.8 / (1.0 + 0.25 * radii * radii);
    vec4 cloud =
        clouds_along(eye_position(), direction, 2.0 * frame.horizon, cloud_steps, cloud_phase());
    pixel =
        vec4(apply_fog(sky_colour(direction) + frame.sunlight * (8.0 * disc + glare), cloud), 1.0);
}
