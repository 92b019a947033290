#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "volumes.glsl"

layout(set = 1, binding = 0) uniform sampler2DMSArray depths;

void main() {
    float farthest = 0.0;
    float sum = 0.0;
    for (int i = 0; i < sample_count; ++i) {
        float metres = metres_at(texelFetch(depths, ivec3(gl_FragCoord.xy, gl_ViewIndex), i).r);
        farthest = max(farthest, metres);
        sum += metres;
    }
    draw_volumes(farthest, sum / sample_count);
}
