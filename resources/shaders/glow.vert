#version 450
#extension GL_GOOGLE_include_directive : require

// Places the glow round a lamp, on a card that faces the eye. Its instance holds the lamp's
// position and the room round it, and then its light.

#include "frame.glsl"
#include "sky.glsl"
#include "vertex.glsl"

layout(location = 0) out vec2 offset;
layout(location = 1) out vec3 radiance;

void main() {
    const float radius = 0.8;

    vec3 centre = mirrored ? mirror_image_of(instance_a.xyz) : instance_a.xyz;
    vec3 sight = centre - eye_position();
    float range = length(sight);
    vec3 right = normalize(vec3(-sight.z, 0.0, sight.x) + vec3(1e-4, 0.0, 0.0));
    // From afar it is kept a few pixels across, and dimmed to match, so that it does not twinkle.
    float size = max(radius, 0.012 * range);
    offset = 2.0 * uv - 1.0;
    radiance = instance_b.rgb * inversesqrt(luminance_of(instance_b.rgb) + 1.0) * (radius / size) *
               transmittance_of(sight) * smoothstep(0.3, 1.0, range);
    // It is brought forward, so that the wall behind the lamp does not cut into it.
    vec3 corner = sight + size * (offset.x * right + offset.y * cross(right, sight / range));
    float nearer = 1.0 - min(0.9 * instance_a.w, 0.5 * min(size, range)) / range;
    gl_Position = frame.eyes[gl_ViewIndex].clip_from_sight * vec4(corner * nearer, 1.0);
}
