#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "vertex.glsl"

layout(location = 0) out vec3 sight;
layout(location = 1) out vec4 coordinates;  // Its uv, and where it is on the mesh's own floor.
layout(location = 2) centroid out vec3 facing;
layout(location = 3) centroid out vec4 albedo;
layout(location = 4) centroid out float above_floor;

void main() {
    vec3 point = (draw.world_from_mesh * vec4(position, 1.0)).xyz;
    sight = point - eye_position();
    coordinates = vec4(uv, position.xz);
    facing = mat3(draw.world_from_mesh) * normal;
    albedo = vec4(linear_from(colour.rgb), colour.a);
    above_floor = position.y - floor_height;
    gl_Position = clip_from(point);
}
