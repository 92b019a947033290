#include "wend/project/kinds/lake.h"

#include <algorithm>
#include <numbers>

namespace wend {

DugLake ObjectKind<DugLake>::drawn(const Polyline& path, const Bounds& map,
                                   std::uint64_t /*seed*/) {
    const auto allowed = [](float radius) {
        return std::clamp(std::round(10.0F * radius) / 10.0F, 1.0F, DugLake::max_radius);
    };
    const Bounds bounds = bounds_of(path);
    const float side = bounds.longest_side();
    const float area = std::abs(signed_area(path));
    if (area <= 0.08F * side * side) {
        const float usual = std::max(map.longest_side() / 60.0F, 10.0F);
        return {.shape = {.at = path.front(),
                          .radius = allowed(side > 0.0F ? glm::distance(path.front(), path.back())
                                                        : usual)}};
    }

    DugLake::Shape shape{.at = bounds.centre(),
                         .radius = allowed(std::sqrt(area / std::numbers::pi_v<float>))};
    const float step = length_of(closed(path)) / 100.0F;
    const Polyline shore = smoothed(subdivided(simplified(closed(path), step / 3.0F), step), 6);
    const std::size_t stride = 1 + shore.size() / DugLake::most_corners;
    for (std::size_t i = 1; i + 1 < shore.size(); i += stride) {
        shape.drawn.push_back(glm::round(1000.0F * (shore[i] - shape.at) / shape.radius) / 1000.0F);
    }
    return {.shape = std::move(shape)};
}

void ObjectKind<DugLake>::rescale(DugLake& lake, float scale) {
    lake.shape.radius = std::clamp(lake.shape.radius * scale, 1.0F, DugLake::max_radius);
}

}  // namespace wend
