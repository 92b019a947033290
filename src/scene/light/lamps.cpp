// Walls are upright, so one row of distances, by bearing, is the whole of a lamp's shadow map.

#include "wend/scene/lamps.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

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
void block(std::span<Blockers> by_bearing, glm::vec2 from, glm::vec2 to, float rise) {
    const auto first = static_cast<int>(std::floor(turns_of(to) * bearings));
    const auto last = static_cast<int>(std::ceil(turns_of(from) * bearings));
    for (int index = first; index <= (last < first ? last + bearings : last); ++index) {
        const glm::vec2 way = lamp_bearing(index);
        // The margin keeps a ray from slipping between two faces.
        if (cross(to, way) < -1e-3F || cross(way, from) < -1e-3F || cross(way, to - from) >= 0.0F) {
            continue;
        }
        const float distance = cross(from, to) / cross(way, to - from);
        Blockers& met = by_bearing[index % bearings];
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
    std::vector<Blockers> by_bearing(bearings, {lamp.range});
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
                block(by_bearing, plan_of(faces_lamp ? from : to), plan_of(faces_lamp ? to : from),
                      rise);
            }
        }
    }
    return by_bearing;
}

/// Returns the indices of the cells that a lamp's light gets to, in order.
std::vector<int> cells_reached(const Lamp& lamp, std::span<const Blockers> by_bearing) {
    constexpr float margin = 0.45F;  // It covers the gaps between rays, and leaves that stand out.
    std::vector<int> cells;
    for (int index = 0; index < bearings; ++index) {
        const int steps = static_cast<int>(by_bearing[index].tall / (2.0F * margin)) + 1;
        const glm::vec2 step =
            lamp_bearing(index) * by_bearing[index].tall / static_cast<float>(steps);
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

/// Returns the row that each lamp had before, if neither it nor any wall near it has changed.
std::vector<std::optional<int>> rows_to_keep(std::span<const Lamp> lamps,
                                             std::span<const Part> walls, const LampMaps& before) {
    std::vector<Bounds> changed;
    const auto note_missing = [&](std::span<const Part> some, std::span<const Part> from) {
        std::unordered_multimap<const Mesh*, const Part*> others;
        for (const Part& part : from) {
            others.emplace(part.mesh.get(), &part);
        }
        for (const Part& part : some) {
            const auto [first, end] = others.equal_range(part.mesh.get());
            if (std::none_of(first, end,
                             [&](const auto& other) { return *other.second == part; })) {
                changed.push_back(part.bounds());
            }
        }
    };
    note_missing(walls, before.walls);
    note_missing(before.walls, walls);

    std::map<std::pair<float, float>, int> rows;
    for (int row = 0; row < std::ssize(before.lamps); ++row) {
        rows[{before.lamps[row].position.x, before.lamps[row].position.z}] = row;
    }
    std::vector<std::optional<int>> kept;
    for (const Lamp& lamp : lamps) {
        const auto row = rows.find({lamp.position.x, lamp.position.z});
        const auto is_near = [&](const Bounds& area) {
            return area.grown(lamp.range).contains(plan_of(lamp.position));
        };
        kept.push_back(row != rows.end() && before.lamps[row->second] == lamp &&
                               std::ranges::none_of(changed, is_near)
                           ? std::optional(row->second)
                           : std::nullopt);
    }
    return kept;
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

LampMaps map_lamps(std::vector<Lamp> lamps, std::span<const Part> parts, const LampMaps& before) {
    if (lamps.empty()) {
        return {};
    }
    lamps.resize(std::min(lamps.size(), LampMaps::most));
    const auto count = static_cast<int>(lamps.size());
    std::vector<Part> walls;
    std::ranges::copy_if(parts, std::back_inserter(walls),
                         [](const Part& part) { return !part.mesh->wall_strips.empty(); });
    std::vector<Bounds> wall_bounds(walls.size());
    std::ranges::transform(walls, wall_bounds.begin(), &Part::bounds);
    const std::vector<std::optional<int>> kept = rows_to_keep(lamps, walls, before);

    Picture shadows({bearings, count});
    std::vector<std::vector<int>> reached(count);
    std::vector<float> clearances(count);
    parallel_for(count, [&](int i) {
        if (const std::optional<int> old = kept[i]) {
            std::ranges::copy(std::get<Picture>(before.shadows->texels).row(*old),
                              shadows.row(i).begin());
            reached[i] = before.reached[*old];
            clearances[i] = before.clearances[*old];
            return;
        }
        const std::vector<Blockers> by_bearing = blockers_round(lamps[i], walls, wall_bounds);
        std::ranges::transform(by_bearing, shadows.row(i).begin(), [&](const Blockers& met) {
            return Colour{byte_of(met.tall / lamps[i].range), byte_of(met.low / lamps[i].range),
                          byte_of(met.descent / (1.0F + met.descent))};
        });
        reached[i] = cells_reached(lamps[i], by_bearing);
        clearances[i] = std::ranges::min(by_bearing, {}, &Blockers::tall).tall;
    });
    return {std::move(lamps),
            std::move(clearances),
            std::make_shared<const Texture>(Texture{std::move(shadows), 1, Texture::Kind::table}),
            std::make_shared<const Texture>(lamp_lists_of(reached)),
            std::move(reached),
            std::move(walls)};
}

}  // namespace wend
