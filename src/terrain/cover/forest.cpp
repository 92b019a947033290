#include <algorithm>

#include "wend/base/parallel.h"
#include "wend/terrain/cover.h"
#include "wend/terrain/noise.h"

#include "relief/stencils.h"

namespace wend {
namespace {

/// No trees grow for this many metres round a maze, and few for as many again.
constexpr float clearing = 6.0F;

/// The dampness runs from 1 beside a river or a lake to 0 far from any. Its grid is coarse, so that
/// it is cheap to blur.
Heightfield dampness_of(const Heightfield& ground, const Water& water) {
    constexpr int squares = 64;
    Heightfield damp{Grid<float>(glm::ivec2(squares + 1)),
                     ground.bounds().longest_side() / squares};
    for (const River& river : water.rivers) {
        for (const River::Point& point : river.points) {
            damp.heights[damp.sample_at(point.at)] = 4.0F;
        }
    }
    for (const Lake& lake : water.lakes) {
        // A lake that is dug in a lawn should not vanish among new trees.
        for (const glm::vec2 point : lake.is_dug ? Ring{} : lake.outline) {
            damp.heights[damp.sample_at(point)] = 4.0F;
        }
    }
    for (int pass = 0; pass < 8; ++pass) {
        damp.heights = diffused(damp.heights, 0.8F);
    }
    return damp;
}

GreyPicture wild_forest(const Heightfield& ground, const Water& water, const Climate& climate) {
    if (climate.forest == 0.0F) {
        return GreyPicture(ground.heights.size());
    }

    const Heightfield damp = dampness_of(ground, water);
    return grid_of(ground.heights.size(), [&](glm::ivec2 sample) {
        const glm::vec2 point = ground.point_of(sample);
        return byte_of(climate.forest_at({point.x, ground.heights[sample], point.y},
                                         ground.slope_at(sample), damp.height_at(point)));
    });
}

}  // namespace

float Climate::forest_at(glm::vec3 place, glm::vec2 slope, float dampness) const {
    const float altitude = relative_altitude_at(place, slope);
    const float patches =
        fractal_noise(glm::vec2(place.x, place.z) * (9.0F / map_size), {11, 5, 0.6F});
    // The flattest ground is meadow, unless it is damp.
    const float suitability = 0.45F * patches + 0.4F * std::min(dampness, 1.0F) +
                              0.3F * glm::smoothstep(0.04F, 0.25F, glm::length(slope)) -
                              0.5F * glm::smoothstep(0.3F, 0.7F, altitude);
    return glm::smoothstep(0.0F, 0.2F, suitability + 1.2F * forest - 0.7F) *
           (1.0F - glm::smoothstep(0.55F, 0.72F, altitude));
}

GreyPicture grow_forest(const Heightfield& ground, const Water& water, const Climate& climate,
                        const std::vector<Plot>& plots, std::span<const Dab> painting) {
    GreyPicture forest = wild_forest(ground, water, climate);
    const auto move_toward = [&](glm::ivec2 sample, float density, float share) {
        forest[sample] =
            byte_of(glm::mix(static_cast<float>(forest[sample]) / 255.0F, density, share));
    };
    for (const Dab& dab : painting) {
        const auto [first, end] = ground.samples_in(dab.bounds());
        for_each_place(first, end, [&](glm::ivec2 sample) {
            move_toward(sample, dab.brush.kind == Brush::Kind::plant ? 1.0F : 0.0F,
                        dab.cover_at(ground.point_of(sample)));
        });
    }
    parallel_for_each_place(forest.size(), [&](glm::ivec2 sample) {
        if (forest[sample] != 0) {
            const float height = ground.heights[sample];
            const float dryness =
                height > water.level_at(sample)
                    ? glm::smoothstep(1.5F, 4.0F,
                                      height - water.sea_level.value_or(-2.0F * max_height))
                    : 0.0F;
            const float footing =
                1.0F - glm::smoothstep(0.75F, 1.05F, glm::length(ground.slope_at(sample)));
            move_toward(sample, 0.0F, 1.0F - dryness * footing);
        }
    });
    for (const Plot& plot : plots) {
        for_each_sample_near(
            ground, plot.outline, 2.0F * clearing, [&](glm::ivec2 sample, float distance) {
                move_toward(sample, 0.0F,
                            1.0F - glm::smoothstep(clearing, 2.0F * clearing, distance));
            });
    }
    return forest;
}

}  // namespace wend
