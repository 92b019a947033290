#include "wend/world/connecting.h"

#include <algorithm>
#include <numeric>

#include "wend/base/failure.h"

namespace wend {
namespace {

/// The place outside a maze where its road ends.
struct Forecourt {
    const Site* site;
    glm::vec2 at;
};

std::vector<Forecourt> forecourts_of(const World& world, float road_width) {
    const float room = CrossSection{road_width}.clear_half() + 0.7F;
    const Bounds map = world.ground().bounds();
    std::vector<Forecourt> forecourts;
    for (const Site& site : world.sites) {
        const Survey& survey = *site.survey;
        if (!site.footprint || survey.entrances.empty()) {
            continue;
        }
        const Entrance entrance =
            std::ranges::min(survey.entrances, {}, [&](const Entrance& way_in) {
                return glm::distance(way_in.at, survey.start.value_or(way_in.at));
            });
        glm::vec2 at = site.maze.placement.to_map(entrance.at);
        while (distance_outside(site.plot.outline, at) < room) {
            at += 0.2F * site.maze.placement.turn(entrance.outward);
        }
        forecourts.push_back(
            {&site, glm::clamp(glm::round(at * 10.0F) / 10.0F, map.low, map.high)});
    }
    return forecourts;
}

}  // namespace

Project with_entrances_connected(Project project, const World& world, const Road::Shape& pattern) {
    const std::vector<Forecourt> forecourts = forecourts_of(world, pattern.width);
    if (forecourts.size() < 2) {
        throw bad_input("There is nothing to connect until two mazes have an entrance.");
    }
    // Kruskal's tree, where a road that is already there is the shortest edge of all.
    std::vector<std::size_t> groups(forecourts.size());
    std::iota(groups.begin(), groups.end(), 0);
    const auto unite = [&](std::size_t a, std::size_t b) {
        std::ranges::replace(groups, std::size_t{groups[a]}, std::size_t{groups[b]});
    };
    const auto serves = [&](const Road& road, std::size_t i) {
        constexpr float short_walk = 12.0F;
        return std::ranges::any_of(road.shape.stops, [&](glm::vec2 stop) {
            return glm::distance(stop, forecourts[i].at) < short_walk;
        });
    };
    std::vector<std::tuple<float, std::size_t, std::size_t>> pairs;
    for (std::size_t b = 0; b < forecourts.size(); ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            const float apart = glm::distance(forecourts[a].at, forecourts[b].at);
            pairs.emplace_back(apart, a, b);
            if (apart < 2.0F * pattern.width + 3.0F ||
                std::ranges::any_of(
                    project.roads,
                    [&](const Road& road) { return serves(road, a) && serves(road, b); })) {
                unite(a, b);
            }
        }
    }
    std::ranges::sort(pairs);
    for (const auto& [apart, a, b] : pairs) {
        if (groups[a] != groups[b]) {
            unite(a, b);
            Road road{.name = phrase("{} to {}", forecourts[a].site->maze.name,
                                     forecourts[b].site->maze.name),
                      .shape = pattern};
            road.shape.stops = {forecourts[a].at, forecourts[b].at};
            project = with_added(std::move(project), std::move(road));
        }
    }
    return project;
}

}  // namespace wend
