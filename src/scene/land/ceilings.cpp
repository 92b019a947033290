#include "wend/scene/ceilings.h"

#include <algorithm>

namespace wend {

std::vector<glm::vec3> ceilings_of(const Land& land) {
    const Heightfield& ground = land.ground();
    std::vector<glm::vec3> points;
    const auto keep = [&](glm::vec2 point) {
        points.emplace_back(point.x, ground.height_at(point), point.y);
    };
    for (const Roadway& way : land.roads().ways()) {
        for (const Station& station : way.stations) {
            for (const float right : {-way.section.clear_half(), 0.0F, way.section.clear_half()}) {
                if (station.structure != Structure::tunnel) {
                    points.push_back(station.offset(right, -0.05F));
                }
            }
        }
    }
    for (const Plot& plot : land.inputs.plots) {
        std::ranges::for_each(subdivided(closed(plot.outline), ground.spacing), keep);
        for_each_sample_near(ground, plot.outline, 0.0F,
                             [&](glm::ivec2 sample, float) { keep(ground.point_of(sample)); });
    }
    for (const River& river : land.water().rivers) {
        for (const River::Point& point : river.points) {
            points.emplace_back(point.at.x, point.level - 0.7F * point.depth(), point.at.y);
        }
    }
    return points;
}

void lower_to(Heightfield& level, glm::vec3 ceiling) {
    const glm::vec2 point(ceiling.x, ceiling.z);
    const float excess = level.height_at(point) - ceiling.y;
    if (excess <= 0.0F) {
        return;
    }
    const auto corners = level.triangle_at(point);
    float above = 1e-9F;
    for (const auto& [sample, weight] : corners) {
        above += weight * std::max(level.heights[sample] - ceiling.y, 0.0F);
    }
    for (const auto& [sample, weight] : corners) {
        level.heights[sample] -=
            std::max(level.heights[sample] - ceiling.y, 0.0F) * std::min(excess / above, 1.0F);
    }
}

}  // namespace wend
