#include "wend/terrain/relief.h"

#include <algorithm>

#include "wend/base/parallel.h"
#include "wend/terrain/noise.h"

#include "relief/diamond_square.h"
#include "relief/landforms.h"

namespace wend {
namespace {

constexpr int band_rows = 64;

float persistence_of(const ReliefSettings& relief) {
    return 0.32F + 0.3F * relief.roughness;
}

/// Sets `rows` rows from `top` to Perlin or ridged noise, from about 0 to 1.
void lay_noise(Grid<float>& heights, int top, int rows, const ReliefSettings& relief) {
    constexpr float features_a_side = 3.0F;
    const float step = features_a_side / static_cast<float>(relief.resolution - 1);
    std::vector<float> places(relief.resolution);
    for (std::size_t i = 0; i < places.size(); ++i) {
        places[i] = static_cast<float>(i) * step;
    }
    const bool ridged = relief.fractal == Fractal::ridged;
    const Grid<float> band =
        noise_grid(places, std::span(places).subspan(top, rows),
                   {relief.seed, octaves_between(1.0F, step), persistence_of(relief)},
                   ridged ? Crests::sharp : Crests::round);
    std::ranges::transform(band.values(), &heights[{0, top}],
                           [&](float noise) { return ridged ? noise : 0.5F + 0.5F * noise; });
}

}  // namespace

Settings settings_of(ReliefSettings& relief) {
    return {
        {"height", phrase("Height"), NumberField{&relief.height, 0, 5000}, "m",
         phrase("Of the highest ground")},
        {"roughness", phrase("Roughness"), NumberField{&relief.roughness, 0, 1}, "",
         phrase("From rolling downs to broken crags")},
        {"size", phrase("Size"), NumberField{&relief.size, 32, max_relief_size}, "m",
         phrase("The length of each side")},
        {"form", phrase("Landform"), ChoiceField{&relief.form, landform_names}, "",
         phrase("The lie of the land, without the rest of a preset"), true},
        {"fractal", phrase("Fractal"), ChoiceField{&relief.fractal, fractal_names}, "",
         phrase("The kind of noise that the hills are made of"), true},
        {"seed", phrase("Seed"), SeedField{&relief.seed}, "",
         phrase("The same seed gives the same land"), true},
        {"resolution", phrase("Resolution"), CountField{&relief.resolution, 17, max_samples_a_side},
         "", phrase("Height samples along each side"), true},
    };
}

Heightfield raise_relief(const ReliefSettings& relief, const Task& task) {
    const auto spans = static_cast<float>(relief.resolution - 1);
    if (relief.form == Landform::flat || relief.height == 0.0F) {
        return {Grid<float>(glm::ivec2(relief.resolution)), relief.size / spans};
    }
    task.report("relief");
    const bool subdivided = relief.fractal == Fractal::diamond_square;
    Grid<float> heights =
        subdivided ? diamond_square(relief.resolution, relief.seed, persistence_of(relief))
                   : Grid<float>(glm::ivec2(relief.resolution));
    task.report("relief", 0.5F);
    const LandformShape plan(relief.form, relief.seed);
    std::vector<float> places(relief.resolution);
    for (std::size_t i = 0; i < places.size(); ++i) {
        places[i] = 2.0F * static_cast<float>(i) / spans - 1.0F;
    }
    std::vector<float> summits((relief.resolution + band_rows - 1) / band_rows);
    parallel_for(static_cast<int>(summits.size()), [&](int band) {
        const int top = band * band_rows;
        const int rows = std::min(band_rows, relief.resolution - top);
        if (!subdivided) {
            lay_noise(heights, top, rows, relief);
        }
        const Grid<HeightRange> height_ranges =
            plan.ranges_at(places, std::span(places).subspan(top, rows));
        const std::span ground(&heights[{0, top}], height_ranges.values().size());
        std::ranges::transform(
            ground, height_ranges.values(), ground.begin(), [](float fractal, HeightRange range) {
                // The curve broadens the lowlands and sharpens the peaks.
                const float share = std::max(fractal, 0.0F);
                return range.floor + range.upland * (0.12F + share * (0.45F + 0.55F * share));
            });
        summits[band] = std::ranges::max(ground);
    });
    const float scale = relief.height / std::ranges::max(summits);
    parallel_for(heights.height(), [&](int y) {
        for (float& height : heights.row(y)) {
            height *= scale;
        }
    });
    return {std::move(heights), relief.size / spans};
}

}  // namespace wend
