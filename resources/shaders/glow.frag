#version 450

layout(location = 0) in vec2 offset;
layout(location = 1) in vec3 radiance;
layout(location = 0) out vec4 pixel;

void main() {
    float squared = dot(offset, offset);
    float edge = max(1.0 - squared, 0.0);
    pixel = vec4(radiance * (edge * edge / (1.0 + 60.0 * squared)), 0.0);
}
