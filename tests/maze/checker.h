#pragma once

// Judges mazes from their blocks or their outlines alone. It calls nothing in the generators, the
// survey or the rasteriser, so that it cannot share a mistake with them.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string_view>
#include <vector>

#include "wend/footprint/footbridge.h"
#include "wend/footprint/shapes.h"
#include "wend/maze/grid_layout.h"
#include "wend/maze/mask.h"

namespace wend::checker {

/// Their pitch is a metre.
inline constexpr WallSettings unit_walls{.corridor = 0.8F, .thickness = 0.2F};

/// Numbers the connected parts of the places that are `wanted` from 1, and gives their count.
template <typename Wanted>
int label(Grid<int>& labels, bool diagonals, const Wanted& wanted) {
    constexpr std::array<glm::ivec2, 8> steps{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    int count = 0;
    std::vector<glm::ivec2> stack;
    const auto claim = [&](glm::ivec2 at) {
        labels[at] = count;
        stack.push_back(at);
    };
    const auto is_new = [&](glm::ivec2 at) { return labels.value_or(at, 1) == 0 && wanted(at); };
    for_each_place(labels.size(), [&](glm::ivec2 first) {
        if (!is_new(first)) {
            return;
        }
        ++count;
        for (claim(first); !stack.empty();) {
            const glm::ivec2 at = stack.back();
            stack.pop_back();
            for (const glm::ivec2 step : std::span(steps).first(diagonals ? 8 : 4)) {
                if (is_new(at + step)) {
                    claim(at + step);
                }
            }
        }
    });
    return count;
}

struct Tally {
    int cells = 0;
    int walled_cells = 0;
    int pieces = 0;
    int loops = 0;
    int dead_ends = 0;  ///< An entrance does not count as a way on.
    int entrances = 0;

    [[nodiscard]] bool perfect() const { return pieces == 1 && loops == 0 && walled_cells == 0; }
};

inline Tally tally(const Blocks& blocks) {
    const auto kind = [&](glm::ivec2 at) { return blocks.value_or(at, Block::outside); };
    const auto road = [&](glm::ivec2 at) { return kind(at) == Block::road; };
    Grid<int> labels(blocks.size());
    Tally found{.pieces = label(labels, false, road)};
    found.loops = found.pieces;  // Euler: edges less nodes, plus pieces.
    for_each_place(blocks.size(), [&](glm::ivec2 at) {
        if (road(at)) {
            found.loops += static_cast<int>(road(at + glm::ivec2(1, 0))) +
                           static_cast<int>(road(at + glm::ivec2(0, 1))) - 1;
        }
        if (at.x % 2 == 0 || at.y % 2 == 0 || kind(at) == Block::outside) {
            return;
        }
        int ways = 0;
        for (const glm::ivec2 side : grid_sides) {
            (kind(at + 2 * side) == Block::outside ? found.entrances : ways) +=
                static_cast<int>(road(at + side));
        }
        ++found.cells;
        found.walled_cells += static_cast<int>(!road(at));
        found.dead_ends += static_cast<int>(ways == 1);
    });
    return found;
}

/// Rows of `#` for wall and `.` for road.
inline GridLayout drawn(const std::vector<std::string_view>& rows) {
    Blocks blocks(glm::ivec2(rows[0].size(), rows.size()));
    for_each_place(blocks.size(), [&](glm::ivec2 at) {
        blocks[at] = rows[at.y][at.x] == '#' ? Block::wall : Block::road;
    });
    return {blocks};
}

/// Rows of `#` for maze and `.` for none.
inline Mask shape(const std::vector<std::string_view>& rows) {
    Mask mask(glm::ivec2(rows[0].size(), rows.size()));
    for_each_place(mask.size(), [&](glm::ivec2 at) { mask[at] = rows[at.y][at.x] == '#' ? 1 : 0; });
    return mask;
}

/// A ring, pieces apart, a piece within a hole, parts one cell thin, and a touch at a corner.
inline std::vector<Mask> awkward_shapes() {
    return {shape({"#####", "#####", "##.##", "#####", "#####"}),
            shape({"##..##", "##..##", "......", "..##..", "..##.."}),
            shape({"#######", "#.....#", "#.###.#", "#.###.#", "#.....#", "#######"}),
            shape({"###...###", "#########", "###.#.###", "....#....", "....#...."}),
            shape({"##..", "##..", "..##", "..##"})};
}

inline float distance_to(const Polyline& line, glm::vec2 point) {
    float least = glm::distance(line.at(0), point);
    for (std::size_t i = 1; i < line.size(); ++i) {
        const glm::vec2 along = line[i] - line[i - 1];
        const float share =
            glm::dot(point - line[i - 1], along) / (glm::dot(along, along) + 1e-12F);
        least = std::min(least,
                         glm::distance(line[i - 1] + std::clamp(share, 0.0F, 1.0F) * along, point));
    }
    return least;
}

/// How far the two lines ever are from one another.
inline float gap_between(const Polyline& a, const Polyline& b) {
    float most = 0.0F;
    for (const glm::vec2 point : subdivided(a, 0.2F)) {
        most = std::max(most, distance_to(b, point));
    }
    for (const glm::vec2 point : subdivided(b, 0.2F)) {
        most = std::max(most, distance_to(a, point));
    }
    return most;
}

/// Where on a footprint's ground the middle of a disc of `width` can be, sampled every `step`.
class Plan {
public:
    Plan(const Footprint& footprint, float width, float step)
        : origin_(footprint.bounds().low - 2.0137F * step),
          step_(step),
          free_(glm::ivec2(footprint.bounds().size() / step) + 6),
          parts_(free_.size()) {
        fill(footprint.ground(), 1);
        fill(footprint.walls(), 0);
        for (const Ring& ring : footprint.walls()) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                block(ring[i], ring[(i + 1) % ring.size()], std::max(width, 1.1F * step) / 2.0F);
            }
        }
        // No wall can come between the corners of two samples that are both so far from any.
        pieces_ = label(parts_, width > 1.5F * step, [&](glm::ivec2 at) { return free_[at] != 0; });
    }

