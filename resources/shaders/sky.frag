#version 450
#extension GL_GOOGLE_include_directive : require

// Draws the air, the sun, the moon and the stars, behind the clouds that their own pass has drawn.

#include "frame.glsl"
#include "sky.glsl"

layout(set = 1, binding = 0) uniform sampler2DArray cloud_layer;

layout(location = 0) in vec3 sight;
layout(location = 1) in vec2 on_screen;
layout(location = 0) out vec4 pixel;

// Radians. Both are larger than life, as they seem to be.
const float sun_radius = 0.011;
const float moon_radius = 0.021;

vec3 sun_toward(vec3 direction) {
    float radii = distance(direction, frame.sky.to_sun) / sun_radius;
    return frame.sky.sun_disc *
           (8.0 * fade_out(0.7, 1.2, radii) + 0.8 / (1.0 + 0.25 * radii * radii));
}

vec3 moon_toward(vec3 direction, float pixel_size) {
    vec3 offset = (direction - frame.sky.to_moon) / moon_radius;
    float radii = length(offset);
    float seas = textureLod(noise_map, 0.07 * vec2(offset.x - offset.z, offset.y) + 0.3, 0.0).x;
    float disc = clamp((1.0 - radii) * moon_radius / pixel_size + 0.5, 0.0, 1.0);
    float halo = 0.1 / (1.0 + radii * radii) + 0.006 / (1.0 + 0.02 * radii * radii);
    return frame.sky.moon_disc * (disc * mix(0.35, 1.0, smoothstep(0.38, 0.6, seas)) +
                                  halo * vec3(0.6, 0.8, 1.1) * frame.sky.night);
}

// There is a star in each cell of a lattice on the faces of a cube. None is drawn smaller than a
// pixel, so that none twinkles as the head turns.
vec3 stars_toward(vec3 direction, float pixel_size) {
    const float cells = 46.0;
    vec3 size = abs(direction);
    int axis = size.x > max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    vec3 turned = axis == 0 ? direction.yzx : axis == 1 ? direction.zxy : direction;
    vec2 lattice = turned.xy / turned.z * cells;
    vec4 star = hash(ivec2(floor(lattice)) + 200 * ivec2(sign(turned.z), axis));
    vec3 centre =
        normalize(vec3((floor(lattice) + 0.3 + 0.4 * star.xy) / cells, 1.0)) * sign(turned.z);
    float radius = clamp(0.65 * pixel_size, 0.0007, 0.002);
    float brightness = 3.5e-8 / (square(radius) * (1.02 - star.z)) * square(square(star.z));
    return mix(vec3(0.7, 0.85, 1.2), vec3(1.2, 1.0, 0.75), square(star.w)) * brightness *
           exp(-square(distance(turned, centre) / radius));
}

void main() {
    vec3 direction = normalize(sight);
    vec3 lights = sun_toward(direction);
    if (variant == starry) {
        float pixel_size = length(dFdy(direction));
        vec3 moon = moon_toward(direction, pixel_size);
        lights += moon + stars_toward(direction, pixel_size) *
                             smoothstep(0.05, 0.6, distance(direction, frame.sky.to_moon)) *
                             frame.sky.night * smoothstep(0.02, 0.3, direction.y);
    }
    lights *= smoothstep(-0.015, 0.0, direction.y) * (1.0 - frame.sky.overcast);
    vec4 cloud = textureLod(cloud_layer, vec3(on_screen, gl_ViewIndex), 0.0);
    // A little grain keeps a dim gradient from showing bands.
    float grain =
        1.0 + 0.02 * (hash(ivec2(gl_FragCoord.xy)).x - 0.5) * smoothstep(0.0, 0.1, direction.y);
    pixel = vec4(
        cloud.rgb + (1.0 - cloud.a) * (sky_colour(direction) * grain + (1.0 - cloud.a) * lights),
        1.0);
}
