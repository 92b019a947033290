#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "volumes.glsl"

layout(set = 1, binding = 0) uniform sampler2DArray depths;

void main() {
    float metres = metres_at(texelFetch(depths, ivec3(gl_FragCoord.xy, gl_ViewIndex), 0).r);
    draw_volumes(metres, metres);
}
