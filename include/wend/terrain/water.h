#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <string>

#include "wend/base/object_id.h"
#include "wend/base/setting.h"
#include "wend/base/task.h"
#include "wend/terrain/heightfield.h"

namespace wend {

struct Spring {
    ObjectId id = 0;
    std::string name;

    struct Shape {
        glm::vec2 at{0.0F};                   ///< Metres east and south.
        float flow = 2.0F;                    ///< Cubic metres a second; sets width and depth.
        std::optional<float> max_lake_depth;  ///< Metres. A basin deeper than this ends the river.

        bool operator==(const Shape&) const = default;
    } shape;

    bool operator==(const Spring&) const = default;
};

[[nodiscard]] Settings settings_of(Spring::Shape& spring);

struct River {
    enum class End : std::uint8_t { sea, edge, lake, river };

    struct Point {
        glm::vec2 at;
        float level;  ///< The height of the water's surface, which never rises along a river.
        float flow;   ///< It includes the flow of every river that has joined.

        // In metres, by the hydraulic geometry of Leopold and Maddock (1953).
        [[nodiscard]] float width() const;
        [[nodiscard]] float depth() const;

        /// Returns the width that is actually carved. Samples `spacing` apart cannot hold a bed
        /// that is much narrower than two of them.
        [[nodiscard]] float carved_width(float spacing) const;
    };

    std::vector<Point> points;  ///< From the spring down, through any lakes. At least two.
    End end = End::edge;

    [[nodiscard]] Polyline course() const;
};

inline constexpr std::array<std::string_view, 4> river_end_names{"sea", "edge", "lake", "river"};

struct Lake {
    float level = 0.0F;
    Ring outline;  ///< Its outer shore.
    bool is_dug = false;
};

/// Water that is poured into a hollow. It stands at its level, or lower if it would spill.
struct Pool {
    glm::ivec2 sample;
    float level;
};

struct Water {
    /// This value in `levels` means that no river or lake is near.
    static constexpr float dry = std::numeric_limits<float>::lowest();

    std::optional<float> sea_level;  ///< All ground below it is sea.
    std::vector<River> rivers;       ///< One for each spring, in their order.
    std::vector<Lake> lakes;

    /// The surface of rivers and lakes at each sample of the ground. It runs on a little way under
    /// their banks, so that the shore is where the two cross. Empty if there is no fresh water.
    Grid<float> levels;

    /// The highest water at a sample, the sea included, even if the ground there is higher.
    [[nodiscard]] float level_at(glm::ivec2 sample) const {
        return std::max(levels.value_or(sample, dry), sea_level.value_or(dry));
    }

    /// The depth is zero on dry ground.
    [[nodiscard]] float depth_at(const Heightfield& ground, glm::vec2 point) const;
};

/// The ground with every depression filled to the height at which it spills. Water moves among
/// eight neighbours, and leaves at the map's edge and wherever the ground is below `sea_level`.
[[nodiscard]] Grid<float> fill_depressions(const Grid<float>& heights,
                                           std::optional<float> sea_level = {},
                                           const Task& task = {});

/// Lets each spring find its way down, and carves the beds into `ground` (after Hauksson, 1998).
[[nodiscard]] Water run_water(Heightfield& ground, std::span<const Spring::Shape> springs,
                              std::optional<float> sea_level, const Task& task = {},
                              std::span<const Pool> pools = {});

}  // namespace wend