    [[nodiscard]] int pieces() const { return pieces_; }

    /// Walls that can be walked round without leaving the maze.
    [[nodiscard]] int loops() const {
        Grid<int> labels(free_.size());
        return label(labels, true, [&](glm::ivec2 at) { return free_[at] == 0; }) - 1;
    }

    /// The pieces are numbered from 1.
    [[nodiscard]] int part_at(glm::vec2 point) const {
        return parts_.value_or(sample_at(point), 0);
    }

    [[nodiscard]] bool free_at(glm::vec2 point) const { return part_at(point) != 0; }
    [[nodiscard]] bool joins(glm::vec2 a, glm::vec2 b) const {
        return free_at(a) && part_at(a) == part_at(b);
    }

private:
    [[nodiscard]] glm::ivec2 sample_at(glm::vec2 point) const {
        return glm::round((point - origin_) / step_);
    }

    void fill(const Outlines& region, std::uint8_t value) {
        std::vector<std::vector<float>> crossings(free_.height());
        for (const Ring& ring : region) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const glm::vec2 a = (ring[i] - origin_) / step_;
                const glm::vec2 b = (ring[(i + 1) % ring.size()] - origin_) / step_;
                for (auto y = static_cast<int>(std::ceil(std::min(a.y, b.y)));
                     static_cast<float>(y) < std::max(a.y, b.y); ++y) {
                    crossings[y].push_back(
                        std::lerp(a.x, b.x, (static_cast<float>(y) - a.y) / (b.y - a.y)));
                }
            }
        }
        for (int y = 0; y < free_.height(); ++y) {
            std::vector<float>& row = crossings[y];
            std::ranges::sort(row);
            for (std::size_t i = 1; i < row.size(); i += 2) {
                for (auto x = static_cast<int>(std::ceil(row[i - 1]));
                     static_cast<float>(x) < row[i]; ++x) {
                    free_[{x, y}] = value;
                }
            }
        }
    }

    void block(glm::vec2 a, glm::vec2 b, float radius) {
        const Polyline face{a, b};
        for_each_place(
            glm::max(sample_at(glm::min(a, b) - radius), 0),
            glm::min(sample_at(glm::max(a, b) + radius) + 1, free_.size()), [&](glm::ivec2 at) {
                if (free_[at] != 0 && distance_to(face, origin_ + glm::vec2(at) * step_) < radius) {
                    free_[at] = 0;
                }
            });
    }

    glm::vec2 origin_;
    float step_;
    Grid<std::uint8_t> free_;
    Grid<int> parts_;
    int pieces_ = 0;
};

/// What a disc of `width` finds on two levels. On the ground each flight is a wall, and each
/// footbridge then joins the ground at its two feet.
inline Tally tally(const Footprint& footprint, const std::vector<Footbridge>& bridges,
                   float width) {
    Outlines walls = footprint.walls();
    for (const Footbridge& bridge : bridges) {
        for (const float end : {-1.0F, 1.0F}) {
            const Polyline flight{
                bridge.centre + end * bridge.half_span * bridge.along,
                bridge.centre + end * (bridge.half_span + bridge.run / 2.0F) * bridge.along};
            walls = unite(walls, thicken({flight}, 2.0F * bridge.half_width + 0.02F, Ends::butt));
        }
    }
    const Plan plan({walls, footprint.ground()}, width, 0.05F);
    Tally found{.pieces = plan.pieces(), .loops = plan.loops()};
    std::vector<int> pieces(plan.pieces() + 1);
    std::iota(pieces.begin(), pieces.end(), 0);
    for (const Footbridge& bridge : bridges) {
        const glm::vec2 foot = (bridge.half_span + bridge.run / 2.0F + width) * bridge.along;
        const int from = pieces[plan.part_at(bridge.centre - foot)];
        const int to = pieces[plan.part_at(bridge.centre + foot)];
        found.walled_cells +=
            static_cast<int>(from == 0 || to == 0 || !plan.free_at(bridge.centre));
        from == to ? ++found.loops : --found.pieces;
        std::ranges::replace(pieces, from, to);
    }
    return found;
}

/// FNV-1a over bytes.
template <typename T>
std::uint64_t fingerprint(std::span<const T> values, std::uint64_t hash = 0xCBF29CE484222325ULL) {
    for (const std::byte byte : std::as_bytes(values)) {
        hash = (hash ^ std::to_integer<std::uint64_t>(byte)) * 0x100000001B3ULL;
    }
    return hash;
}

}  // namespace wend::checker
