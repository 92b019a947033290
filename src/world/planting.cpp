#include "planting.h"

#include <algorithm>

namespace wend {

std::vector<Tree> plant_trees(const Land& land) {
    const Heightfield& ground = land.ground();
    const std::vector<Plot>& plots = land.inputs.plots;
    // On coarse ground the forest's samples are too far apart to keep a clearing by themselves.
    constexpr float forecourt = 4.0F;
    std::vector<Bounds> clearings;
    std::ranges::transform(plots, std::back_inserter(clearings), [](const Plot& plot) {
        return bounds_of(plot.outline).grown(forecourt);
    });
    const auto is_on_a_plot = [&](glm::vec2 point) {
        return std::ranges::any_of(plots, [&](const Plot& plot) {
            return clearings[&plot - plots.data()].contains(point) &&
                   distance_outside(plot.outline, point) < forecourt;
        });
    };
    return scatter_trees(
        ground.bounds(), tree_pitch_of(ground), land.climate, [&](glm::vec2 point) {
            Habitat habitat{ground.height_at(point)};
            for (const auto& [sample, weight] : ground.triangle_at(point)) {
                habitat.density += weight * static_cast<float>(land.forest[sample]) / 255.0F;
            }
            const auto is_in_the_way = [&](const Roadside& side) {
                return side.height() > habitat.height - side.way->section.headroom() - 2.0F &&
                       side.height() < habitat.height + max_tree_height;
            };
            constexpr float roadside = 3.0F;
            const bool is_barred =
                habitat.density == 0.0F || land.water().depth_at(ground, point) > 0.0F ||
                land.roads().nearest(point, roadside, is_in_the_way) || is_on_a_plot(point);
            return is_barred ? Habitat{} : habitat;
        });
}

}  // namespace wend
