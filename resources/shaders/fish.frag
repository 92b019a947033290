#version 450
#extension GL_GOOGLE_include_directive : require

layout(location = 0) in vec3 radiance;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(radiance, 1.0);
}
