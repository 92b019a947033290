#version 450
#extension GL_GOOGLE_include_directive : require

// Each sample is tone-mapped before they are averaged. Otherwise one very bright sample would turn
// its whole pixel white, and the edge would be as jagged as with no multisampling.

#include "frame.glsl"

#include "comfort_fade.glsl"
#include "tone_curve.h"

layout(set = 1, binding = 0) uniform sampler2DMSArray hdr_image;

layout(location = 0) in vec3 sight;
layout(location = 0) out vec4 pixel;

void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < sample_count; ++i) {
        sum += tone_map(texelFetch(hdr_image, ivec3(gl_FragCoord.xy, gl_ViewIndex), i).rgb,
                        frame.sky.exposure);
    }
    pixel = vec4(sum / sample_count * comfort_fade(sight), 1.0);
}
