// Walls are upright, so one row of distances, by bearing, is the whole of a lamp's shadow map.

#include "wend/scene/lamps.h"

#include <algorithm>
#include <cmath>

#include "wend/base/parallel.h"
#include "wend/scene/map_layers.h"

namespace wend {
namespace {

constexpr int bearings = glsl::lamp_bearings;

/// What a lamp's light meets along one bearing.
struct Blockers {
    float tall;            ///< Metres to the first wall that is higher than the lamp.
    float low = 0.0F;      ///< Metres to the lower wall with the longest shadow.
    float descent = 1e3F;  ///< The slope from the lamp down to the top of that.
};

glm::vec2 lamp_bearing(int index) {
    return direction_at(static_cast<float>(index) / bearings);
}

/// `from` and `to` are the ends of a face, anticlockwise round the lamp, and its top is `rise`
/// above that.
void block(std::span<Blockers> round, glm::vec2 from, glm::vec2 to, float rise) {
    const auto first = static_cast<int>(std::floor(turns_of(to) * bearings));
    const auto last = static_cast<int>(std::ceil(turns_of(from) * bearings));
    for (int index = first; index <= (last < first ? last + bearings : last); ++index) {
        const glm::vec2 way = lamp_bearing(index);
        // The margin keeps a ray from slipping between two faces.
        if (cross(to, way) < -1e-3F || cross(way, from) < -1e-3F || cross(way, to - from) >= 0.0F) {
            continue;
        }
        const float distance = cross(from, to) / cross(way, to - from);
        Blockers& met = round[index % bearings];
        if (rise >= 0.0F) {
            met.tall = std::min(met.tall, distance);
        } else if (-rise < met.descent * distance) {
            met.low = distance;
            met.descent = -rise / distance;
        }
    }
}

std::vector<Blockers> blockers_round(const Lamp& lamp, std::span<const Part> parts,
                                     std::span<const Bounds> part_bounds) {
    std::vector<Blockers> round(bearings, {lamp.range});
    const glm::vec2 centre = plan_of(lamp.position);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (!part_bounds[i].grown(lamp.range).contains(centre)) {
            continue;
        }
        for (const WallStrip& strip : parts[i].mesh->wall_strips) {
            const glm::vec3 from = parts[i].placed(strip.from) - lamp.position;
            const glm::vec3 to = parts[i].placed(strip.to) - lamp.position;
            const float foot = std::min(from.y, to.y);
            const float rise = std::max(from.y, to.y) + strip.height;
            // A higher wall stops the light at its near face, and a lower one at its far edge.
            const bool faces_lamp = cross(plan_of(from), plan_of(to)) < 0.0F;
            if (faces_lamp == (rise >= 0.0F) && foot < 0.0F &&
                glm::length(plan_of(from)) < lamp.range + 1.0F) {
                block(round, plan_of(faces_lamp ? from : to), plan_of(faces_lamp ? to : from),
                      rise);
            }
        }
    }
    return round;
}

/// Returns the indices of the cells that a lamp's light gets to, in order.
std::vector<int> cells_reached(const Lamp& lamp, std::span<const Blockers> round) {
    constexpr float margin = 0.45F;  // It covers the gaps between rays, and leaves that stand out.
    std::vector<int> cells;
    for (int index = 0; index < bearings; ++index) {
        const int steps = static_cast<int>(round[index].tall / (2.0F * margin)) + 1;
        const glm::vec2 step = lamp_bearing(index) * round[index].tall / static_cast<float>(steps);
        for (int i = 0; i <= steps; ++i) {
            const glm::vec2 point = plan_of(lamp.position) + step * static_cast<float>(i);
            for_each_place(glm::floor((point - margin) / glsl::lamp_cell_side),
                           glm::floor((point + margin) / glsl::lamp_cell_side) + 1.0F,
                           [&](glm::ivec2 cell) {
                               const glm::ivec2 wrapped = cell & (glsl::lamp_grid_side - 1);
                               const int at = wrapped.y * glsl::lamp_grid_side + wrapped.x;
                               if (std::ranges::find(cells, at) == cells.end()) {
                                   cells.push_back(at);
                               }
                           });
        }
    }
    return cells;
}

Texture lamp_lists_of(const std::vector<std::vector<int>>& reached) {
    constexpr int side = glsl::lamp_grid_side;
    std::vector<std::pair<int, int>> entries;
    for (int lamp = 0; lamp < std::ssize(reached); ++lamp) {
        for (const int cell : reached[lamp]) {
            entries.emplace_back(cell, lamp);
        }
    }
    std::ranges::sort(entries);
    // Every cell that no lamp reaches points at the first list, which is empty.
    std::vector<float> words(std::size_t{side} * side, float{side * side});
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (i == 0 || entries[i].first != entries[i - 1].first) {
            words.push_back(-1.0F);
            words[entries[i].first] = static_cast<float>(words.size());
        }
        words.push_back(static_cast<float>(entries[i].second));
    }
    Grid<float> sheet({side, static_cast<int>(words.size()) / side + 1}, -1.0F);
    std::ranges::copy(words, sheet.values().begin());
    return {std::move(sheet)};
}

}  // namespace

LampMaps map_lamps(std::vector<Lamp> lamps, std::span<const Part> parts) {
    if (lamps.empty()) {
        return {};
    }
    lamps.resize(std::min(lamps.size(), LampMaps::most));
    const auto count = static_cast<int>(lamps.size());
    std::vector<Bounds> part_bounds(parts.size());
    std::ranges::transform(parts, part_bounds.begin(), &Part::bounds);

    Picture shadows({bearings, count});
    std::vector<std::vector<int>> reached(count);
    std::vector<float> clearances(count);
    parallel_for(count, [&](int i) {
        const std::vector<Blockers> round = blockers_round(lamps[i], parts, part_bounds);
        std::ranges::transform(round, shadows.row(i).begin(), [&](const Blockers& met) {
            return Colour{byte_of(met.tall / lamps[i].range), byte_of(met.low / lamps[i].range),
                          byte_of(met.descent / (1.0F + met.descent))};
        });
        reached[i] = cells_reached(lamps[i], round);
        clearances[i] = std::ranges::min(round, {}, &Blockers::tall).tall;
    });
    return {std::move(lamps), std::move(clearances),
            std::make_shared<const Texture>(Texture{std::move(shadows), 1, Texture::Kind::table}),
            std::make_shared<const Texture>(lamp_lists_of(reached))};
}

}  // namespace wend
