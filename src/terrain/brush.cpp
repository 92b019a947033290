#include "wend/terrain/brush.h"

#include <algorithm>

#include "wend/base/parallel.h"

namespace wend {
namespace {

/// The mean of the ground a little way off on every side. The distance follows the brush, so that
/// it smooths as much at any resolution.
float height_round(const Heightfield& ground, glm::vec2 point, float radius) {
    const float reach = std::max(radius / 7.0F, ground.spacing);
    float sum = 0.0F;
    for (std::size_t way = 0; way < grid_ways.size(); ++way) {
        sum += ground.height_at(point +
                                glm::vec2(grid_ways[way]) * (way % 2 == 0 ? reach : 0.4F * reach));
    }
    return sum / grid_ways.size();
}

float height_after(const Heightfield& ground, glm::ivec2 sample, const Dab& dab, float level) {
    // At full strength, one dab raises the ground by this share of its radius.
    constexpr float rise = 0.08F;
    const glm::vec2 point = ground.point_of(sample);
    const float weight = dab.weight_at(point);
    const float height = ground.heights[sample];
    switch (dab.brush.kind) {
    case Brush::Kind::raise:
        return height + weight * rise * dab.brush.radius;
    case Brush::Kind::lower:
        return height - weight * rise * dab.brush.radius;
    case Brush::Kind::smooth:
        return height + std::min(1.5F * weight, 0.9F) *
                            (height_round(ground, point, dab.brush.radius) - height);
    default:
        return height + std::min(3.0F * weight, 1.0F) * (level - height);
    }
}

}  // namespace

Settings settings_of(Brush& brush) {
    return {
        {"brush", phrase("Brush"), ChoiceField{&brush.kind, brush_names}, "",
         phrase("What it does to the ground, or to the forest")},
        {"radius", phrase("Radius"), NumberField{&brush.radius, 1, Brush::max_radius}, "m",
         phrase("How far it reaches")},
        {"strength", phrase("Strength"), NumberField{&brush.strength, 0.01, 1}, "",
         phrase("How much one stroke does")},
        {"species", phrase("Species"), ChoiceField{&brush.species, species_names}, "",
         phrase("What the brush plants; with any, what the theme grows there")},
        {"layer", phrase("Layer"), ChoiceField{&brush.layer, ground_role_names}, "",
         phrase("The layer of the ground that the brush paints")},
    };
}

float Dab::weight_at(glm::vec2 point) const {
    return brush.strength * (1.0F - glm::smoothstep(0.0F, brush.radius, glm::distance(point, at)));
}

void sculpt(Heightfield& ground, std::span<const Dab> dabs, const Task& task) {
    for (std::size_t done = 0; done < dabs.size(); ++done) {
        task.report("sculpting", static_cast<float>(done) / static_cast<float>(dabs.size()));
        const Dab& dab = dabs[done];
        const float level = ground.height_at(dab.from);
        const auto samples = ground.samples_in(dab.bounds());
        const Grid<float> patch = grid_of(samples.second - samples.first, [&](glm::ivec2 offset) {
            return height_after(ground, samples.first + offset, dab, level);
        });
        for_each_place(patch.size(), [&](glm::ivec2 offset) {
            ground.heights[samples.first + offset] =
                std::clamp(patch[offset], -max_height, max_height);
        });
    }
}

}  // namespace wend
