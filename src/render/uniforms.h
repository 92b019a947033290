#pragma once

// These mirror the structs in resources/shaders/frame.glsl, and are laid out by the rules of
// std140.

#include "lists/draw_list.h"

namespace wend {

struct EyeUniforms {
    glm::mat4 clip_from_sight;
    glm::mat4 sight_from_clip;
    glm::vec4 position;
    glm::vec4 frustum;
};

struct SkyUniforms {
    glm::vec3 to_light;
    float overcast;
    glm::vec3 direct;
    float night;
    glm::vec3 above;
    float mist;
    glm::vec3 beside;
    float exposure;
    alignas(16) glm::vec3 sunward;
    alignas(16) glm::vec3 cloud_light;
    alignas(16) glm::vec3 cloud_shade;
    alignas(16) std::array<glm::vec4, 3> haze;
    alignas(16) glm::vec3 to_sun;
    alignas(16) glm::vec3 sun_disc;
    alignas(16) glm::vec3 to_moon;
    alignas(16) glm::vec3 moon_disc;
    alignas(16) glm::vec3 land_albedo;
    alignas(16) glm::vec2 sun_bearing;
};

struct GroundLayerUniforms {
    glm::vec3 mean_colour;
    float size;
    glm::vec4 variation;
    glm::vec3 edge;
    float cliff_size;
    float macro_colour;
    float macro_relief;
    float blades;
    float blade_brightness;
    float roughness;
    float folding;
    float flowers;
    float padding;
};

struct FrameUniforms {
    std::array<EyeUniforms, 2> eyes;
    SkyUniforms sky;
    glm::mat4 sun_from_world;
    std::array<glm::vec4, cascade_count> cascades;
    glm::vec4 top_down_depth;
    std::array<glm::ivec4, Terrain::level_count> levels;

    std::array<GroundLayerUniforms, ground_role_count> ground_layers;
    glm::vec3 macro_mean_colour;
    float macro_size;
    alignas(16) glm::vec3 canopy;
    alignas(16) glm::vec3 water_tint;
    alignas(16) glm::vec3 gaze;
    float vignette;
    float seconds;
    float horizon;
    float visibility;
    float sea_level;
    glm::vec3 focus;
    float altitude;

    glm::vec2 wind;
    float cloud_base;
    float cloud_thickness;
    glm::vec2 map_size;
    float spacing;
    float map_spacing;
    float clearing;
    float patch_squares;
    float grass_range;
    float grass_shells;
    float tree_range;
    float forest_range;
    float card_range;
    float cards_a_metre;
    glm::ivec2 bores;
    glm::ivec2 swells;
    glm::ivec2 first_page;
    int first_lamp;
    int is_model;
    float outline_range;
    float blackness;
    float ambient_texel;
    float water_spacing;
    float mirror_level;
    float mirror_range;
    float detail_range;
};

static_assert(sizeof(FrameUniforms) == 1824, "std140 leaves no other gaps in this struct");

struct DrawConstants {
    glm::mat4 world_from_mesh;
    glm::vec3 tint;
    float size;
    glm::vec4 variation;
    glm::vec3 mean_colour;
    float foliage_shade;
    float roughness;
    float metalness;
    float translucency;
    int cascade;
};

/// The bores, the swells and the lamps are added to `instances`.
[[nodiscard]] FrameUniforms uniforms_for(const ViewContext& context, const Cascades& cascades,
                                         const Cascade& top_down_depth, float seconds,
                                         std::vector<InstanceData>& instances);

/// Sets the ranges and the counts that follow from a context's budget.
void set_budget(FrameUniforms& frame, const ViewContext& context);

[[nodiscard]] DrawConstants constants_for(const Draw& draw, int cascade);

}  // namespace wend
