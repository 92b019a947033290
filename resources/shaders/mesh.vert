#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "vertex.glsl"

// Its place in the material's maps is in xy, and the mesh's own uv is in zw.
layout(location = 0) out vec4 coordinates;
layout(location = 1) out vec3 sight;
layout(location = 2) centroid out vec3 facing;
layout(location = 3) centroid out vec4 tint;
layout(location = 4) centroid out float above_floor;

// Waves run up each tongue of a flame, whose number is in u, and grow as they rise.
vec3 flicker() {
    float phase =
        17.0 * uv.y - 9.0 * frame.seconds + 2.4 * uv.x + 3.1 * (instance_a.x + instance_a.z);
    return uv.y * vec3(0.1 * sin(phase),
                       0.16 * sin(7.0 * frame.seconds + 2.0 * uv.x + instance_a.x),
                       0.1 * sin(1.37 * phase + 1.0));
}

void main() {
    vec3 point = placed_by_instance(position);
    if ((variant & flicker_feature) != 0) {
        point += instance_a.w * flicker();
    }
    sight = point - eye_position();
    coordinates = vec4(((variant & top_down_feature) != 0 ? position.xz : uv) / draw.size, uv);
    if ((variant & flow_feature) != 0) {
        coordinates.y -= fract(0.8 * frame.seconds);
    }
    facing = turned_by_instance(normal);
    tint = vec4(draw.tint * linear_from(colour.rgb), colour.a);
    above_floor = instance_a.w * (position.y - floor_height);
    gl_Position = clip_from(point);
}
