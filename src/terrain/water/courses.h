#pragma once

#include "lakes.h"

namespace wend {

/// Half the width that a river is carved to. A grid cannot hold a bed much narrower than two
/// of its squares.
[[nodiscard]] inline float bed_radius(const River::Point& point, const Heightfield& ground) {
    return std::max(point.width() / 2.0F, 0.9F * ground.spacing);
}

/// A smooth river along each route, in their order, with a surface that lies below its banks,
/// never rises, and is level with the lakes and the rivers that it meets.
[[nodiscard]] std::vector<River> lay_courses(const Heightfield& ground,
                                             const std::vector<Descent>& routes,
                                             std::span<const Spring::Shape> springs,
                                             const Lakebeds& lakes, std::optional<float> sea_level);

/// Lays each surface onto the bed as it was carved. Down a cliff that is deeper than was meant,
/// and over a lake's shore shallower.
void settle(std::vector<River>& rivers, const std::vector<Descent>& routes,
            const Heightfield& ground, const Lakebeds& lakes, std::optional<float> sea_level);

}  // namespace wend
