// Lays the clouds and the mist that lie before the land over it. The variant says which there are.
// The shader that includes this reads the depths.

#include "sky.glsl"

#include "clouds.glsl"
#include "terrain.glsl"

layout(set = 0, binding = 11) uniform sampler2D mist_floor;

layout(location = 0) in vec3 sight;
layout(location = 0) out vec4 pixel;

// Mist thins out exponentially over the floor of the hollows. That has an exact integral along each
// stretch of the ray, so a few steps are enough and need no dither.
vec4 mist_along(vec3 direction, float range) {
    const float layer = 3.5;  // Metres in which it thins to 1/e.
    const int steps = quality == low ? 5 : 9;

    vec3 eye = eye_position();
    range = min(range, direction.y < 0.0 ? (frame.sea_level - eye.y) / direction.y : 1e9);
    float left = 1.0;
    vec2 caught = vec2(0.0);  // It sums the sunlight and the distance of what stops the ray.
    float last_height = 0.0;
    float last_range = 0.0;
    for (int i = 0; i <= steps; ++i) {
        // The steps are shortest at both ends, where the ray is nearest to the ground.
        float reached = range * square(smoothstep(0.0, 1.0, float(i) / steps));
        vec3 point = eye + direction * reached;
        float wisps =
            textureLod(noise_map, (point.xz - 0.3 * frame.wind * frame.seconds) / 340.0, 2.0).x;
        float floor_height =
            textureLod(mist_floor, outer_uv(point.xz), 0.0).r + 14.0 * (wisps - 0.52);
        float height = max(point.y - floor_height, 0.0) / layer;
        float rise = abs(height - last_height) + 1e-3;
        float depth =
            (reached - last_range) * exp(-min(height, last_height)) * (1.0 - exp(-rise)) / rise;
        float stopped = left * (1.0 - exp(-0.008 * frame.sky.mist * depth));
        vec2 middle = eye.xz + direction.xz * mix(last_range, reached, 0.5);
        float sun =
            hill_shadow(textureLod(maps, vec3(map_uv(middle), relief_layer), 4.0), 3.0 * layer);
        caught += stopped * vec2(mix(0.4, 1.0, sun), reached);
        left -= stopped;
        last_height = height;
        last_range = reached;
    }
    caught /= 1.0001 - left;
    float sunward = square(0.5 + 0.5 * dot(direction, frame.sky.to_light));
    vec3 colour = 1.25 * frame.sky.above +
                  frame.sky.direct * caught.x * (0.1 + 0.22 * square(square(sunward)));
    return vec4(apply_fog(colour, direction * (caught.y + 1.0)), 1.0) * (1.0 - left);
}

// `farthest` and `mean` are the metres to the land, straight ahead, over the pixel's samples. A
// sample of the sky counts as 0, as its clouds are drawn already.
void draw_volumes(float farthest, float mean) {
    if (farthest == 0.0) {
        discard;
    }
    vec3 direction = normalize(sight);
    float range = farthest * length(sight);
    pixel = (variant & with_clouds) != 0
                ? clouds_along(eye_position(), direction, range, 12 + 24 * quality)
                : vec4(0.0);
    if ((variant & with_mist) != 0) {
        pixel += (1.0 - pixel.a) * mist_along(direction, range);
    }
    pixel *= mean / farthest;
}

float metres_at(float depth) {
    return depth == 0.0 ? 0.0 : nearest_depth / depth;
}
