#pragma once

#include <optional>
#include <vector>

#include "wend/base/geometry.h"
#include "wend/scene/mesh.h"
#include "wend/scene/texture.h"
#include "wend/terrain/trees.h"

namespace wend {

/// Made-up land from the map's edge to the horizon, on a grid that is finest at the map.
struct Surroundings {
    glm::vec2 centre{0.0F};
    float reach = 0.0F;     ///< The distance from the centre that is half-way to the grid's edge.
    glm::vec2 range{0.0F};  ///< Its lowest and its highest height.
    SharedTexture heights;
    SharedTexture maps;  ///< map_layers.h says what they hold.
    std::vector<Tree> trees;
    std::shared_ptr<const Mesh> rivers;  ///< Those that leave the map run on. It may be null.

    [[nodiscard]] float height_at(glm::vec2 point) const;
};

/// The ground, as heights at every level of detail.
struct Terrain {
    static constexpr int level_count = 16;
    static constexpr int block_squares = 8;

    /// One LOD, which has every second sample of the one before.
    struct Level {
        glm::ivec2 origin;  ///< Its first texel in `heights`.
        glm::ivec2 size;
        Grid<glm::vec2> ranges;  ///< The lowest and highest ground in each block of its squares.
    };

    Bounds bounds;
    float spacing = 1.0F;
    std::optional<float> sea_level;
    std::vector<Level> levels;

    /// This holds the levels side by side. The first is the ground itself, and the others are
    /// lowered wherever they would bury a road, a river or a maze.
    SharedTexture heights;
    SharedTexture maps;  ///< map_layers.h says what they hold.
    float map_spacing = 1.0F;
    std::shared_ptr<const Surroundings> surroundings;

    /// Interpolates the height bilinearly. Beyond the map it is that of the surroundings.
    [[nodiscard]] float height_at(glm::vec2 point) const;
};

}  // namespace wend
