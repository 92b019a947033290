#pragma once

// These mirror the structs in resources/shaders/frame.glsl, and are laid out by the rules of
// std140.

#include "lists/draw_list.h"

namespace wend {

struct EyeUniforms {
    glm::mat4 clip_from_sight;
    glm::mat4 sight_from_clip;
    glm::vec4 position;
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
    float detail_falloff;
    glm::vec3 padding;
};

struct FrameUniforms {
    std::array<EyeUniforms, 2> eyes;
    glm::mat4 sun_from_world;
    std::array<glm::vec4, cascade_count> cascades;
    glm::vec4 top_down_depth;
    std::array<glm::ivec4, Terrain::level_count> levels;

    std::array<GroundLayerUniforms, ground_role_count> ground_layers;
    glm::vec3 macro_mean_colour;
    float macro_size;
    glm::vec3 gaze;
    float vignette;
    glm::vec3 to_sun;
    float seconds;
    glm::vec3 sunlight;
    float horizon;
    glm::vec3 zenith;
    float visibility;
    glm::vec3 skyline;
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
    int is_model;
    float outline_range;
    float blackness;
};

static_assert(sizeof(FrameUniforms) == 1516, "std140 leaves no other gaps in this struct");

struct DrawConstants {
    glm::mat4 world_from_mesh;
    glm::vec3 tint;
    float size;
    glm::vec4 variation;
    glm::vec3 mean_colour;
    float foliage_shade;
    float roughness;
    int cascade;
};

/// The bores and the swells are added to `instances`.
[[nodiscard]] FrameUniforms uniforms_for(const ViewContext& context, const Cascades& cascades,
                                         const Cascade& top_down_depth, float seconds,
                                         std::vector<InstanceData>& instances);

[[nodiscard]] DrawConstants constants_for(const Draw& draw, int cascade);

}  // namespace wend
