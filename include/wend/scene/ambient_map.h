#pragma once

#include <span>

#include "wend/base/task.h"
#include "wend/materials/table.h"
#include "wend/scene/map_layers.h"
#include "wend/scene/part.h"
#include "wend/scene/sky.h"

namespace wend {

/// How much of the sky is hidden, and how much light is bounced, round all that is built. It is a
/// sparse map of square tiles, in the layers that map_layers.h describes.
struct AmbientMap {
    struct Tile {
        glm::ivec2 place;  ///< In tiles, from the map's north-west corner.
        std::shared_ptr<const Picture> texels;
        std::vector<Part> sources;
        std::size_t fingerprint = 0;  ///< A hash of the raster that `sources` make round the tile.
    };

    /// All of the sky that a bake depends on.
    struct Light {
        glm::vec3 to_light{0.0F};
        float direct_share = 0.0F;  ///< The direct light over the sum of it and the sky's.

        bool operator==(const Light&) const = default;
    };

    float texel = 0.25F;  ///< Metres.
    Light light;
    std::shared_ptr<const MaterialTable> materials;
    std::vector<Tile> tiles;  ///< They are sorted by row, and then by column.

    [[nodiscard]] float tile_side() const { return texel * glsl::ambient_tile_squares; }
};

[[nodiscard]] AmbientMap::Light ambient_light_of(const Sky& sky);

/// Shares each tile of `before` whose surroundings and light have not changed.
[[nodiscard]] AmbientMap bake_ambient(std::span<const Part> parts, const AmbientMap::Light& light,
                                      const std::shared_ptr<const MaterialTable>& materials,
                                      const AmbientMap& before = {}, const Task& task = {});

/// Returns the factor by which eye adaptation raises the exposure at `height` over the ground. It
/// is 1 in the open, and more deep among walls.
[[nodiscard]] float adaptation_at(const AmbientMap& map, glm::vec2 point, float height);

}  // namespace wend
