#version 450
#extension GL_GOOGLE_include_directive : require

// Places a fish. Its instance holds the centre of the ellipse that it swims and its length, and
// then the long axis, the ratio of the axes, and its variety. The mesh is a metre long, and heads
// along +X.

#include "frame.glsl"
#include "sky.glsl"
#include "lighting.glsl"
#include "terrain.glsl"
#include "vertex.glsl"

layout(location = 0) out vec3 radiance;

void main() {
    float size = instance_a.w;
    float variety = instance_b.w;
    vec2 long_axis = instance_b.xy;
    vec2 short_axis = vec2(-long_axis.y, long_axis.x) * instance_b.z * (variety < 0.5 ? 1.0 : -1.0);
    float angle =
        2.0 * pi * 7.0 * variety + frame.seconds * (0.3 + 0.3 * variety) / length(long_axis);
    vec2 heading = normalize(short_axis * cos(angle) - long_axis * sin(angle));
    mat3 turning = mat3(heading.x, 0, heading.y, 0, 1, 0, -heading.y, 0, heading.x);

    // A wave runs down its body, and grows toward the tail.
    vec3 bent = position;
    bent.z += 0.11 * (0.5 - position.x) * (0.5 - position.x) *
              sin(9.0 * frame.seconds + 6.0 * position.x + 40.0 * variety);
    vec3 point = instance_a.xyz + size * (turning * bent);
    point.xz += long_axis * cos(angle) + short_axis * sin(angle);

    vec3 facing = turning * normal;
    vec3 light = frame.sky.direct * max(dot(facing, frame.sky.to_light), 0.15) *
                     hill_shadow(map_at(point.xz, relief_layer), 0.0) +
                 sky_irradiance(facing);
    vec3 scales =
        linear_from(colour.rgb) * (fract(13.0 * variety) < 0.3 ? vec3(5.0, 1.5, 0.35) : vec3(1.0));
    float depth =
        water_over(map_at(point.xz, habitat_layer), point.y, point.y - ground_height(point.xz));
    radiance = seen_through_water(scales * light, depth, point - eye_position(), false);
    gl_Position = clip_from(point);
}
