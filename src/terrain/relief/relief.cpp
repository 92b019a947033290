#include "wend/terrain/relief.h"

#include <algorithm>

#include "wend/base/parallel.h"
#include "wend/terrain/noise.h"

#include "diamond_square.h"
#include "landforms.h"

namespace wend {
namespace {

/// From about 0 to 1.
Grid<float> fractal_of(const ReliefSettings& relief) {
    const float persistence = 0.32F + 0.3F * relief.roughness;
    if (relief.fractal == Fractal::diamond_square) {
        return diamond_square(relief.resolution, relief.seed, persistence);
    }
    constexpr float features_a_side = 3.0F;
    const float step = features_a_side / static_cast<float>(relief.resolution - 1);
    const Octaves octaves{relief.seed, octaves_between(1.0F, step), persistence};
    return grid_of(glm::ivec2(relief.resolution), [&](glm::ivec2 sample) {
        const glm::vec2 at = glm::vec2(sample) * step;
        return relief.fractal == Fractal::perlin ? 0.5F + 0.5F * fractal_noise(at, octaves)
                                                 : ridged_noise(at, octaves);
    });
}

}  // namespace

Settings settings_of(ReliefSettings& relief) {
    return {
        {"height", "Height", NumberField{&relief.height, 0, 5000}, "m", "Of the highest ground"},
        {"roughness", "Roughness", NumberField{&relief.roughness, 0, 1}, "",
         "From rolling downs to broken crags"},
        {"size", "Size", NumberField{&relief.size, 32, max_relief_size}, "m",
         "The length of each side"},
        {"form", "Landform", ChoiceField{&relief.form, landform_names}, "",
         "The lie of the land, without the rest of a preset", true},
        {"fractal", "Fractal", ChoiceField{&relief.fractal, fractal_names}, "",
         "The kind of noise that the hills are made of", true},
        {"seed", "Seed", SeedField{&relief.seed}, "", "The same seed gives the same land", true},
        {"resolution", "Resolution", CountField{&relief.resolution, 17, max_samples_a_side}, "",
         "Height samples along each side", true},
    };
}

Heightfield raise_relief(const ReliefSettings& relief, const Task& task) {
    const auto spans = static_cast<float>(relief.resolution - 1);
    if (relief.form == Landform::flat || relief.height == 0.0F) {
        return {Grid<float>(glm::ivec2(relief.resolution)), relief.size / spans};
    }
    task.report("relief");
    Grid<float> heights = fractal_of(relief);
    task.report("relief", 0.5F);
    const Landplan plan(relief.form, relief.seed);
    parallel_for_each_place(heights.size(), [&](glm::ivec2 sample) {
        const Lie lie = plan.lie_at(2.0F * glm::vec2(sample) / spans - 1.0F);
        // The curve broadens the lowlands and sharpens the peaks.
        const float share = std::max(heights[sample], 0.0F);
        heights[sample] = lie.floor + lie.upland * (0.12F + share * (0.45F + 0.55F * share));
    });
    const float scale = relief.height / std::ranges::max(heights.values());
    parallel_for_each_place(heights.size(), [&](glm::ivec2 sample) { heights[sample] *= scale; });
    return {std::move(heights), relief.size / spans};
}

}  // namespace wend
