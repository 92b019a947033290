#version 450
#extension GL_GOOGLE_include_directive : require

// Places one triangle that covers the view, infinitely far away.

#include "frame.glsl"

layout(location = 0) out vec3 sight;  // It reaches one metre ahead of the eye.
layout(location = 1) out vec2 on_screen;

void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    gl_Position = vec4(corner, 0.0, 1.0);
    on_screen = 0.5 + 0.5 * corner;
    sight = (frame.eyes[gl_ViewIndex].sight_from_clip * gl_Position).xyz;
}
