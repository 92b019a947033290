// Each node is drawn toward the middle of the ground that is nearer to it than to any other
// (Lloyd, 1982). That centres a path between its neighbours, and swells its bends into any ground
// left bare. Tension and stiffness hold it back, as in Pedersen and Singh's labyrinths (2006).

#include "freestyle/relaxation.h"

#include <algorithm>

#include "wend/base/cancel.h"

namespace wend {
namespace {

using Node = PathGraph::Node;

constexpr int relaxing_steps = 24;
constexpr int steps_per_pull = 6;
constexpr float ground_step = 0.125F;  ///< This is in pitches, like all lengths in this file.
constexpr float pull_reach = 1.0F;     ///< Ground farther than this from a node does not pull it.
constexpr float longest_move = 0.04F;

/// If an edge were longer, another path could come too near its middle.
constexpr float longest_edge = 0.5F;

constexpr float repulsion_range = 1.1F;  ///< Paths nearer than this push one another away.

constexpr float pull_gain = 0.11F;
constexpr float tip_gain = 0.2F;
constexpr float tension = 0.04F;
constexpr float stiffness = 0.95F;
constexpr float push_gain = 0.3F;

/// Returns, for each node, the offset to the centroid of its Voronoi cell.
std::vector<glm::vec2> pulls_on(const PathGraph& graph, const PixelFrame& frame,
                                const Grid<std::uint8_t>& ground) {
    struct Claim {
        float distance_squared = pull_reach * pull_reach;
        Node node = 0;
    };
    Grid<Claim> claims(frame.size);
    for (Node node = 0; node < graph.size(); ++node) {
        const glm::vec2 point = graph.point(node);
        for_each_place(glm::max(frame.pixel_at(point - pull_reach), 0),
                       glm::min(frame.pixel_at(point + pull_reach) + 1, frame.size),
                       [&](glm::ivec2 at) {
                           const glm::vec2 off = frame.centre_of(at) - point;
                           if (glm::dot(off, off) < claims[at].distance_squared) {
                               claims[at] = {glm::dot(off, off), node};
                           }
                       });
    }
    std::vector<glm::vec2> sums(graph.size(), glm::vec2(0.0F));
    std::vector<float> counts(graph.size(), 0.5F);
    for_each_place(frame.size, [&](glm::ivec2 at) {
        if (const Claim claim = claims[at];
            ground[at] != 0 && claim.distance_squared < pull_reach * pull_reach) {
            sums[claim.node] += frame.centre_of(at) - graph.point(claim.node);
            ++counts[claim.node];
        }
    });
    // Each pull is averaged with its neighbours', which hides the coarseness of the samples.
    std::vector<glm::vec2> pulls(graph.size());
    for (Node node = 0; node < graph.size(); ++node) {
        glm::vec2 sum = sums[node];
        float count = counts[node];
        for (const Node next : graph.neighbours(node)) {
            sum += sums[next];
            count += counts[next];
        }
        pulls[node] = sum / count;
    }
    return pulls;
}

/// A node's neighbours along its path. At a fork they are the two most in line, so that one path
/// sweeps through and the other leaves it. A tip has the same one twice.
using Sides = std::array<Node, 2>;

Sides sides_of(const PathGraph& graph, Node node) {
    const auto way_to = [&](Node next) {
        return glm::normalize(graph.point(next) - graph.point(node));
    };
    Sides sides{node, node};
    float least = 2.0F;
    for (const Node a : graph.neighbours(node)) {
        for (const Node b : graph.neighbours(node)) {
            if (const float alike = glm::dot(way_to(a), way_to(b)); alike < least) {
                least = alike;
                sides = {a, b};
            }
        }
    }
    return sides;
}

glm::vec2 unit(glm::vec2 way) {
    return way / std::max(glm::length(way), 1e-3F);
}

/// Returns the move that a node's own path and the `pull` of the ground ask of it.
glm::vec2 displacement_of(const PathGraph& graph, const std::vector<Sides>& sides, Node node,
                          glm::vec2 pull) {
    // This gives the offset from a node to the midpoint of its neighbours, or zero if it is not on
    // the same path.
    const auto bend_at = [&](Node at) {
        const auto [a, b] = sides[at];
        return a == b || (at != node && a != node && b != node)
                   ? glm::vec2(0.0F)
                   : (graph.point(a) + graph.point(b)) / 2.0F - graph.point(at);
    };
    const auto [a, b] = sides[node];
    if (a == b) {
        // A tip continues the curve of its path, and is drawn toward empty ground.
        const glm::vec2 last = graph.point(node) - graph.point(a);
        return tip_gain * pull + 0.5F * (glm::length(last) * unit(last - bend_at(a)) - last);
    }
    // Along the path, nodes only keep an even spacing. Otherwise they would crowd into a sharp
    // corner.
    const glm::vec2 along = unit(graph.point(b) - graph.point(a));
    const glm::vec2 across = quarter_turn(along);
    const glm::vec2 bend = bend_at(node);
    const glm::vec2 kink = bend - (bend_at(a) + bend_at(b)) / 2.0F;
    return along * glm::dot(along, bend) +
           across * glm::dot(across, pull_gain * pull + tension * bend + stiffness * kink);
}

/// Moves a node by `displacement` and away from other paths, unless that would bring it too near to
/// one.
void drift(PathGraph& graph, Node node, glm::vec2 displacement,
           const std::vector<PathGraph::NearbyNode>& nearby, const GrowthRegion& region,
           std::vector<glm::vec2>& others) {
    const glm::vec2 from = graph.point(node);
    others.clear();
    graph.for_each_near(from, repulsion_range, [&](Node other, float apart) {
        if (apart > 0.0F &&
            std::ranges::find(nearby, other, &PathGraph::NearbyNode::node) == nearby.end()) {
            others.push_back(graph.point(other));
            displacement += push_gain * (repulsion_range - apart) / apart * (from - others.back());
        }
    });
    displacement *= longest_move / std::max(glm::length(displacement), longest_move);
    const glm::vec2 to = region.pushed_inside(from + displacement, GrowthRegion::edge_margin);
    const auto too_near = [&](glm::vec2 other) {
        return glm::distance(other, to) < std::min(PathGraph::spacing, glm::distance(other, from));
    };
    const auto too_far = [&](Node next) {
        const glm::vec2 point = graph.point(next);
        return glm::distance(point, to) > std::max(longest_edge, glm::distance(point, from));
    };
    if (!region.locked(to) && std::ranges::none_of(others, too_near) &&
        std::ranges::none_of(graph.neighbours(node), too_far)) {
        graph.move(node, to);
    }
}

}  // namespace

void relax(PathGraph& graph, Node fixed, const GrowthRegion& region, float strength,
           const std::stop_token& stop) {
    const Bounds& bounds = graph.bounds();
    const PixelFrame frame{bounds.low, ground_step, glm::ivec2(bounds.size() / ground_step) + 1};
    const Grid<std::uint8_t> ground = rasterise(region.area().walls(), frame);
    std::vector<std::vector<PathGraph::NearbyNode>> nearby(graph.size());
    std::vector<Sides> sides(graph.size());
    for (Node node = 0; node < graph.size(); ++node) {
        sides[node] = sides_of(graph, node);
        nearby[node] = graph.neighbourhood_of(node);
    }
    std::vector<glm::vec2> pulls;
    std::vector<glm::vec2> others;
    for (int step = 0; step < relaxing_steps; ++step) {
        throw_if_cancelled(stop);
        if (step % steps_per_pull == 0) {
            pulls = pulls_on(graph, frame, ground);
        }
        for (Node node = fixed; node < graph.size(); ++node) {
            drift(graph, node, displacement_of(graph, sides, node, strength * pulls[node]),
                  nearby[node], region, others);
        }
    }
}

}  // namespace wend
