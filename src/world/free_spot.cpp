#include <algorithm>
#include <cmath>

#include "wend/base/parallel.h"
#include "wend/world/fixes.h"

namespace wend {
namespace {

constexpr float elbow_room = 12.0F;  ///< Metres between a maze and the next, water, or the edge.
constexpr float places_a_side = 128.0F;

/// Counts the wet places in any rectangle at once, from a summed-area table (Crow, 1984).
class Wetness {
public:
    Wetness(const World& world, float step)
        : step_(step), sums_(glm::ivec2(world.ground().bounds().size() / step) + 3) {
        constexpr float freeboard = 1.0F;
        const Heightfield& ground = world.ground();
        for_each_place(ground.heights.size(), [&](glm::ivec2 sample) {
            if (ground.heights[sample] < world.water().level_at(sample) + freeboard) {
                sums_[glm::ivec2(ground.point_of(sample) / step) + 1] = 1;
            }
        });
        for_each_place({1, 1}, sums_.size(), [&](glm::ivec2 at) {
            sums_[at] += sums_[at - grid_sides[0]] + sums_[at - grid_sides[1]] - sums_[at - 1];
        });
    }

    [[nodiscard]] int within(const Bounds& area) const {
        const glm::ivec2 low = glm::floor(area.low / step_);
        const glm::ivec2 high = glm::ceil(area.high / step_);
        return sums_.nearest(high) - sums_.nearest({low.x, high.y}) -
               sums_.nearest({high.x, low.y}) + sums_.nearest(low);
    }

private:
    float step_;
    Grid<int> sums_;
};

/// The mean height, above or below its middle, of the ground round the edge of `plot`.
float unevenness_of(const Heightfield& ground, const Bounds& plot) {
    const float middle = ground.height_at(plot.centre());
    float sum = 0.0F;
    for (const glm::vec2 way : grid_ways) {
        sum += std::abs(ground.height_at(plot.centre() + way * plot.size() / 2.0F) - middle);
    }
    return sum / grid_ways.size();
}

}  // namespace

glm::vec2 free_spot(const World& world, const Maze& maze, const Bounds& in_view) {
    const Heightfield& ground = world.ground();
    const Bounds map = ground.bounds();
    const glm::vec2 half = bounds_of(corners_of(maze)).size() / 2.0F;
    glm::vec2 wanted = map.centre();
    std::vector<Bounds> taken;
    for (const Site& site : world.sites) {
        if (site.maze.id != maze.id) {
            taken.push_back(bounds_of(corners_of(site.maze)).grown(elbow_room));
            wanted = site.maze.placement.centre;
        }
    }
    wanted = world.find(maze.id) ? maze.placement.centre : wanted;
    float range = map.longest_side();
    if (!in_view.empty() && in_view.longest_side() < range) {
        wanted = in_view.centre();
        range = in_view.longest_side();
    }
    const float step = map.longest_side() / places_a_side;
    const Wetness wetness(world, step);

    // The cost is in metres of earth to move. Anything forbidden costs more than any hill.
    const auto cost_at = [&](glm::vec2 centre) {
        constexpr float forbidden = 1e4F;
        const Bounds plot{centre - half, centre + half};
        const Bounds room = plot.grown(elbow_room);
        const glm::vec2 overhang =
            glm::max(glm::max(map.low - room.low, room.high - map.high), 0.0F);
        const auto crowding =
            std::ranges::count_if(taken, [&](const Bounds& other) { return other.overlaps(plot); });
        const glm::vec3 place(centre.x, ground.height_at(centre), centre.y);
        const float chill =
            100.0F * std::max(world.land->climate.relative_altitude_at(place, {}) - 0.6F, 0.0F);
        return unevenness_of(ground, room) + chill + 12.0F * glm::distance(centre, wanted) / range +
               forbidden * (static_cast<float>(10 * crowding + std::min(wetness.within(room), 1)) +
                            (overhang.x + overhang.y) / elbow_room);
    };
    const auto centre_of = [&](glm::ivec2 place) { return glm::round(glm::vec2(place) * step); };
    const Grid<float> costs = grid_of(glm::ivec2(map.size() / step) + 1,
                                      [&](glm::ivec2 place) { return cost_at(centre_of(place)); });
    return centre_of(
        costs.place_of(std::ranges::min_element(costs.values()) - costs.values().begin()));
}

}  // namespace wend
