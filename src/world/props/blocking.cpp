#include "blocking.h"

#include <algorithm>
#include <map>

#include "wend/footprint/raster.h"

#include "structures.h"
#include "wall_probe.h"

namespace wend {
namespace {

constexpr float slimmest_body = 0.26F;  ///< A radius, which is a little more than the walker's.

/// Gives each connected piece of the samples that are 1 a number of its own, from 2 up.
Grid<int> connected_components(Grid<int> samples) {
    int label = 1;
    for_each_place(samples.size(), [&](glm::ivec2 first) {
        if (samples[first] != 1) {
            return;
        }
        samples[first] = ++label;
        for (std::vector waiting{first}; !waiting.empty();) {
            const glm::ivec2 at = waiting.back();
            waiting.pop_back();
            for (const glm::ivec2 way : grid_ways) {
                if (samples.value_or(at + way, 0) == 1) {
                    samples[waiting.emplace_back(at + way)] = label;
                }
            }
        }
    });
    return samples;
}

void clear_under(Grid<int>& samples, const PixelFrame& frame, std::span<const Capsule> solids) {
    for (const Capsule& solid : solids) {
        const float reach = solid.reach() + slimmest_body;
        for_each_place(glm::max(frame.pixel_at(solid.centre() - reach), 0),
                       glm::min(frame.pixel_at(solid.centre() + reach) + 1, frame.size),
                       [&](glm::ivec2 at) {
                           if (solid.distance_to(frame.centre_of(at)) < slimmest_body) {
                               samples[at] = 0;
                           }
                       });
    }
}

bool blocks_a_bridge(const World& world, const Fit& fit, std::span<const Capsule> solids) {
    const auto side = road_bridge_at(world, plan_of(fit.placed.at));
    const Station& station = side->station();
    std::vector<std::pair<float, float>> spans{{side->way->section.half(), 1e6F}};
    for (const Capsule& solid : solids) {
        const auto [left, right] =
            std::minmax({cross(station.heading, solid.from - station.on_map()),
                         cross(station.heading, solid.to - station.on_map())});
        spans.emplace_back(left - solid.radius, right + solid.radius);
    }
    std::ranges::sort(spans);
    float covered = -side->way->section.half();
    for (const auto& [left, right] : spans) {
        if (std::min(left, side->way->section.half()) - covered > 2.0F * slimmest_body) {
            return false;
        }
        covered = std::max(covered, right);
    }
    return true;
}

}  // namespace

bool blocks_a_way(const World& world, const Clearance& clearance, const Fit& fit,
                  std::span<const Capsule> earlier) {
    const std::vector<Capsule> solids = fit.obstacles();
    if (solids.empty() || fit.placed.is_on_bridge) {
        return !solids.empty() && blocks_a_bridge(world, fit, solids);
    }
    // A prop that leaves the centre lines clear can still close the way round another prop.
    const Capsule outline = fit.outline();
    const auto is_beside = [&](const Capsule& other) { return outline.gap_to(other) < body_width; };
    const auto leaves_clear = [&](const Capsule& solid) {
        return clearance.leaves_ways_clear(solid);
    };
    if (std::ranges::all_of(solids, leaves_clear) && std::ranges::none_of(earlier, is_beside)) {
        return false;
    }

    const float reach = outline.reach() + 3.0F;
    const float step = std::max(0.07F, reach / 150.0F);
    const PixelFrame frame{outline.centre() - reach, step,
                           glm::ivec2(static_cast<int>(2.0F * reach / step))};
    std::vector<Capsule> ways = clearance.ways_near(outline.centre(), 1.5F * reach);
    if (ways.empty()) {
        return false;
    }
    for (const Site& site : world.sites) {
        for (const Entrance& entrance : site.survey->entrances) {
            const Capsule way_out{entrance.at, entrance.at + 2.0F * reach * entrance.outward};
            ways.push_back(way_out.placed(site.maze.placement, 1.0F));
        }
    }

    Grid<int> free(frame.size);
    for_each_place(frame.size, [&](glm::ivec2 at) {
        free[at] = wall_near(world, frame.centre_of(at), slimmest_body) ? 0 : 1;
    });
    clear_under(free, frame, earlier);
    const Grid<int> before = connected_components(free);
    clear_under(free, frame, solids);
    const Grid<int> after = connected_components(std::move(free));

    std::map<int, int> pieces;
    for (const Capsule& way : ways) {
        for (const glm::vec2 point : subdivided({way.from, way.to}, step)) {
            const glm::ivec2 at = frame.pixel_at(point);
            if (after.value_or(at, 0) != 0 && outline.distance_to(point) > 0.0F &&
                pieces.try_emplace(before[at], after[at]).first->second != after[at]) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace wend
