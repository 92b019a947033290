#include "piers.h"

#include <vector>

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

/// Spaces the piers evenly along each bridge, and moves each to the nearest footing.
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

}  // namespace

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

}  // namespace wend
