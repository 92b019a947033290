#include "wend/roads/roadworks.h"

#include <cmath>

#include "earthworks/earthworks.h"
#include "fingerprint.h"
#include "runs.h"

namespace wend {
namespace {

/// Whether a pier at a station would stand clear of rivers and of the roads below.
bool has_footing(const Station& station, const Roadway& way, const Roadworks& works,
                 const PointIndex<float>& rivers) {
    bool is_clear = !works.network.nearest(
        station.on_map(), way.section.pier_half() + 1.0F, [&](const Roadside& side) {
            return side.station().height() < station.height() - side.way->section.headroom();
        });
    constexpr float widest_spanned = 9.0F;  // A wider river has piers in it.
    rivers.for_each_near(station.on_map(), widest_spanned, [&](float width, float distance) {
        is_clear = is_clear && (width > widest_spanned || distance > width / 2.0F + 1.0F);
    });
    return is_clear;
}

/// Evenly along each bridge, or as near to that as there is a footing.
std::vector<std::size_t> piers_of(const Roadway& way, const Roadworks& works,
                                  const PointIndex<float>& rivers) {
    const std::size_t longest_bay = way.stations_in(10.0F + 2.2F * way.section.width);
    std::vector<std::size_t> piers;
    for (const auto& [structure, first, end] : way.runs()) {
        const std::size_t bays =
            structure == Structure::bridge ? 1 + (end - first) / longest_bay : 1;
        for (std::size_t bay = 1; bay < bays; ++bay) {
            const std::size_t even = first + (end - first) * bay / bays;
            for (std::size_t tried = 0; tried < 2 * (end - first) / bays - 6; ++tried) {
                const std::size_t i = tried % 2 == 0 ? even + tried / 2 : even - 1 - tried / 2;
                const Station& station = way.stations[i];
                const float clearance = station.height() - works.ground.height_at(station.on_map());
                if (clearance > way.section.deck_depth() + 0.3F &&
                    has_footing(station, way, works, rivers) &&
                    (piers.empty() || i > piers.back() + longest_bay / 4)) {
                    piers.push_back(i);
                    break;
                }
            }
        }
    }
    return piers;
}

void place_piers(Roadworks& works, const Water& water) {
    PointIndex<float> rivers(16.0F);
    for (const River& river : water.rivers) {
        for (const River::Point& point : river.points) {
            rivers.add(point.at, point.width());
        }
    }
    for (std::size_t way = 0; way < works.network.ways().size(); ++way) {
        works.network.set_piers(way, piers_of(works.network.ways()[way], works, rivers));
    }
}

}  // namespace

float berth_of(const Plot& plot, const CrossSection& section, float spacing) {
    // The squares under a maze are never moved. Where they slope, the paving can be levelled only
    // if it shares no corner with them, and there must be room for a bank that can be walked.
    constexpr float room_for_a_bank = 5.5F;
    return plot.footing == Footing::drape
               ? section.half() + std::max(2.0F * 1.42F * spacing, room_for_a_bank)
               : section.clear_half() + 0.3F;
}

Roadworks lay_roads(const Countryside& countryside, std::span<const Road> roads,
                    const Roadworks* before, const Task& task) {
    Roadworks works{.ground = countryside.ground};
    const Countryside so_far{works.ground, countryside.water, countryside.forest,
                             countryside.plots};
    Earthworks earthworks(works.ground, countryside.water, countryside.plots);
    for (std::size_t i = 0; i < roads.size(); ++i) {
        task.report("roads", static_cast<float>(i) / static_cast<float>(roads.size()));
        const Road& road = roads[i];
        if (before && (i == before->roads.size() || !before->roads[i].answers(road))) {
            before = nullptr;
        }
        LaidRoad laid{road.shape, road.course, works.network.ways().size()};
        const auto fingerprint_for = [&](const std::vector<Roadway>& ways) {
            return fingerprint_of(ways, road.shape, so_far, works.network);
        };
        if (before) {
            laid.refusal = before->roads[i].refusal;
            laid.course = before->roads[i].course;
        } else if (road.course && road.course->fingerprint == fingerprint_for(*road.course->ways)) {
            laid.course = road.course;
        } else if (auto found = survey_runs(so_far, works.network, earthworks, road.shape, task);
                   std::holds_alternative<Refusal>(found)) {
            laid.refusal = std::get<Refusal>(std::move(found));
        } else {
            auto ways = std::make_shared<const std::vector<Roadway>>(
                std::get<std::vector<Roadway>>(std::move(found)));
            laid.course = {fingerprint_for(*ways), ways};
        }
        for (const Roadway& way :
             laid.course ? std::span(*laid.course->ways) : std::span<const Roadway>()) {
            earthworks.build(way, road.shape.shoulder);
            works.network.add(way);
            ++laid.way_count;
        }
        works.roads.push_back(std::move(laid));
    }
    place_piers(works, countryside.water);
    return works;
}

void clear_forest(GreyPicture& forest, const Roadworks& works) {
    constexpr float thinning = 4.0F;  // Metres from no trees to all of them.
    constexpr float tallest_tree = 22.0F;
    const Heightfield& ground = works.ground;
    for (const Roadway& way : works.network.ways()) {
        const float bare = way.section.level_half(ground.spacing);
        for (const Station& station : way.stations) {
            const glm::vec2 point = station.on_map();
            const auto [first, end] =
                ground.samples_in(Bounds{point, point}.grown(bare + thinning));
            for_each_place(first, end, [&](glm::ivec2 sample) {
                const float lift = station.height() - ground.heights[sample];
                if (station.structure == Structure::tunnel ? -lift < way.section.headroom() + 3.0F
                                                           : lift < tallest_tree) {
                    const float left = glm::smoothstep(
                        bare, bare + thinning, glm::distance(ground.point_of(sample), point));
                    forest[sample] =
                        std::min(forest[sample], static_cast<std::uint8_t>(255.0F * left));
                }
            });
        }
    }
}

}  // namespace wend
