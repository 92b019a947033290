#pragma once

#include "wend/terrain/plots.h"
#include "wend/terrain/water.h"

namespace wend {

/// A lake that is where the artist wants it, whether or not a river fills it.
struct DugLake {
    static constexpr float max_radius = 5000.0F;
    static constexpr std::size_t most_corners = 400;

    ObjectId id = 0;
    std::string name;

    struct Shape {
        glm::vec2 at{0.0F};
        float radius = 25.0F;
        float depth = 3.0F;
        Ring drawn;  ///< In radii from `at`. With none the shore is roughly round.

        /// Returns the shore on the map.
        [[nodiscard]] Ring shore() const;

        bool operator==(const Shape&) const = default;
    } shape;

    bool operator==(const DugLake&) const = default;
};

[[nodiscard]] Settings settings_of(DugLake::Shape& lake);

/// Digs each lake's bed, cuts its bank into the ground that is higher and dams the ground that is
/// lower. The plots are left as they are, so a lake goes round a maze.
[[nodiscard]] std::vector<Pool> dig_lakes(Heightfield& ground,
                                          std::span<const DugLake::Shape> lakes,
                                          std::span<const Plot> plots);

}  // namespace wend
