#pragma once

#include <optional>
#include <vector>

#include "wend/base/geometry.h"
#include "wend/models/mesh.h"
#include "wend/scene/texture.h"
#include "wend/terrain/trees.h"

namespace wend {

/// Made-up land from the map's edge to the horizon, on a grid that is finest at the map.
struct Surroundings {
    glm::vec2 centre{0.0F};
    float reach = 0.0F;  ///< The distance from the centre that is half-way to the grid's edge.
    SharedTexture heights;
    SharedTexture maps;        ///< map_layers.h says what they hold.
    SharedTexture mist_floor;  ///< The height of the hollows near each place, on the map too.
    std::vector<Tree> trees;
    std::shared_ptr<const Mesh> rivers;  ///< Those that leave the map run on. It may be null.

    Grid<glm::vec2> ranges;     ///< The lowest and highest ground in each block of its texels.
    std::uint8_t features = 0;  ///< The sum of those of `Terrain` that it has anywhere.

    [[nodiscard]] float height_at(glm::vec2 point) const;

    /// Returns two heights between which all of `area` lies.
    [[nodiscard]] glm::vec2 range_in(const Bounds& area) const;
};

/// The ground, as heights at every level of detail.
struct Terrain {
    static constexpr int level_count = 16;
    static constexpr int block_squares = 8;

    /// Where the ground lacks one of these features, it is drawn by a simpler shader.
    static constexpr std::uint8_t rocky = 1;
    static constexpr std::uint8_t watery = 2;

    /// One LOD, which has every second sample of the one before.
    struct Level {
        glm::ivec2 origin;  ///< Its first texel in `heights`.
        glm::ivec2 size;
        Grid<glm::vec2> ranges;  ///< The lowest and highest ground in each block of its squares.
        Grid<std::uint8_t> features;  ///< The sum of those that each block has.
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

    /// The level of the water that is nearest to each place, in which that place is mirrored.
    SharedTexture water_levels;
    float water_spacing = 1.0F;

    [[nodiscard]] float water_level_near(glm::vec2 point) const;

    /// Returns the layer that covers most of the ground at a point of the map.
    [[nodiscard]] GroundRole main_layer_at(glm::vec2 point) const;

    /// Interpolates the height bilinearly. Beyond the map it is that of the surroundings.
    [[nodiscard]] float height_at(glm::vec2 point) const;
};

}  // namespace wend
