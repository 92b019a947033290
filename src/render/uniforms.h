#pragma once

// The twins of the structs in resources/shaders/frame.glsl, laid out by the rules of std140.

#include "lists/draw_list.h"

namespace wend {

struct EyeUniforms {
    glm::mat4 clip_from_sight;
    glm::mat4 sight_from_clip;
    glm::vec4 position;
};

struct FrameUniforms {
    std::array<EyeUniforms, 2> eyes;
    glm::mat4 sun_from_world;
    std::array<glm::vec4, cascade_count> cascades;
    glm::vec4 top_down_depth;
    std::array<glm::ivec4, Terrain::level_count> levels;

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
};

static_assert(sizeof(FrameUniforms) == 840, "std140 leaves no gaps in this struct");

struct DrawConstants {
    glm::mat4 world_from_mesh;
    glm::vec3 tint;
    float surface;
    int cascade;
};

/// The bores and the swells are added to `instances`.
[[nodiscard]] FrameUniforms uniforms_for(const ViewContext& context, const Cascades& cascades,
                                         const Cascade& top_down_depth, float seconds,
                                         std::vector<InstanceData>& instances);

[[nodiscard]] DrawConstants constants_for(const Draw& draw, int cascade);

}  // namespace wend
