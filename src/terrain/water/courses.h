#pragma once

#include "water/lakes.h"

namespace wend {

[[nodiscard]] inline float bed_radius(const River::Point& point, const Heightfield& ground) {
    return point.carved_width(ground.spacing) / 2.0F;
}

/// A smooth river along each route, in their order, with a surface that lies below its banks,
/// never rises, and is level with the lakes and the rivers that it meets.
[[nodiscard]] std::vector<River> lay_courses(const Heightfield& ground,
                                             const std::vector<FlowPath>& routes,
                                             std::span<const Spring::Shape> springs,
                                             const Lakebeds& lakes, std::optional<float> sea_level);

/// Fits each river's surface to its bed as that was carved. The bed is deeper than planned down a
/// cliff, and shallower over a lake's shore.
void settle(std::vector<River>& rivers, const std::vector<FlowPath>& routes,
            const Heightfield& ground, const Lakebeds& lakes, std::optional<float> sea_level);

}  // namespace wend
