// The light that arrives at a point, other than straight from the sun: the sky's, what is bounced,
// and the lamps'. include/wend/scene/map_layers.h says how their maps are laid out.

layout(set = 0, binding = 12) uniform sampler2D lamp_shadows;
layout(set = 0, binding = 13) uniform sampler2D lamp_cells;
layout(set = 0, binding = 16) uniform sampler2D ambient_pages;
layout(set = 0, binding = 17) uniform sampler2DArray ambient_tiles;

// Light that has passed through a leaf is this much yellower than light that it reflects.
const vec3 through_a_leaf = vec3(1.3, 1.25, 0.4);

struct Ambient {
    float sky;    // The share of the sky's light that is not hidden.
    vec3 bounce;  // The light that comes from what hides the rest, and from the ground.
};

// Returns the light of the whole sky on a surface.
vec3 sky_irradiance(vec3 normal) {
    vec3 half_above = 0.5 * frame.sky.above;
    return max(frame.sky.beside +
                   normal.y * (half_above + normal.y * (half_above - frame.sky.beside)) +
                   frame.sky.sunward * dot(normal.xz, frame.sky.sun_bearing),
               0.0);
}

// `sun` is how much of the direct light the hills and the clouds leave to the land round about.
Ambient open_ambient(vec3 normal, float sun) {
    return Ambient(1.0, (0.5 - 0.5 * normal.y) * frame.sky.land_albedo *
                            (frame.sky.above + frame.sky.direct * frame.sky.to_light.y * sun));
}

// Hills and trees hide `share` of the sky. They give some light back, which is mostly green.
Ambient under_cover(Ambient ambient, float share, float sun) {
    vec3 light = frame.sky.above + frame.sky.direct * frame.sky.to_light.y * sun;
    return Ambient(ambient.sky * (1.0 - share),
                   ambient.bounce + share * light * vec3(0.14, 0.16, 0.08));
}

vec3 ambient_light(Ambient ambient, vec3 normal) {
    return ambient.sky * sky_irradiance(normal) + ambient.bounce;
}

// Returns where on the atlas the ambient map has a place.
vec2 ambient_uv(vec2 place) {
    vec2 tiles = place / (frame.ambient_texel * ambient_tile_squares);
    ivec2 page =
        clamp(ivec2(floor(tiles)) - frame.first_page, ivec2(0), textureSize(ambient_pages, 0) - 1);
    vec2 slot = round(255.0 * texelFetch(ambient_pages, page, 0).xy);
    return (slot * (ambient_tile_squares + 1) + 0.5 + fract(tiles) * ambient_tile_squares) /
           textureSize(ambient_tiles, 0).xy;
}

// This is all that the ground needs of the map, of which it takes `share`.
Ambient among_walls_on_ground(Ambient ambient, vec2 place, float sun, float share) {
    vec4 sky = textureLod(ambient_tiles, vec3(ambient_uv(place), 0.0), 0.0);
    return Ambient(
        mix(1.0, sky.x, share),
        ambient.bounce + share * square(sky.w) * (frame.sky.direct * sun + frame.sky.above));
}

// The map holds what is seen from the ground. From `height` above that the walls round about look
// lower, and the tangent of their angle shrinks in proportion.
Ambient ambient_at(vec3 point, vec3 normal, float height, float sun) {
    vec2 uv = ambient_uv(point.xz + 1.2 * frame.ambient_texel * normal.xz);
    vec4 sky = textureLod(ambient_tiles, vec3(uv, 0.0), 0.0);
    vec4 bounce = textureLod(ambient_tiles, vec3(uv, 1.0), 0.0);
    float top = tallest_occluder * square(sky.y);
    float depth = clamp(1.0 - height / (top + 0.01), 0.0, 1.0);

    float upness = square(max(normal.y, 0.0));
    float level_share = sky.x / (sky.x + (1.0 - sky.x) * square(depth) + 1e-4);
    float sine = 1.0 - sky.z;
    float upright_share =
        1.0 - sine * depth * inversesqrt(1.001 - square(sine) * (1.0 - square(depth)));

    vec3 hue = vec3(bounce.z, 1.0 - bounce.z - bounce.w, bounce.w);
    float bounced = mix(square(mix(bounce.y, bounce.x, depth)), square(sky.w) * depth, upness);
    vec3 baked = hue * (bounced / luminance_of(hue)) * (frame.sky.direct * sun + frame.sky.above);
    float is_among_walls = smoothstep(0.0, 0.5, top) * fade_out(top, 1.3 * top + 0.3, height);
    // By night, even the deepest corridor is left enough light to walk by.
    return Ambient(max(mix(upright_share, level_share, upness), 0.2 * frame.sky.night),
                   mix(open_ambient(normal, sun).bounce, baked, is_among_walls));
}

