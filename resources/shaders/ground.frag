#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "sky.glsl"
#include "shading.glsl"
#include "surfaces.glsl"
#include "grass.glsl"
#include "terrain.glsl"

layout(location = 0) in vec3 sight;

// The variants, as in patch.glsl.
const int bored = 1;
const int outlying = 2;

struct Skin {
    vec3 albedo;
    vec3 gradient;  // Of its height.
};

void cover_with(inout Skin skin, Skin top, float share) {
    skin = Skin(mix(skin.albedo, top.albedo, share), mix(skin.gradient, top.gradient, share));
}

Skin lying(vec2 at, float size, float layer, vec3 albedo, vec3 hues) {
    vec4 texel = texture(surfaces, vec3(at / size, layer));
    vec2 slope = slope_of(texel);
    return Skin(albedo * tint_of(texel, hues), vec3(slope.x, 0.0, slope.y));
}

// Projected from the east and from the south as well as from above, so that no cliff stretches it.
Skin rock_face(vec3 point, vec3 normal, float size) {
    vec3 shares = pow(abs(normal), vec3(4.0)) * vec3(1.0, 0.5, 1.0) + 1e-6;
    shares /= shares.x + shares.y + shares.z;
    vec4 east = texture(surfaces, vec3(point.zy / size, rock_layer));
    vec4 south = texture(surfaces, vec3(point.xy / size, rock_layer));
    vec4 top = texture(surfaces, vec3(point.xz / size, rock_layer));
    return Skin(tint_of(mat3x4(east, top, south) * shares, stone_hues),
                shares.x * vec3(0.0, slope_of(east).yx) + shares.y * vec3(slope_of(top), 0.0).xzy +
                    shares.z * vec3(slope_of(south), 0.0));
}

vec4 maps_at(vec2 at, float layer) {
    vec4 inner = texture(maps, vec3(map_uv(at), layer));
    return variant == outlying
               ? mix(inner, texture(outer_maps, vec3(outer_uv(at), layer)), outerness(at))
               : inner;
}

// A record holds one end of a bore's floor and its half width, and the other end and its height.
bool is_in_tunnel(vec3 point) {
    bool is_inside = false;
    for (int i = frame.bores.x; i < frame.bores.y; ++i) {
        vec3 offset = point - instances[i].a.xyz;
        vec3 run = instances[i].b.xyz - instances[i].a.xyz;
        float along = dot(offset.xz, run.xz) / length(run.xz);
        offset -= run * (along / length(run.xz));
        vec2 section = vec2(length(offset.xz) / instances[i].a.w,
                            max(2.0 * offset.y / instances[i].b.w - 1.0, 0.0));
        is_inside = is_inside || (along > -0.6 && along < length(run.xz) + 0.6 && offset.y > 0.0 &&
                                  dot(section, section) < 1.0);
    }
    return is_inside;
}

