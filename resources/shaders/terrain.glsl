// The ground's heights and maps, as terrain.h and map_layers.h in include/wend/scene lay them out.

layout(set = 0, binding = 4) uniform sampler2D heights;
layout(set = 0, binding = 5) uniform sampler2DArray maps;
layout(set = 0, binding = 6) uniform sampler2D outer_heights;
layout(set = 0, binding = 7) uniform sampler2DArray outer_maps;

vec2 map_uv(vec2 point) {
    return (point / frame.map_spacing + 0.5) / textureSize(maps, 0).xy;
}

vec2 outer_uv(vec2 point) {
    vec2 offset = point - 0.5 * frame.map_size;
    return 0.5 + 0.5 * offset / (abs(offset) + 1.3 * max(frame.map_size.x, frame.map_size.y));
}

float distance_off_map(vec2 point) {
    return distance(point, clamp(point, vec2(0.0), frame.map_size));
}

// Returns 0 on the map, and 1 where the surroundings' maps have taken over.
float surroundings_share(vec2 point) {
    return smoothstep(0.0, 0.012 * max(frame.map_size.x, frame.map_size.y),
                      distance_off_map(point));
}

// This reads the finest mipmap, so it suits a vertex shader or a value that varies slowly.
vec4 map_at(vec2 point, float layer) {
    return textureLod(maps, vec3(map_uv(point), layer), 0.0);
}

float sample_height(ivec2 place, int level) {
    ivec4 sheet = frame.levels[level];
    return texelFetch(heights, sheet.xy + clamp(place, ivec2(0), sheet.zw - 1), 0).r;
}

// Beyond the map, the difference in height between its edge and the surroundings fades out.
float anywhere_height(ivec2 place, int level) {
    vec2 point = place * (frame.spacing * (1 << level));
    vec2 edge = clamp(point, vec2(0.0), frame.map_size);
    float excess = sample_height(place, level) - textureLod(outer_heights, outer_uv(edge), 0.0).r;
    float fading = 0.02 * max(frame.map_size.x, frame.map_size.y) + 2.5 * abs(excess);
    return point == edge ? sample_height(place, level)
                         : textureLod(outer_heights, outer_uv(point), 0.0).r +
                               excess * fade_out(0.0, fading, distance(point, edge));
}

// Returns the height on the triangles of the finest LOD.
float ground_height(vec2 point) {
    ivec2 cell = ivec2(floor(point / frame.spacing));
    vec2 within = point / frame.spacing - cell;
    bool is_far = within.x + within.y > 1.0;
    float corner = sample_height(cell + int(is_far), 0);
    vec2 shares = is_far ? 1.0 - within.yx : within;
    return corner + dot(shares, vec2(sample_height(cell + ivec2(1, 0), 0),
                                     sample_height(cell + ivec2(0, 1), 0)) -
                                    corner);
}

vec3 normal_of(vec4 relief) {
    vec2 lean = 2.0 * (relief.xy - 128.0 / 255.0);
    return vec3(lean.x, sqrt(max(1.0 - dot(lean, lean), 0.01)), lean.y);
}

// Returns how much of the sun the hills let through to a point `above` the ground.
float hill_shadow(vec4 relief, float above) {
    return 1.0 -
           smoothstep(0.0, 1.2,
                      deepest_shadow * relief.a * relief.a - max(above, 0.0) / frame.map_spacing);
}

// Returns the depth of fresh water, which is negative on a bank.
float fresh_depth_of(vec4 habitat) {
    return mix(-highest_bank, deepest_water, habitat.g);
}

// Returns the depth of the sea or of fresh water over a point at `height`, `above` the ground.
float water_over(vec4 habitat, float height, float above) {
    return max(max(fresh_depth_of(habitat) - above, frame.sea_level - height), 0.0);
}
