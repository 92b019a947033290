#include "wend/terrain/weathering.h"

#include "relief/erosion.h"
#include "relief/stencils.h"

namespace wend {

Settings settings_of(Weathering& weathering) {
    return {
        {"erosion", phrase("Erosion"), NumberField{&weathering.erosion, 0, 1}, "",
         phrase("How deep the rain has cut its valleys")},
        {"scree", phrase("Scree"), NumberField{&weathering.scree, 0, 1}, "",
         phrase("How far the cliffs have crumbled into slopes of loose stone"), true},
        {"smoothing", phrase("Smoothing"), CountField{&weathering.smoothing, 0, 100}, "",
         phrase("Passes that even out spikes, pits and terraces"), true},
    };
}

Heightfield weathered(Heightfield ground, const Weathering& weathering, const Task& task) {
    const auto repeat = [&](std::string_view stage, int passes, const auto& pass) {
        Grid<float> spare;
        for (int done = 0; done < passes; ++done) {
            task.report(stage, static_cast<float>(done) / static_cast<float>(passes));
            spare = std::exchange(ground.heights, pass(std::move(spare)));
        }
    };
    repeat(to_translate("smoothing"), weathering.smoothing,
           [&](Grid<float> spare) { return diffused(ground.heights, 0.8F, std::move(spare)); });
    if (weathering.erosion > 0.0F) {
        erode(ground, weathering.erosion, task);
    }
    constexpr float most_passes = 24.0F;
    repeat(to_translate("scree"), static_cast<int>(glm::ceil(most_passes * weathering.scree)),
           [&](Grid<float> spare) {
               return thermally_eroded(ground.heights, angle_of_repose * ground.spacing,
                                       std::move(spare));
           });
    return ground;
}

}  // namespace wend
