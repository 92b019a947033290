#include "wend/exports/heightmap.h"

#include <cmath>
#include <ranges>

#include <fmt/core.h>

#include "wend/base/failure.h"
#include "wend/base/parallel.h"
#include "wend/files/heightmaps.h"
#include "wend/footprint/wall_style.h"

namespace wend {

namespace {

/// A wall needs this many samples across it to have no gap at any angle. A thinner one is widened.
constexpr float samples_a_wall = 2.0F;

/// A corridor needs this many samples across it to have a level floor at any angle.
constexpr float samples_a_corridor = 3.0F;

bool has_earthworks(const Site& site) {
    const auto is_ground = [](WallStyle style) -> bool { return traits_of(style).is_ground; };
    return site.footprint && (is_ground(site.maze.walls.style) ||
                              std::ranges::any_of(site.maze.coats, [&](const WallCoat& coat) {
                                  return coat.style && is_ground(*coat.style);
                              }));
}

/// Returns how many times finer than the ground the heightmap must be. A power of two keeps the
/// sizes that engines ask for.
int refinement_for(const World& world) {
    const Heightfield& ground = world.ground();
    const int squares = std::max(ground.heights.width(), ground.heights.height()) - 1;
    int times = 1;
    for (const Site& site : world.sites | std::views::filter(has_earthworks)) {
        const WallSettings& walls = site.maze.walls;
        // A wall may be widened by a third, or to a fifth of its pitch.
        const float widest = std::max(1.34F * walls.thickness, 0.2F * walls.pitch());
        const float wanted = std::min(widest / samples_a_wall, walls.corridor / samples_a_corridor);
        while (ground.spacing / static_cast<float>(times) > wanted &&
               2 * times * squares < max_samples_a_side) {
            times *= 2;
        }
    }
    return times;
}

/// Returns the same surface, with `times` as many samples each way.
Heightfield refined(const Heightfield& ground, int times) {
    if (times == 1) {
        return ground;
    }
    const float spacing = ground.spacing / static_cast<float>(times);
    return {grid_of((ground.heights.size() - 1) * times + 1,
                    [&](glm::vec2 sample) { return ground.height_at(sample * spacing); }),
            spacing};
}

void raise_earthworks(Heightfield& ground, const Site& site) {
    const WallSettings& walls = site.maze.walls;
    const float widening = std::max(samples_a_wall * ground.spacing - walls.thickness, 0.0F) / 2.0F;
    if (walls.corridor - 2.0F * widening < samples_a_corridor * ground.spacing) {
        throw bad_input(
            "{}: its earthworks do not fit a heightmap of this map within the limit of {} samples "
            "a side. Use a smaller map or wider corridors, or export an engine's folder, which has "
            "the walls as a model.",
            site.maze.name, max_samples_a_side);
    }
    for_each_sample_near(ground, site.plot.outline, 1.0F + widening, [&](glm::ivec2 sample, float) {
        const auto wall =
            site.footprint->nearest_wall(site.maze.placement.to_local(ground.point_of(sample)));
        if (wall && wall->distance <= widening) {
            const WallSettings here = site.zoning->at(wall->point);
            ground.heights[sample] += traits_of(here.style).is_ground ? here.height : 0.0F;
        }
    });
}

}  // namespace

Heightfield heightmap_of(const World& world) {
    Heightfield ground = refined(world.ground(), refinement_for(world));
    for (const Site& site : world.sites | std::views::filter(has_earthworks)) {
        raise_earthworks(ground, site);
    }
    return ground;
}

std::string summary_of(const Heightfield& ground) {
    const glm::vec2 size = ground.bounds().size();
    const glm::vec2 range = height_range_of(ground);
    const auto without_negative_zero = [](double height) {
        return std::abs(height) < 0.0005 ? 0.0 : height;
    };
    return phrase("{} × {} samples, {:.7g} × {:.7g} m, heights {:.3f} to {:.3f} m",
                  ground.heights.width(), ground.heights.height(), size.x, size.y,
                  without_negative_zero(range.x), without_negative_zero(range.y));
}

}  // namespace wend
