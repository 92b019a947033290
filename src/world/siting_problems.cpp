#include "siting_problems.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <glm/trigonometric.hpp>

#include "wend/footprint/shapes.h"
#include "wend/world/mesh_limit.h"

namespace wend {
namespace {

using Kind = Problem::Kind;

constexpr float puddle = 0.03F;         ///< Metres. Water no deeper than this floods nothing.
constexpr float steepest_path = 0.58F;  ///< Rise over run: 30°, past which gravel gives no footing.

/// A place on the map where the grounds of two standing mazes coincide, if there is one.
std::optional<glm::vec2> shared_ground(const Site& a, const Site& b) {
    if (!bounds_of(corners_of(a.maze)).overlaps(bounds_of(corners_of(b.maze)))) {
        return std::nullopt;
    }
    const auto ground_of = [](const Site& site) {
        Outlines ground;
        for (const Ring& ring : site.footprint->ground()) {
            ground.push_back(site.maze.placement.to_map(ring));
        }
        return ground;
    };
    constexpr float rounding = 0.01F;  // Mazes set wall to wall share a sliver thinner than this.
    const Outlines shared = inflate(intersect(ground_of(a), ground_of(b)), -rounding);
    if (shared.empty()) {
        return std::nullopt;
    }
    const Ring& largest = *std::ranges::max_element(shared, {}, signed_area);
    const glm::vec2 middle = bounds_of(largest).centre();
    return encloses(largest, middle) ? middle : nearest_on_ring(largest, middle);
}

struct Worst {
    float value;
    glm::vec2 at;  ///< On the map.
};

/// Where on a maze's ground `measure` is greatest, if it passes `limit` there.
template <typename Measure>
std::optional<Worst> worst_on(const Site& site, float spacing, float limit,
                              const Measure& measure) {
    const Bounds bounds = site.footprint->bounds();
    const float step =
        std::clamp(spacing / 2.0F, bounds.longest_side() / 400.0F, bounds.longest_side() / 16.0F);
    std::optional<Worst> worst;
    for_each_place(glm::ivec2(bounds.size() / step) + 1, [&](glm::ivec2 place) {
        const glm::vec2 local = bounds.low + step * (glm::vec2(place) + 0.25F);
        const glm::vec2 at = site.maze.placement.to_map(local);
        if (const float value = measure(at);
            value > limit && encloses(site.footprint->ground(), local)) {
            limit = value;
            worst = {value, at};
        }
    });
    return worst;
}

class SitingInspector {
public:
    explicit SitingInspector(const World& world) : world_(world), ground_(world.ground()) {}

    void inspect(const Site& site) {
        const Maze& maze = site.maze;
        if (!site.footprint) {
            note(Kind::too_large, maze, maze.placement.centre,
                 phrase("at {:.0f} m it is past the limit of {} m for standing in a "
                        "landscape, and shows only on the plan",
                        bounds_of(maze).longest_side(), max_standing_maze));
            return;
        }
        if (!site.is_meshed) {
            note(Kind::too_large, maze, maze.placement.centre,
                 phrase("{}, so it shows only on the plan", mesh_limit_reason()));
        }
        const auto is_off = [&](glm::vec2 point) { return !ground_.bounds().contains(point); };
        if (const auto off = std::ranges::find_if(site.plot.outline, is_off);
            off != site.plot.outline.end()) {
            note(Kind::off_the_map, maze, *off, phrase("it reaches off the edge of the map"));
        }
        for (const Site& earlier : std::span(world_.sites.data(), &site)) {
            if (const auto at = earlier.footprint ? shared_ground(earlier, site) : std::nullopt) {
                note(Kind::overlap, maze, *at, phrase("it overlaps {}", earlier.maze.name));
            }
        }
        if (!is_off(maze.placement.centre)) {
            inspect_water(site);
        }
        if (site.draped_on) {
            inspect_slope(site);
        }
    }

    template <typename Object>
    void note(Kind kind, const Object& object, glm::vec2 at, std::string_view what) {
        problems.push_back({kind, object.id, at, fmt::format("{}: {}.", object.name, what)});
    }

    std::vector<Problem> problems;

private:
    void inspect_water(const Site& site) {
        const auto depth_at = [&](glm::vec2 at) { return world_.water().depth_at(ground_, at); };
        if (const auto deepest = worst_on(site, ground_.spacing, puddle, depth_at)) {
            note(Kind::flooded, site.maze, deepest->at,
                 phrase("it is flooded, {:.1f} m deep", std::max(deepest->value, 0.1F)));
            return;
        }
        for (const Entrance& entrance : site.survey->entrances) {
            for (const float metres_out : {0.0F, 1.0F, 2.0F, 3.0F}) {
                const glm::vec2 at =
                    site.maze.placement.to_map(entrance.at + metres_out * entrance.outward);
                if (depth_at(at) > puddle) {
                    note(Kind::flooded_entrance, site.maze, at, phrase("an entrance is flooded"));
                    break;
                }
            }
        }
    }

    void inspect_slope(const Site& site) {
        const auto slope_at = [&](glm::vec2 at) { return ground_.steepness_at(at, 1.0F); };
        if (const auto steepest = worst_on(site, ground_.spacing, steepest_path, slope_at)) {
            note(Kind::too_steep, site.maze, steepest->at,
                 phrase("at {:.0f}° the ground is too steep to walk",
                        glm::degrees(std::atan(steepest->value))));
            return;
        }
        for (const Footbridge& bridge : site.bridges->all()) {
            for (const float end : {-1.0F, 1.0F}) {
                const auto floor_at = [&](float along) {
                    return site.to_world(bridge.from_own({end * along, 0.0F})).y;
                };
                if (!bridge.is_too_steep() && bridge.is_too_steep_over(floor_at(bridge.half_span) -
                                                                       floor_at(bridge.reach()))) {
                    note(Kind::too_steep, site.maze, site.frame.to_map(bridge.centre),
                         phrase("the slope makes the steps of a crossing too steep"));
                    return;
                }
            }
        }
    }

    const World& world_;
    const Heightfield& ground_;
};

}  // namespace

std::vector<Problem> siting_problems(const Project& project, const World& world) {
    SitingInspector inspector(world);
    for (const Site& site : world.sites) {
        inspector.inspect(site);
    }
    project.for_each_pin([&](const auto& pin) {
        if (!project.landscape.bounds().contains(pin.shape.at)) {
            inspector.note(Kind::off_the_map, pin, pin.shape.at, phrase("it is off the map"));
        }
    });
    for (const Waves& waves : project.all<Waves>()) {
        if (world.water().depth_at(world.ground(), waves.shape.at) == 0.0F) {
            inspector.note(
                Kind::dry_waves, waves, waves.shape.at,
                phrase("the epicentre is on dry land, so move it into the sea or a lake"));
        }
    }
    return std::move(inspector.problems);
}

}  // namespace wend
