#include "wend/footprint/tiles.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>
#include <utility>

#include "wend/base/parallel.h"
#include "wend/base/random.h"
#include "wend/footprint/raster.h"
#include "wend/footprint/shapes.h"

namespace wend {
namespace {

/// Keeps what lies to one `side` (+1 or -1) of a line across `axis` (Sutherland and Hodgman, 1974).
/// The rings may run back over themselves along the line, which encloses nothing.
Outlines clipped_to_half_plane(const Outlines& region, int axis, float line, float side) {
    Outlines half;
    for (const Ring& ring : region) {
        Ring kept;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const glm::vec2 a = ring[i];
            const glm::vec2 b = ring[(i + 1) % ring.size()];
            const bool keeps_a = (a[axis] - line) * side > 0.0F;
            if (keeps_a) {
                kept.push_back(a);
            }
            if (keeps_a != ((b[axis] - line) * side > 0.0F)) {
                kept.push_back(a + (b - a) * ((line - a[axis]) / (b[axis] - a[axis])));
                kept.back()[axis] = line;
            }
        }
        if (!kept.empty()) {
            half.push_back(std::move(kept));
        }
    }
    return half;
}

/// Maps the start of each edge to its end.
using Edges = std::multimap<std::pair<float, float>, glm::vec2>;

/// The edges of `tile`, less those on the sides of its bounds that run back over one another.
Edges net_edges_of(const Outlines& tile) {
    struct Side {
        int axis;
        float line;
        /// At each place along the side, this counts the edges that begin, less those that end.
        std::map<float, int> changes;
    };
    const Bounds box = bounds_of(tile);
    std::array<Side, 4> sides{
        {{0, box.low.x, {}}, {0, box.high.x, {}}, {1, box.low.y, {}}, {1, box.high.y, {}}}};
    Edges edges;
    for (const Ring& ring : tile) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const glm::vec2 a = ring[i];
            const glm::vec2 b = ring[(i + 1) % ring.size()];
            const auto holds_edge = [&](const Side& side) {
                return a[side.axis] == side.line && b[side.axis] == side.line;
            };
            if (const auto index = static_cast<std::size_t>(
                    std::ranges::find_if(sides, holds_edge) - sides.begin());
                index < sides.size()) {
                Side& side = sides.at(index);
                ++side.changes[a[1 - side.axis]];
                --side.changes[b[1 - side.axis]];
            } else {
                edges.emplace(std::pair(a.x, a.y), b);
            }
        }
    }
    for (const Side& side : sides) {
        glm::vec2 from(side.line);
        int forward = 0;
        for (const auto& [place, change] : side.changes) {
            glm::vec2 to(side.line);
            to[1 - side.axis] = place;
            const glm::vec2 tail = forward > 0 ? from : to;
            for (int copy = 0; copy < std::abs(forward); ++copy) {
                edges.emplace(std::pair(tail.x, tail.y), forward > 0 ? to : from);
            }
            forward += change;
            from = to;
        }
    }
    return edges;
}

/// Chains edges into rings. As many must leave each corner as arrive at it.
Outlines rings_of(Edges edges) {
    Outlines rings;
    while (!edges.empty()) {
        Ring ring;
        for (auto edge = edges.begin(); edge != edges.end();) {
            ring.emplace_back(edge->first.first, edge->first.second);
            const glm::vec2 next = edge->second;
            edges.erase(edge);
            edge = next == ring.front() ? edges.end() : edges.find({next.x, next.y});
        }
        rings.push_back(std::move(ring));
    }
    return rings;
}

}  // namespace

std::vector<Tile> tiles_of(const Outlines& region, float side,
                           const std::optional<Bounds>& wanted) {
    struct Piece {
        Outlines region;
        glm::ivec2 first;  ///< This and `end` are counted in tiles.
        glm::ivec2 end;
    };
    if (region.empty()) {
        return {};
    }
    const auto area_of = [side](const Piece& piece) {
        return Bounds{glm::vec2(piece.first) * side, glm::vec2(piece.end) * side};
    };
    const auto is_wanted = [&](const Piece& piece) {
        return !wanted || wanted->overlaps(area_of(piece));
    };
    const Bounds bounds = bounds_of(region);
    std::vector<Piece> pieces{
        {region, glm::floor(bounds.low / side), glm::ceil(bounds.high / side)}};
    std::vector<Tile> tiles;
    while (!pieces.empty()) {
        Piece piece = std::move(pieces.back());
        pieces.pop_back();
        const glm::ivec2 count = piece.end - piece.first;
        const int axis = count.x >= count.y ? 0 : 1;
        if (count[axis] <= 1) {
            if (is_wanted(piece)) {
                tiles.push_back({area_of(piece), std::move(piece.region)});
            }
            continue;
        }
        const int middle = piece.first[axis] + count[axis] / 2;
        for (const float half : {1.0F, -1.0F}) {
            Piece part{{}, piece.first, piece.end};
            (half > 0.0F ? part.first : part.end)[axis] = middle;
            if (is_wanted(part)) {
                part.region = clipped_to_half_plane(piece.region, axis,
                                                    static_cast<float>(middle) * side, half);
            }
            if (!part.region.empty()) {
                pieces.push_back(std::move(part));
            }
        }
    }
    // Cutting leaves edges that run out and back along the seams. Clipper mishandles those, so they
    // are cancelled first.
    parallel_for(static_cast<int>(tiles.size()),
                 [&](int i) { tiles[i].region = unite(rings_of(net_edges_of(tiles[i].region))); });
    std::erase_if(tiles, [](const Tile& tile) { return tile.region.empty(); });
    return tiles;
}

Bounds bounds_of_change(const Outlines& before, const Outlines& after) {
    Bounds whole = bounds_of(before);
    if (const Bounds other = bounds_of(after); !other.empty()) {
        whole.include(other.low);
        whole.include(other.high);
    }
    if (whole.empty()) {
        return whole;
    }
    // Each edge leaves its hash at both its ends, and those that the regions share cancel out.
    constexpr int squares = 128;
    const PixelFrame frame{whole.low, std::max(whole.longest_side(), 1.0F) / squares,
                           glm::ivec2(squares + 1)};
    Grid<std::uint64_t> hashes(frame.size);
    for (const Outlines* const region : {&before, &after}) {
        for (const Ring& ring : *region) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const glm::vec2 from = ring[i == 0 ? ring.size() - 1 : i - 1];
                const std::uint64_t hash = scramble(scramble(std::bit_cast<std::uint64_t>(from)) +
                                                    std::bit_cast<std::uint64_t>(ring[i]) + 1);
                for (const glm::vec2 end : {from, ring[i]}) {
                    hashes[frame.pixel_at(end)] += region == &before ? hash : -hash;
                }
            }
        }
    }
    Bounds change;
    for_each_place(frame.size, [&](glm::ivec2 at) {
        if (hashes[at] != 0) {
            change.include(frame.centre_of(at));
        }
    });
    return change.empty() ? change : change.grown(0.6F * frame.step);
}

}  // namespace wend
