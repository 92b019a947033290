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

void main() {
    vec3 point = (draw.world_from_mesh * vec4(position, 1.0)).xyz;
    sight = point - eye_position();
    coordinates = vec4(((variant & top_down_feature) != 0 ? position.xz : uv) / draw.size, uv);
    facing = mat3(draw.world_from_mesh) * normal;
    tint = vec4(draw.tint * linear_from(colour.rgb), colour.a);
    above_floor = position.y - floor_height;
    gl_Position = clip_from(point);
}
