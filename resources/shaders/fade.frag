#version 450
#extension GL_GOOGLE_include_directive : require

// Darkens the view. The pushed matrix holds the way that the head faces, and then the blackness
// and the vignette.

#include "frame.glsl"

layout(location = 0) in vec3 sight;
layout(location = 0) out vec4 pixel;

void main() {
    float off_axis = acos(min(dot(normalize(sight), draw.world_from_mesh[0].xyz), 1.0));
    float opening = mix(1.4, 0.42, draw.world_from_mesh[1].y);  // Radians.
    float open = 1.0 - smoothstep(opening, opening + 0.3, off_axis);
    // Brightness is seen as about the square root of the light.
    open *= 1.0 - draw.world_from_mesh[1].x;
    pixel = vec4(0.0, 0.0, 0.0, 1.0 - open * open);
}
