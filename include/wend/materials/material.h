#pragma once

#include <optional>
#include <string>

#include "wend/materials/maps.h"
#include "wend/materials/material_id.h"

namespace wend {

enum class Shading : std::uint8_t {
    lit,
    emissive,  ///< It shines, but only a `Lamp` lights other things.
    unlit,     ///< It shows exactly its own colour, and is seen from both sides.
    decal,     ///< It is unlit, and covers what is behind it where its vertices' alpha is low.
    water,
};

/// Where the texture coordinates come from.
enum class Mapping : std::uint8_t {
    tiled,     ///< They are the mesh's own, in metres.
    top_down,  ///< They are the mesh's X and Z, so that paving has no seam where two meshes meet.
    fitted,    ///< They are the mesh's own, from 0 to 1, and the maps do not repeat.
};

/// Patches of other colours, much larger than the maps, which hide that the maps repeat.
struct Variation {
    float brightness = 0.0F;
    glm::vec3 hues{0.0F};  ///< How much each channel gains in the warmer patches.
};

/// Cards that are scattered over a mesh's foliage strips near the eye.
struct Foliage {
    MaterialId cards;
    float shade = 0.0F;  ///< The share of the light that the cards keep from the surface.
};

/// How a surface looks, both in the renderer and in every export. Its albedo is the product of its
/// colour map, its tint and the colour of the vertex, as in glTF.
struct Material {
    std::string name;   ///< Exports show it. A built-in material has its name in the list.
    SharedMaps maps;    ///< It has no default. A plain material gives `Maps{}`.
    float size = 1.0F;  ///< The metres that the maps cover. It scales the cards of a `Foliage`.
    Mapping mapping = Mapping::tiled;
    glm::vec3 tint{1.0F};    ///< In linear light, from 0 to 1.
    float opacity = 1.0F;    ///< Exports use it for water, which the renderer shades by its depth.
    float roughness = 0.9F;  ///< It multiplies the roughness map.
    float metalness = 0.0F;  ///< It multiplies the metalness map.
    float translucency = 0.0F;  ///< How much light a leaf lets through, beside what it reflects.
    Shading shading = Shading::lit;
    Variation variation;
    std::optional<Foliage> foliage;

    bool casts_shadow = true;
    bool is_cutout = false;       ///< It is seen from both sides, where its alpha is over a half.
    bool is_plant = false;        ///< It is a cutout that sways, and is lit as leaves are.
    bool is_frozen = false;       ///< It is water that has turned to ice.
    bool is_mossy = false;        ///< Moss creeps up it from the ground.
    bool is_submersible = false;  ///< It is dimmed where it stands in water.
    bool has_road_lines = false;  ///< Lines are drawn on it by the mesh's own coordinates.
    bool is_two_sided = false;
    bool is_flowing = false;     ///< Its maps run along the mesh's v.
    bool is_flickering = false;  ///< Its mesh wavers, and does so more where v is greater.
};

/// The colour map times the tint, for a reader that cannot multiply them. It may be empty.
[[nodiscard]] Picture tinted_colour_of(const Material& material);

/// Returns the mean of the colour map times the tint, in linear light.
[[nodiscard]] inline glm::vec3 mean_colour_of(const Material& material) {
    return material.tint * material.maps.mean_colour();
}

}  // namespace wend
