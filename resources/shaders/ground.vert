#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "terrain.glsl"
#include "vertex.glsl"
#include "patch.glsl"

layout(location = 0) out vec3 sight;

void main() {
    vec3 point = patch_point();
    sight = point - eye_position();
    gl_Position = clip_from(point);
}