// An eye that is used to the dark sees little colour.
vec3 as_seen_by_night(vec3 albedo) {
    return mix(albedo, vec3(luminance_of(albedo)), 0.3 * frame.sky.night);
}

float lamp_word(int index) {
    return texelFetch(lamp_cells, ivec2(index % lamp_grid_side, index / lamp_grid_side), 0).r;
}

// Returns the index of the first word in the list of the lamps that may reach `point`.
int lamp_list_at(vec3 point) {
    ivec2 cell = ivec2(floor(point.xz / lamp_cell_side)) & (lamp_grid_side - 1);
    return int(texelFetch(lamp_cells, cell, 0).r);
}

// `offset` runs from the lamp to a point, in units of its range.
float lamp_shadow(int lamp, vec3 offset) {
    float bearing = atan(offset.z, offset.x) * (lamp_bearings / (2.0 * pi));
    float across = length(offset.xz);
    float lit = 0.0;
    for (int tap = 0; tap < 2; ++tap) {
        vec3 walls = texelFetch(lamp_shadows,
                                ivec2(int(floor(bearing) + tap) & (lamp_bearings - 1), lamp), 0)
                         .xyz;
        float behind_low = step(walls.y, across - 0.004) *
                           smoothstep(0.0, 0.03, -offset.y / (across - offset.y + 1e-4) - walls.z);
        lit += abs(1.0 - tap - fract(bearing)) * step(across, walls.x + 0.004) *
               (1.0 - behind_low * step(offset.y, 0.0));
    }
    return lit;
}

struct Lamplight {
    vec3 to_lamp;
    vec3 direct;  // It falls on a surface that faces the lamp.
    vec3 fill;    // It has bounced about, and arrives from all sides.
};

// An instance holds a lamp's position and its range, and then its light and whether it shines only
// downward.
Lamplight lamplight_at(int lamp, vec3 point, vec3 normal) {
    InstanceData source = instances[frame.first_lamp + lamp];
    vec3 offset = point - source.a.xyz;
    float range = length(offset);
    vec3 to_lamp = -offset / (range + 1e-4);
    // Standing off the surface by the gap between two bearings keeps it from shading itself.
    vec3 lifted = offset + normal * (0.03 + range * 2.0 * pi / lamp_bearings);
    vec3 light = source.b.rgb * square(max(1.0 - square(square(range / source.a.w)), 0.0)) *
                 lamp_shadow(lamp, lifted / source.a.w) *
                 (1.0 - source.b.w * smoothstep(0.3, 0.5, offset.y));
    float beam = mix(1.0, 0.02 + 1.3 * square(max(to_lamp.y, 0.0)), source.b.w);
    return Lamplight(to_lamp, light * beam / (square(range) + 0.4),
                     light * 0.13 / (square(range) + square(0.4 * source.a.w)));
}

// Returns the light of all the lamps on leaves, which take it from any side.
vec3 lamplight_on_leaves(vec3 point, vec3 normal) {
    vec3 sum = vec3(0.0);
    int word = lamp_list_at(point);
    for (int lamp = int(lamp_word(word)); lamp >= 0; lamp = int(lamp_word(++word))) {
        Lamplight light = lamplight_at(lamp, point, normal);
        sum += light.direct * (0.5 + 0.4 * dot(normal, light.to_lamp)) + light.fill;
    }
    return sum;
}
