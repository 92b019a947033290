#version 450
#extension GL_GOOGLE_include_directive : require

// Places the cards of leaves or grass that sprout from a length of wall. Its instance holds one end
// of its foot and its height, and the other end and its flare. A card's number is the x of its
// position.

#include "frame.glsl"
#include "sky.glsl"
#include "lighting.glsl"
#include "terrain.glsl"
#include "vertex.glsl"
#include "foliage.glsl"

void main() {
    vec3 run = instance_b.xyz - instance_a.xyz;
    float height = instance_a.w;
    float flare = instance_b.w;
    bool is_turf = flare > 0.0;
    ivec2 key = ivec2(floor(37.0 * (instance_a.xz + 0.3 * run.xz)));
    int card = int(position.x);
    vec4 place = hash(key + ivec2(977 * card, 0));
    vec4 pose = hash(key + ivec2(0, 613 * card + 1));

    // Cards climb the face and then go in over the top. The outline is along the top, and down
    // either end.
    bool is_outline = card < outline_share * frame.cards_a_metre;
    float climb = is_outline && card % 2 == 0
                      ? height + 0.3 * place.y - 0.1
                      : fract(0.618 * card + 0.1 * place.y) * (height + 0.3);
    float share = min(climb / height, 1.0);
    vec3 outward = normalize(vec3(run.z, 0.0, -run.x));
    float spread = flare * (1.0 - share) * (0.55 + 0.4 * pow(1.0 - share, 6.0)) +
                   0.1 * flare * step(share, 0.95);
    vec3 anchor = instance_a.xyz + run * (is_outline && card % 2 == 1 ? round(place.x) : place.x) +
                  vec3(0.0, share * height, 0.0) + outward * (spread - max(climb - height, 0.0));
    vec3 facing =
        normalize(mix(outward, vec3(0, 1, 0), smoothstep(height - 0.25, height + 0.1, climb)) +
                  vec3(0.0, is_turf ? 0.6 : 0.2, 0.0));

    float reach = is_outline ? frame.outline_range : frame.card_range;
    float size =
        draw.size * (0.11 + 0.06 * place.z) *
        (casting ? 1.0 : 1.0 - smoothstep(0.65, 1.0, distance(anchor, frame.focus) / reach)) *
        step(place.w, length(run) + 0.2);
    // A clipped hedge still swells and dips.
    float swelling = textureLod(noise_map, (anchor.xz + anchor.y * vec2(0.8, 0.6)) / 9.0, 2.0).z;
    float proud = square(draw.size) * pose.w * (0.03 + 0.19 * swelling);

    vec3 tilted = normalize(facing + 1.7 * (pose.xyz - 0.5));
    vec3 along = is_turf ? normalize(vec3(0, 1, 0) + 0.5 * facing + 0.4 * (pose.xyz - 0.5))
                         : normalize(cross(tilted, place.zwx - 0.49));
    vec3 across = normalize(
        cross(along, is_turf ? vec3(pose.x - 0.5, 0.0, pose.z - 0.5) + 0.3 * outward : tilted));
    vec3 point = anchor +
                 size * ((2.0 * uv.x - 1.0) * across * (is_turf ? 1.5 : 1.0) +
                         (2.0 * uv.y - (is_turf ? 0.4 : 1.0)) * along) +
                 (is_turf ? 0.0 : proud) * facing;
    point.xz += gust_at(anchor.xz + anchor.y) * size * (is_turf ? 0.7 : 0.25) * uv.y;

    // New growth, which stands out farthest, is palest.
    vec3 tint =
        draw.tint * (0.65 + 0.5 * pose.w) *
        (1.0 + (is_turf ? 0.45 : 0.8) * (2.0 * swelling + 0.6 * pose.w - 1.2) * draw.variation.xyz);
    coordinates = vec4(uv, 1.0, 0.0);
    emit(point, point + 0.03 * facing, share * height,
         normalize(facing + (is_turf ? 0.2 : 0.8) * tilted), tint,
         mix(0.75, 1.0, share) * (0.7 + 0.3 * pose.w), facing);
}
