#include "planting.h"

#include <algorithm>

#include "wend/base/parallel.h"

namespace wend {

namespace {

/// What the last brush to pass over a place has done to it.
struct Planting {
    enum class Kind : std::uint8_t { wild, planted, cleared };

    Kind kind = Kind::wild;
    Species species = Species::any;
};

/// It is empty if no brush has been used.
Grid<Planting> plantings_of(const Land& land) {
    const std::vector<Dab>& dabs = *land.inputs.landscape.planting;
    Grid<Planting> plantings(dabs.empty() ? glm::ivec2(0) : land.forest.size());
    for (const Dab& dab : dabs) {
        const Planting done = dab.brush.kind == Brush::Kind::plant
                                  ? Planting{Planting::Kind::planted, dab.brush.species}
                                  : Planting{Planting::Kind::cleared};
        const auto [first, end] = land.ground().samples_in(dab.bounds());
        for_each_place(first, end, [&](glm::ivec2 sample) {
            if (glm::distance(land.ground().point_of(sample), dab.at) < 0.9F * dab.brush.radius) {
                plantings[sample] = done;
            }
        });
    }
    return plantings;
}

bool is_waterside(const Land& land, glm::vec2 point) {
    constexpr int taps = 24;
    constexpr float reach = 16.0F;
    for (int tap = 1; tap <= taps; ++tap) {
        const auto along = static_cast<float>(tap);
        const glm::ivec2 sample =
            land.ground().sample_at(point + direction_at(0.382F * along) * (reach * along / taps));
        if (land.water().level_at(sample) > land.ground().heights[sample]) {
            return true;
        }
    }
    return false;
}

/// This takes no account of what stands in the way.
Habitat habitat_at(const Land& land, const Planting& planting, glm::vec2 point) {
    constexpr float gentle_slope = 0.45F;
    constexpr float waterside_density = 0.45F;
    const Heightfield& ground = land.ground();
    const Biome& biome = land.climate.biome;
    Habitat habitat{.height = ground.height_at(point), .species = planting.species};
    for (const auto& [sample, weight] : ground.triangle_at(point)) {
        habitat.density += weight * static_cast<float>(land.forest[sample]) / 255.0F;
    }
    // Nothing is scattered so near a maze that it would hide it.
    const auto is_near = [&](const Plot& plot) {
        return bounds_of(plot.outline).grown(14.0F).contains(point);
    };
    const bool adds_any = biome.pattern == GroundPattern::fields ||
                          biome.flora.waterside != Species::any ||
                          std::ranges::max(biome.flora.scattered) > 0.0F;
    if (adds_any && std::ranges::none_of(land.inputs.plots, is_near) &&
        planting.kind == Planting::Kind::wild && ground.steepness_at(point) < gentle_slope) {
        habitat.is_open = true;
        if (biome.flora.waterside != Species::any && is_waterside(land, point)) {
            habitat.species = biome.flora.waterside;
            habitat.density = waterside_density;
        }
    }
    return habitat;
}

}  // namespace

void plant(Land& land) {
    const Grid<Planting> plantings = plantings_of(land);
    if (const float density = land.climate.biome.flora.density; density < 1.0F) {
        parallel_for_each_place(land.forest.size(), [&](glm::ivec2 sample) {
            if (plantings.value_or(sample, {}).kind != Planting::Kind::planted) {
                land.forest[sample] =
                    byte_of(density * static_cast<float>(land.forest[sample]) / 255.0F);
            }
        });
    }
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
    land.trees =
        scatter_trees(ground.bounds(), tree_pitch_of(ground), land.climate, [&](glm::vec2 point) {
            const Habitat habitat =
                habitat_at(land, plantings.value_or(ground.sample_at(point), {}), point);
            const auto is_in_the_way = [&](const Roadside& side) {
                return side.height() > habitat.height - side.way->section.headroom() - 2.0F &&
                       side.height() < habitat.height + max_tree_height;
            };
            constexpr float roadside = 3.0F;
            const bool is_barred = (habitat.density == 0.0F && !habitat.is_open) ||
                                   land.water().depth_at(ground, point) > 0.0F ||
                                   land.roads().nearest(point, roadside, is_in_the_way) ||
                                   is_on_a_plot(point);
            return is_barred ? Habitat{} : habitat;
        });
}

}  // namespace wend
