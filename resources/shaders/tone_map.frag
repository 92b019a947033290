#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"

#include "comfort_fade.glsl"
#include "tone_curve.h"

layout(set = 1, binding = 0) uniform sampler2DArray hdr_image;

layout(location = 0) in vec3 sight;
layout(location = 0) out vec4 pixel;

void main() {
    vec3 light = texelFetch(hdr_image, ivec3(gl_FragCoord.xy, gl_ViewIndex), 0).rgb;
    pixel = vec4(tone_map(light, frame.sky.exposure) * comfort_fade(sight), 1.0);
}