void main() {
    vec3 point = eye_position() + sight;
    vec2 at = point.xz;
    float range = length(sight);
    vec4 lie = maps_at(at, lie_layer);
    vec4 growth = maps_at(at, growth_layer);
    vec3 slope_normal = normal_of(lie);
    vec4 broad = texture(surfaces, vec3(at / broad_patches, patches_layer)) - 0.5;
    vec4 fine = texture(surfaces, vec3(askew * at / fine_patches, patches_layer)) - 0.5;
    // From so far that a pattern would be seen to repeat, it gives way to the next larger.
    vec4 vast = texture(surfaces, vec3(askew * at / (17.3 * broad_patches), patches_layer)) - 0.5;
    fine = mix(fine, 0.35 * broad.zxyw, smoothstep(150.0, 700.0, range));
    broad = mix(broad + 0.4 * vast, 0.6 * vast, smoothstep(1200.0, 4000.0, range));
    fine *= 1.0 - smoothstep(1200.0, 4000.0, range);
    vec4 cover = frayed(maps_at(at, cover_layer), broad, fine);
    // No texture repeats in step with itself, since each is pushed about by patches of other sizes.
    vec2 astray = at + 1.1 * vec2(fine.w, broad.w);

    Skin skin = lying(astray, 1.9, grass_layer, grass_colour(growth, broad, fine), plant_hues);
    Skin tussocks = lying(askew * astray, 17.0, heath_layer, vec3(1.0), plant_hues);
    skin.albedo *=
        mix(vec3(1.0), tussocks.albedo,
            0.45 * smoothstep(4.0, 30.0, range) * (1.0 - smoothstep(200.0, 600.0, range)));
    skin.gradient = 0.35 * skin.gradient + 0.3 * tussocks.gradient;

    vec3 heath =
        vec3(0.135, 0.115, 0.055) * (1.0 + 0.9 * broad.z + (broad.x + fine.x) * plant_hues);
    Skin earth = quality == low ? tussocks
                                : lying(astray, 3.1, heath_layer,
                                        mix(vec3(1.0), tussocks.albedo, 0.6), plant_hues);
    float litter = growth.r * smoothstep(-0.15, 0.15, fine.z) * 0.7;
    cover_with(skin, Skin(0.7 * heath * earth.albedo, earth.gradient), litter);
    cover_with(skin, Skin(heath * earth.albedo, earth.gradient), cover.a);

    // Where trees are no longer drawn, the ground stands for their crowns.
    float canopy =
        growth.r * max(smoothstep(0.25, 0.9, range / frame.forest_range),
                       variant == outlying ? smoothstep(100.0, 500.0, distance_off_map(at)) : 0.0);
    cover_with(
        skin, Skin(vec3(0.03, 0.056, 0.022) * (1.0 + 1.2 * broad.z + 1.5 * fine.x), 2.5 * fine.xwy),
        canopy);

    Skin sand = lying(askew * astray, 2.7, sand_layer,
                      (1.0 + 0.5 * fine.z) * mix(vec3(1.0), tussocks.albedo, 0.3), stone_hues);
    float depth = water_over(growth, point.y, 0.0);
    float wetness = max(1.0 - smoothstep(0.15, 0.7, point.y - frame.sea_level + fine.x),
                        smoothstep(0.0, 0.05, growth.b));
    // A river's bed is stony, and the sea's is not.
    bool is_coast = point.y < frame.sea_level + 3.0;
    vec3 shore =
        is_coast ? vec3(0.37, 0.3, 0.19) * sand.albedo : vec3(0.17, 0.145, 0.095) * earth.albedo;
    cover_with(skin,
               Skin(shore * (1.0 - 0.35 * wetness), is_coast ? sand.gradient : earth.gradient),
               cover.r);

    Skin rock = rock_face(point + 9.0 * broad.wxy * vec3(1.0, 0.3, 1.0), slope_normal, 46.0);
    if (quality != low) {
        Skin grain = rock_face(point, slope_normal, 5.3);
        rock = Skin(rock.albedo * grain.albedo, rock.gradient + 0.8 * grain.gradient);
    }
    rock.albedo *= vec3(0.165, 0.152, 0.135) * (1.0 + 0.7 * broad.y + 2.0 * broad.x * stone_hues);
    cover_with(skin, rock, cover.g);
    cover_with(skin, Skin(vec3(0.8, 0.82, 0.86), 0.3 * rock.gradient + 0.3 * sand.gradient),
               cover.b);

    vec3 normal =
        normalize(slope_normal - skin.gradient + slope_normal * dot(slope_normal, skin.gradient));
    float sun = max(dot(normal, frame.to_sun), 0.0) *
                smoothstep(-0.05, 0.1, dot(slope_normal, frame.to_sun)) * sun_past_hills(lie, 0.0) *
                sun_past_clouds(point) * sun_past_things(point, slope_normal, true);
    vec3 light = frame.sunlight * sun +
                 skylight(normal) * (1.0 - 1.2 * lie.b) * (1.0 - 0.1 * (growth.r - canopy));
    vec3 over_water = frame.sunlight * frame.to_sun.y * 0.8 + skylight(vec3(0, 1, 0));
    vec3 colour = seen_through_water(skin.albedo * light, over_water, depth, sight,
                                     point.y < frame.sea_level);
    pixel = vec4(apply_fog(colour, sight), 1.0);
    if (variant == bored && is_in_tunnel(point)) {
        discard;
    }
}
