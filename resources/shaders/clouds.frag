#version 450
#extension GL_GOOGLE_include_directive : require

// Draws the clouds that stand behind everything else, or their mirror image.

#include "frame.glsl"
#include "sky.glsl"
#include "clouds.glsl"

layout(location = 0) in vec3 sight;
layout(location = 0) out vec4 pixel;

void main() {
    vec3 direction = normalize(sight);
    vec3 from = eye_position();
    if (mirrored) {
        direction.y = -direction.y;
        from.y = 2.0 * frame.mirror_level - from.y;
    }
    pixel = clouds_along(from, direction, 2.0 * frame.horizon, mirrored ? 8 : 20 + 20 * quality);
}
