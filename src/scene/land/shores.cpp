#include "land/shores.h"

#include <algorithm>

namespace wend {

Shores::Shores(const Land& land)
    : land_(land), index_(std::max(8.0F, 4.0F * land.ground().spacing)) {
    const float spacing = land.ground().spacing;
    for (const River& river : land.water().rivers) {
        for (std::size_t i = 0; i + 1 < river.points.size(); ++i) {
            const River::Point& here = river.points[i];
            const River::Point& above = river.points[i - std::min<std::size_t>(i, 3)];
            const River::Point& below = river.points[std::min(i + 3, river.points.size() - 1)];
            const float grade =
                (above.level - below.level) / (glm::distance(above.at, below.at) + 1e-3F);
            const float radius = here.carved_width(spacing) / 2.0F;
            // A gentle river keeps its own shore, and a narrow one must still cover the samples.
            const float half_width =
                glm::mix(radius + 1.5F * spacing, std::max(radius - 0.1F * spacing, spacing),
                         glm::smoothstep(0.01F, 0.07F, grade));
            index_.add(here.at,
                       {here.at, river.points[i + 1].at, half_width, 2.0F * here.depth() / radius});
            farthest_ = std::max(farthest_, half_width + 4.0F * spacing);
        }
    }
}

float Shores::shown_depth(glm::ivec2 sample, float depth) const {
    const Water& water = land_.water();
    const auto is_in = [&](const Lake& lake) {
        return std::abs(lake.level - water.level_at(sample)) < 0.01F;
    };
    if (std::ranges::any_of(water.lakes, is_in)) {
        return depth;
    }
    const glm::vec2 point = land_.ground().point_of(sample);
    std::optional<float> most;
    index_.for_each_near(point, farthest_, [&](const Reach& reach, float) {
        const float inside = reach.half_width -
                             glm::distance(point, nearest_on_segment(point, reach.from, reach.to));
        most = std::max(most.value_or(-max_height), inside * reach.shelving);
    });
    return std::min(depth, most.value_or(depth));
}

}  // namespace wend
