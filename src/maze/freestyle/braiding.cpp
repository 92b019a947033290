#include "freestyle/braiding.h"

#include <algorithm>
#include <map>
#include <set>

#include "wend/base/cancel.h"
#include "wend/base/random.h"

namespace wend {
namespace {

/// Returns the nodes that are so short a walk from `tip` that a loop to one would hold no hedge.
std::set<PathGraph::Node> too_near_on_foot(const PathGraph& graph, PathGraph::Node tip) {
    std::set<PathGraph::Node> nodes;
    for (const PathGraph::NearbyNode& halfway : graph.neighbourhood_of(tip)) {
        for (const PathGraph::NearbyNode& beyond : graph.neighbourhood_of(halfway.node)) {
            nodes.insert(beyond.node);
        }
    }
    return nodes;
}

/// Whether a straight cut between two nodes keeps inside, and clear of the locks and of every third
/// path.
bool is_clear_cut(const PathGraph& graph, const GrowthRegion& region, PathGraph::Node from,
                  PathGraph::Node to) {
    auto own = graph.neighbourhood_of(from);
    std::ranges::copy(graph.neighbourhood_of(to), std::back_inserter(own));
    return std::ranges::all_of(
        subdivided({graph.point(from), graph.point(to)}, PathGraph::stride), [&](glm::vec2 point) {
            bool is_clear = !region.locked(point) && region.depth_of(point) > 0.5F;
            graph.for_each_near(point, 1.0F, [&](PathGraph::Node other, float) {
                is_clear =
                    is_clear && std::ranges::count(own, other, &PathGraph::NearbyNode::node) > 0;
            });
            return is_clear;
        });
}

/// Chooses where a dead end is to lead. That is near, and as straight ahead as can be.
std::optional<PathGraph::Node> target_of(const PathGraph& graph, const GrowthRegion& region,
                                         PathGraph::Node tip) {
    const glm::vec2 at = graph.point(tip);
    const glm::vec2 ahead = glm::normalize(at - graph.point(graph.neighbours(tip).front()));
    const std::set<PathGraph::Node> too_near = too_near_on_foot(graph, tip);
    std::multimap<float, PathGraph::Node> candidates;
    graph.for_each_near(at, 2.2F, [&](PathGraph::Node node, float apart) {
        if (!too_near.contains(node)) {
            candidates.emplace(apart - 0.5F * glm::dot(ahead, graph.point(node) - at) / apart,
                               node);
        }
    });
    const auto found = std::ranges::find_if(candidates, [&](const auto& candidate) {
        return is_clear_cut(graph, region, tip, candidate.second);
    });
    return found == candidates.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::vector<Polyline> braiding_cuts(PathGraph graph, const PathGraph::Tree& tree,
                                    const GrowthRegion& region,
                                    const std::vector<PathGraph::Node>& ends, float share,
                                    const GeneratorOptions& options) {
    const auto is_dead_end = [&](PathGraph::Node node) {
        return graph.neighbours(node).size() == 1 && std::ranges::count(ends, node) == 0;
    };
    std::vector<PathGraph::Node> tips;
    for (PathGraph::Node node = 0; node < graph.size(); ++node) {
        if (tree.depths[node] >= 0.0F && is_dead_end(node)) {
            tips.push_back(node);
        }
    }
    Random(~options.seed).shuffle(std::span(tips));
    float to_remove = share * static_cast<float>(tips.size());
    std::vector<Polyline> cuts;
    for (const PathGraph::Node tip : tips) {
        throw_if_cancelled(options.stop);
        if (const auto target = to_remove > 0.0F && is_dead_end(tip) ? target_of(graph, region, tip)
                                                                     : std::nullopt) {
            to_remove -= is_dead_end(*target) ? 2.0F : 1.0F;
            const Polyline& cut = cuts.emplace_back(
                subdivided({graph.point(tip), graph.point(*target)}, PathGraph::stride));
            PathGraph::Node last = tip;
            for (const glm::vec2 point : std::span(cut).subspan(1, cut.size() - 2)) {
                last = graph.add(point, last);
            }
            graph.connect(last, *target);
        }
    }
    return cuts;
}

}  // namespace wend
