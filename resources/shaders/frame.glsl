// Every shader is given these. src/render/uniforms.h has the same structs in C++.

#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_multiview : require

#include "shader_constants.h"

const int cascade_count = 3;
const int level_count = 16;

// These are fixed for each pipeline, so that a shader holds only the code that it runs.
layout(constant_id = 0) const int variant = 0;
layout(constant_id = 1) const int quality = 1;
layout(constant_id = 2) const bool casting = false;   // Whether it draws into a shadow map.
layout(constant_id = 3) const bool mirrored = false;  // Whether it draws what water reflects.
layout(constant_id = 4) const bool lamplit = false;   // Whether any lamp may reach what it draws.
layout(constant_id = 5) const int sample_count = 1;   // The samples in each pixel of the view.

const int low = 0;

struct Eye {
    mat4 clip_from_sight;  // A sight is a point less the eye's position, which keeps it precise.
    mat4 sight_from_clip;
    vec4 position;
    vec4 frustum;  // The tangents to its left, right, lower and upper edges.
};

// include/wend/scene/sky.h says what these are.
struct Sky {
    vec3 to_light;
    float overcast;
    vec3 direct;
    float night;
    vec3 above;
    float mist;
    vec3 beside;
    float exposure;
    vec3 sunward;
    vec3 cloud_light;
    vec3 cloud_shade;
    vec3 haze[3];
    vec3 to_sun;
    vec3 sun_disc;
    vec3 to_moon;
    vec3 moon_disc;
    vec3 land_albedo;  // It colours the light that comes up from open ground.
    vec2 sun_bearing;
};

// This is a `GroundLayer` and what is needed of its material.
struct GroundLayer {
    vec3 mean_colour;
    float size;
    vec4 variation;
    vec3 edge;
    float cliff_size;
    float macro_colour;
    float macro_relief;
    float blades;
    float blade_brightness;
    float roughness;
    float folding;
    float flowers;
};

struct Frame {
    Eye eyes[2];
    Sky sky;
    mat4 sun_from_world;           // A rotation, after which the sun lies along +Z.
    vec4 cascades[cascade_count];  // Cubes in the sun's frame: a centre, and half a side.
    vec4 top_down_depth;           // The cube of the top-down depth map.
    ivec4 levels[level_count];     // Where each is among the heights, and its size.

    GroundLayer ground_layers[ground_layer_count];
    vec3 macro_mean_colour;
    float macro_size;
    vec3 canopy;
    vec3 water_tint;
    vec3 gaze;  // The direction in which the head faces.
    float vignette;
    float seconds;
    float horizon;     // Metres.
    float visibility;  // Metres of level air that leave 1/e of the light.
    float sea_level;
    vec3 focus;      // The point between the eyes.
    float altitude;  // Metres from there to the nearest ground.

    vec2 wind;
    float cloud_base;
    float cloud_thickness;  // It is 0 with a clear sky.
    vec2 map_size;
    float spacing;
    float map_spacing;
    float clearing;
    float patch_squares;
    float grass_range;
    float grass_shells;
    float tree_range;  // Trees are meshes up to here, and impostors up to the next.
    float forest_range;
    float card_range;
    float cards_a_metre;
    ivec2 bores;  // The bores are the instances from x up to y, and the swells likewise.
    ivec2 swells;
    ivec2 first_page;  // The tile of the ambient map at which its page table begins.
    int first_lamp;    // The lamps begin at this instance.
    int is_model;
    float outline_range;
    float blackness;
    float ambient_texel;
    float water_spacing;
    float mirror_level;  // What is far away is mirrored in the water that is nearest to the eye.
    float mirror_range;
    float detail_range;  // The maps of the ground's layers are too fine to see beyond this.
};

layout(set = 0, binding = 0) uniform FrameBlock {
    Frame frame;
};

layout(set = 0, binding = 3) uniform sampler2D noise_map;

layout(push_constant) uniform Draw {
    mat4 world_from_mesh;
    vec3 tint;
    float size;
    vec4 variation;    // Its hues are in xyz, and its brightness is in w.
    vec3 mean_colour;  // It is that of the colour map, without the tint.
    float foliage_shade;
    float roughness;  // It multiplies the roughness map.
    float metalness;
    float translucency;
    int cascade;  // It is used while casting. The top-down depth map comes after the last.
}
draw;

// This is one of many copies of a mesh, or an entry in a list. Each shader says what it holds.
struct InstanceData {
    vec4 a;
    vec4 b;
};

layout(set = 0, binding = 1) readonly buffer InstanceBlock {
    InstanceData instances[];
};

vec3 eye_position() {
    return frame.eyes[gl_ViewIndex].position.xyz;
}

const float pi = 3.14159265;

float square(float value) {
    return value * value;
}

// Falls smoothly from 1 to 0. GLSL leaves smoothstep undefined if its edges are reversed.
float fade_out(float from, float to, float value) {
    return 1.0 - smoothstep(from, to, value);
}

float luminance_of(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}

// Returns four numbers from 0 to 1 that belong to a cell, by Chris Wellons's lowbias32 mixer.
vec4 hash(ivec2 cell) {
    uint bits = uint(cell.x) * 0x9E3779B1u + uint(cell.y) * 0x85EBCA77u;
    bits = (bits ^ (bits >> 16)) * 0x7FEB352Du;
    bits = (bits ^ (bits >> 15)) * 0x846CA68Bu;
    return unpackUnorm4x8(bits ^ (bits >> 16));
}
