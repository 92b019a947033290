#include "wend/terrain/mountain.h"

#include <algorithm>

#include "wend/base/parallel.h"
#include "wend/terrain/noise.h"

namespace wend {
namespace {

/// `local` is in radii from the summit.
float rise_at(glm::vec2 local, const Mountain::Shape& mountain, const Octaves& crags) {
    const float out = glm::length(local);
    if (out >= 1.0F) {
        return 0.0F;
    }
    // The noise only increases a place's effective distance from the summit. So the summit stays
    // the highest point, and the foot stays inside the radius.
    const float hollow = std::max(0.95F - ridged_noise(1.6F * local, crags), 0.0F);
    const float left =
        std::max(1.0F - out - 3.0F * mountain.roughness * hollow * out * (1.0F - out), 0.0F);
    return mountain.height *
           (mountain.profile == Profile::linear ? left : left * left * (2.2F - 1.2F * left));
}

}  // namespace

Settings settings_of(Mountain::Shape& mountain) {
    return {
        {"radius", phrase("Radius"), NumberField{&mountain.radius, 1, Mountain::max_radius}, "m",
         phrase("From the summit to the foot")},
        {"height", phrase("Height"), NumberField{&mountain.height, 0, Mountain::max_rise}, "m",
         phrase("Of the summit, above the ground that it stands on")},
        {"profile", phrase("Profile"), ChoiceField{&mountain.profile, profile_names}, "",
         phrase("A straight side, or one that curves into the plain")},
        {"roughness", phrase("Roughness"), NumberField{&mountain.roughness, 0, 1}, "",
         phrase("From a plain cone to spurs and crags")},
        {"at", phrase("Position"),
         NumberPairField{{&mountain.at, -max_map_size, max_map_size}, ','}, "m",
         phrase("The summit, east and south of the map's north-west corner"), true},
        {"seed", phrase("Seed"), SeedField{&mountain.seed}, "",
         phrase("The same seed gives the same spurs"), true},
    };
}

void raise_mountain(Heightfield& ground, const Mountain::Shape& mountain,
                    const Weathering& weathering, const Task& task) {
    const auto samples = ground.samples_in(Bounds{mountain.at, mountain.at}.grown(mountain.radius));
    const auto local = [&](glm::ivec2 offset) {
        return (ground.point_of(samples.first + offset) - mountain.at) / mountain.radius;
    };
    const Octaves crags{mountain.seed, octaves_between(mountain.radius / 1.6F, ground.spacing),
                        0.5F};
    Grid<float> rises = grid_of(samples.second - samples.first, [&](glm::ivec2 offset) {
        return rise_at(local(offset), mountain, crags);
    });

    constexpr int fewest_to_weather = 8;
    if (weathering != Weathering{} &&
        std::min(rises.width(), rises.height()) >= fewest_to_weather) {
        const Grid<float> worn = weathered({rises, ground.spacing}, weathering, task).heights;
        // Scaling the worn mountain back up to its height would make its gullies chasms, so the
        // unworn one makes up most of the loss.
        const float summit = std::max(std::ranges::max(rises.values()), 1e-3F);
        const float loss = std::max(1.0F - std::ranges::max(worn.values()) / summit, 0.0F);
        parallel_for_each_place(rises.size(), [&](glm::ivec2 offset) {
            const float share =
                0.6F * (1.0F - glm::smoothstep(0.6F, 1.0F, glm::length(local(offset))));
            rises[offset] =
                glm::mix(rises[offset], std::max(worn[offset], 0.0F) + loss * rises[offset], share);
        });
        const float scale = summit / std::max(std::ranges::max(rises.values()), 1e-3F);
        for (float& rise : rises.values()) {
            rise *= scale;
        }
    }
    for_each_place(rises.size(), [&](glm::ivec2 offset) {
        ground.heights[samples.first + offset] += rises[offset];
    });
}

}  // namespace wend
