#version 450
#extension GL_GOOGLE_include_directive : require

// Covers what a headset's lenses never show, at the nearest depth. A vertex holds the tangents of
// its direction, and the eye that it belongs to.

#include "frame.glsl"
#include "vertex.glsl"

void main() {
    vec4 frustum = frame.eyes[gl_ViewIndex].frustum;
    vec2 share = (position.xy - frustum.xw) / (frustum.yz - frustum.xw);
    gl_Position = vec4(2.0 * share - 1.0, int(position.z) == gl_ViewIndex ? 1.0 : -1.0, 1.0);
}
