#version 450
#extension GL_GOOGLE_include_directive : require

// Places a tree's wood or leaves, or from afar an impostor that faces the eye. Its instance holds
// its foot and its height, in b.x the share of its impostor's width that it fills, in b.y how much
// it sways, and in b.w the sum of its kind and its variety.

#include "frame.glsl"
#include "sky.glsl"

#include "lighting.glsl"
#include "terrain.glsl"
#include "vertex.glsl"
#include "foliage.glsl"

const float radius = 0.68;  // As in include/wend/models/tree_models.h.

void main() {
    vec3 foot = instance_a.xyz;
    float height = instance_a.w;
    float variety = fract(instance_b.w);
    vec3 shade = draw.tint * (0.8 + 0.4 * fract(17.0 * variety)) *
                 (1.0 + (fract(5.0 * variety) - 0.5) * draw.variation.xyz);
    float range = distance(foot, frame.focus);
    // One form fades in before the other fades out, so that the tree is never thin.
    float handover = range / frame.tree_range;

    if (variant != impostor) {
        vec2 turn = vec2(cos(2.0 * pi * variety), sin(2.0 * pi * variety));
        mat3 turning = mat3(turn.x, 0, turn.y, 0, 1, 0, -turn.y, 0, turn.x);
        vec3 point = foot + height * (turning * position);
        point.xz += gust_at(foot.xz + 6.0 * position.xz) *
                    (0.045 * instance_b.y * height * position.y * position.y);
        coordinates = vec4(uv, casting ? 1.0 : 1.0 - smoothstep(0.9, 1.0, handover), 0.0);
        emit(point, point + 0.3 * frame.sky.to_light, height * position.y, turning * normal,
             linear_from(colour.rgb) * shade, colour.a, vec3(0.0));
        return;
    }

    vec3 heart = foot + vec3(0.0, 0.5 * height, 0.0);
    vec3 toward = casting ? frame.sky.to_light
                          : normalize((frame.focus - heart) * vec3(1, mirrored ? 0 : 1, 1));
    vec3 right = normalize(vec3(toward.z, 0.0, -toward.x) + vec3(1e-5, 0.0, 0.0));
    vec3 up = cross(toward, right);
    // The corners of the picture are empty, and its sides nearly so.
    vec2 corner = (2.0 * uv - 1.0) * vec2(instance_b.x, 0.86);
    float size =
        radius * height * (casting ? 1.0 : 1.0 - smoothstep(0.8, 1.0, range / frame.forest_range));
    vec3 point = heart + size * (corner.x * right + corner.y * up);

    float frames = min(asin(clamp(toward.y, 0.0, 1.0)) * (6.0 / pi), 2.999);
    vec2 within = 0.5 + 0.5 * corner * vec2(variety < 0.5 ? 1.0 : -1.0, 1.0);
    coordinates =
        vec4((vec2(floor(frames), floor(instance_b.w)) + within) / vec2(4.0, tree_kind_count),
             casting ? 1.0 : smoothstep(impostors_from, 0.9, handover), fract(frames));
    vec3 facing = normalize(1.3 * corner.x * right + 0.7 * corner.y * up + 0.75 * toward +
                            vec3(0.0, 0.25, 0.0));
    emit(point, point + frame.sky.to_light * (0.4 * height), point.y - foot.y, facing, shade, 1.0,
         vec3(0.0));
}
