#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "material.glsl"
#include "cutout.glsl"

void main() {
    if (cutout_texel().a < 0.5) {
        discard;
    }
}
