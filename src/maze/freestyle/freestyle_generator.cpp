#include "wend/maze/freestyle_generator.h"

#include <algorithm>
#include <numeric>

#include "wend/base/cancel.h"
#include "wend/base/failure.h"
#include "wend/maze/survey.h"

#include "freestyle/area.h"
#include "freestyle/braiding.h"
#include "freestyle/path_grower.h"
#include "freestyle/pruning.h"

namespace wend {
namespace {

using Node = PathGraph::Node;

/// The path of an entrance runs on for this many pitches beyond the outline.
constexpr float entrance_overshoot = 0.5F;

/// The drawn solution as a path that keeps inside the outline, less any loop that it makes by
/// crossing or brushing itself.
Polyline solution_path(const GrowthRegion& region, const Polyline& drawn) {
    const auto inside = [&](Polyline line) {
        for (glm::vec2& point : line) {
            for (int edge = 0; edge < 3; ++edge) {  // In a corner, one push is not enough.
                point = region.pushed_inside(point, GrowthRegion::edge_margin + 0.02F);
            }
        }
        return line;
    };
    const Polyline nodes = in_strides(inside(subdivided(drawn, PathGraph::stride / 4.0F)));
    Polyline path;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        path.push_back(nodes[i]);
        for (std::size_t later = nodes.size() - 1; later > i + PathGraph::same_path_hops; --later) {
            if (glm::distance(nodes[i], nodes[later]) < PathGraph::spacing) {
                i = later - 1;
            }
        }
    }
    return inside(in_strides(smoothed(in_strides(path), 3)));
}

/// Copies the old paths that lie within `margin` of a lock. Locked cuts through the outer wall are
/// returned instead of being copied.
std::vector<Polyline> lay_locked(PathGrower& grower, const GrowthRegion& region,
                                 const LayoutConstraints& keep, const FreestyleLayout& before,
                                 const Polyline& solution, float margin) {
    const auto in_the_way = [&](glm::vec2 point) {
        const bool touches = std::ranges::any_of(solution, [&](glm::vec2 node) {
            return glm::distance(node, point) < PathGraph::spacing;
        });
        if (touches && region.locked(point)) {
            throw solution_against_lock();
        }
        return touches;
    };
    std::vector<Polyline> entrances;
    for (const Polyline& path : *before.paths) {
        if (path.size() == 2 && !encloses(*before.area, path.back())) {
            if (region.locked(path.front()) || region.locked(path.back())) {
                entrances.push_back(path);
                grower.lay({path.front()});
            }
            continue;
        }
        for (std::size_t i = 1; i < path.size(); ++i) {
            if (keep.locked(path[i - 1], margin) && keep.locked(path[i], margin) &&
                !in_the_way(path[i - 1]) && !in_the_way(path[i])) {
                grower.lay({path[i - 1], path[i]});
            }
        }
    }
    return entrances;
}

/// Returns the tree with the most nodes. It holds all of them unless some paths could not be
/// joined.
PathGraph::Tree largest_tree(const PathGraph& graph) {
    PathGraph::Tree largest;
    std::vector<bool> seen(graph.size());
    const auto nodes_in = [](const PathGraph::Tree& tree) {
        return std::ranges::count_if(tree.depths, [](float depth) { return depth >= 0.0F; });
    };
    for (Node root = 0; root < graph.size(); ++root) {
        if (!seen[root]) {
            PathGraph::Tree tree = graph.tree_of(root);
            for (Node node = 0; node < graph.size(); ++node) {
                seen[node] = seen[node] || tree.depths[node] >= 0.0F;
            }
            if (nodes_in(tree) > nodes_in(largest)) {
                std::swap(largest, tree);
            }
        }
    }
    return largest;
}

struct Gate {
    Node node;
    glm::vec2 at;  ///< It lies on the outline.
};

/// Whether a straight cut from `node` to `end` keeps clear of every path but the node's own.
bool touches_no_other(const PathGraph& graph, Node node, glm::vec2 end) {
    const std::vector<PathGraph::NearbyNode> nearby = graph.neighbourhood_of(node);
    const glm::vec2 from = graph.point(node);
    const float length = glm::distance(from, end);
    bool clear = true;
    graph.for_each_near(end, length + PathGraph::spacing, [&](Node other, float to_end) {
        const glm::vec2 point = graph.point(other);
        const bool own = std::ranges::count(nearby, other, &PathGraph::NearbyNode::node) > 0;
        // Its own path must lead away from the cut, not run along it.
        const float apart = glm::distance(point, nearest_on_segment(point, from, end));
        clear = clear && (own ? to_end > 0.95F * length : apart >= 1.0F);
    });
    return clear;
}

/// The nodes from which a short straight cut leads out and touches no other path.
std::vector<Gate> gates_of(const PathGraph& graph, const PathGraph::Tree& tree,
                           const GrowthRegion& region) {
    const Ring& outline = *std::ranges::max_element(region.area().walls(), {}, signed_area);
    std::vector<Gate> gates;
    for (const float reach : {1.1F, 1.65F, 2.5F, 3.7F}) {
        if (gates.size() >= 2) {
            break;
        }
        gates.clear();
        for (Node node = 0; node < graph.size(); ++node) {
            if (region.depth_of(graph.point(node)) == GrowthRegion::deep) {
                continue;
            }
            const glm::vec2 at = nearest_on_ring(outline, graph.point(node));
            const float depth = glm::distance(at, graph.point(node));
            if (tree.depths[node] >= 0.0F && depth > 0.4F && depth < reach && !region.locked(at) &&
                !region.locked(graph.point(node)) && touches_no_other(graph, node, at)) {
                gates.push_back({node, at});
            }
        }
    }
    return gates;
}

/// Returns, for each node, the length of the way to it that keeps clear of the outer hedge.
/// `depths` are those of a tree of `graph`.
std::vector<float> interior_lengths(const PathGraph& graph, const GrowthRegion& region,
                                    const std::vector<float>& depths) {
    // This many pitches from the outline is behind the outermost path.
    constexpr float interior = 1.5F;
    std::vector<Node> nodes(graph.size());
    std::iota(nodes.begin(), nodes.end(), Node{0});
    std::ranges::stable_sort(nodes, {}, [&](Node node) { return depths[node]; });
    std::vector<float> lengths(graph.size());
    for (const Node node : nodes) {
        const bool counts = region.depth_of(graph.point(node)) > interior;
        for (const Node before : graph.neighbours(node)) {
            if (depths[before] < depths[node]) {
                lengths[node] = lengths[before] + (counts ? depths[node] - depths[before] : 0.0F);
            }
        }
    }
    return lengths;
}

/// Picks one of `gates` that is far from `end` in a straight line. For an easy maze it picks the
/// shortest walk. Otherwise it picks a long one that cannot be found by following the outer hedge.
Gate far_from(const PathGraph& graph, const GrowthRegion& region, const Gate& end,
              std::vector<Gate> gates, Difficulty difficulty) {
    const auto distance = [&](const Gate& gate) { return glm::distance(gate.at, end.at); };
    const float most = distance(std::ranges::max(gates, {}, distance));
    std::erase_if(gates, [&](const Gate& gate) { return distance(gate) < 0.7F * most; });
    const std::vector<float> depths = graph.tree_of(end.node).depths;
    if (difficulty == Difficulty::easy) {
        return std::ranges::min(gates, {}, [&](const Gate& gate) { return depths[gate.node]; });
    }
    const std::vector<float> interior = interior_lengths(graph, region, depths);
    return std::ranges::max(gates, {}, [&](const Gate& gate) {
        const float whole = std::max(depths[gate.node], PathGraph::stride);
        const float share = interior[gate.node] / whole;
        // The constant gives the longest way to a shape that is too narrow to have an interior.
        return whole * (0.01F + share * share * share);
    });
}

/// The nearest gate if `point` lies against the outer wall, and otherwise the nearest node.
Gate end_near(const PathGraph& graph, const GrowthRegion& region, const PathGraph::Tree& tree,
              const std::vector<Gate>& gates, glm::vec2 point) {
    const auto distance = [&](const Gate& gate) { return glm::distance(gate.at, point); };
    Gate nearest = std::ranges::min(gates, {}, distance);
    for (Node node = 0; region.depth_of(point) > 1.0F && node < tree.depths.size(); ++node) {
        if (const Gate inner{node, graph.point(node)};
            tree.depths[node] >= 0.0F && distance(inner) < distance(nearest)) {
            nearest = inner;
        }
    }
    return nearest;
}

/// Of the gates within a short walk of `gate`, one at the tip of a path if there is one. A cut just
/// short of a tip would leave a stub.
Gate at_a_tip(const PathGraph& graph, const std::vector<Gate>& gates, const Gate& gate) {
    for (const PathGraph::NearbyNode& nearby : graph.neighbourhood_of(gate.node)) {
        const auto found = std::ranges::find(gates, nearby.node, &Gate::node);
        if (found != gates.end() && graph.neighbours(nearby.node).size() == 1) {
            return *found;
        }
    }
    return gate;
}

/// Puts the start and the goal where the artist wants them, or at entrances inside a lock, or else
/// far apart.
std::pair<Gate, Gate> choose_ends(const PathGraph& graph, const GrowthRegion& region,
                                  const PathGraph::Tree& tree, const std::vector<Gate>& gates,
                                  std::vector<Gate> kept, const GeneratorOptions& options) {
    const auto other_end = [&](const Gate& end) {
        std::erase_if(kept, [&](const Gate& gate) { return gate.at == end.at; });
        return kept.empty()
                   ? at_a_tip(graph, gates, far_from(graph, region, end, gates, options.difficulty))
                   : far_from(graph, region, end, kept, options.difficulty);
    };
    const Bounds& bounds = region.area().bounds();
    const LayoutConstraints::Ends wanted = options.keep.ends_in(bounds);
    if (wanted.goal) {
        const Gate goal = end_near(graph, region, tree, gates, *wanted.goal);
        return {
            wanted.start ? end_near(graph, region, tree, gates, *wanted.start) : other_end(goal),
            goal};
    }
    const glm::vec2 south_west(bounds.low.x, bounds.high.y);
    const auto start = [&] {
        if (wanted.start) {
            return end_near(graph, region, tree, gates, *wanted.start);
        }
        return kept.empty()
                   ? at_a_tip(graph, gates, end_near(graph, region, tree, gates, south_west))
                   : kept.front();
    }();
    return {start, other_end(start)};
}

/// Fills the region with paths around those that are kept. It also returns the locked entrances.
std::pair<PathGraph, std::vector<Polyline>> grown(const GrowthRegion& region,
                                                  const GeneratorOptions& options,
                                                  const FreestyleLayout& before) {
    const Polyline solution = solution_path(region, options.keep.solution);
    if (std::ranges::any_of(solution, [&](glm::vec2 point) { return region.locked(point); })) {
        throw solution_against_lock();
    }
    // If the locked pieces cannot all be joined by new paths, it tries again with more of the old
    // paths kept round them.
    for (float margin = 1.0F;; margin *= 1.4F) {
        PathGrower grower(region, options);
        auto entrances = lay_locked(grower, region, options.keep, before, solution, margin);
        grower.lay(solution);
        grower.fill();
        if (grower.laid_is_joined() || margin > region.area().bounds().longest_side()) {
            return {grower.graph(), std::move(entrances)};
        }
    }
}

/// Cuts a doorway to every part that is shut off. `PathGrower` knows nothing of hand edits, so a
/// painted wall that a lock has kept may lie across a new path.
void open_shut_parts(Generated<FreestyleLayout>& made, const WallSettings& walls,
                     const std::stop_token& stop) {
    const glm::vec2 start = made.start * walls.pitch();
    const glm::vec2 goal = made.goal * walls.pitch();
    // A doorway can uncover a nook that is itself shut off, but that seldom happens twice.
    constexpr int most_rounds = 4;
    for (int round = 0; round < most_rounds; ++round) {
        const Survey seen = survey(footprint_of(made.layout, walls), walls.corridor,
                                   {.start = start, .goal = goal, .stop = stop});
        if (seen.faults.empty()) {
            return;
        }
        for (const Fault& fault : seen.faults) {
            throw_if_cancelled(stop);
            const glm::vec2 place = fault.kind == Fault::Kind::no_route ? goal : fault.at;
            for (Stroke& cut :
                 breach(footprint_of(made.layout, walls), walls.corridor, start, place)) {
                cut.points = scaled(std::move(cut.points), 1.0F / walls.pitch());
                made.layout.strokes.push_back(std::move(cut));
            }
        }
    }
}

}  // namespace

Settings settings_of(FreestyleRecipe& recipe) {
    return {{"area", phrase("Area"), NumberPairField{{&recipe.area, 1, 4000}, 'x'}, "m",
             phrase("The ground to fill with paths")},
            braid_setting(recipe.braid)};
}

Generated<FreestyleLayout> generate(const FreestyleRecipe& recipe, const WallSettings& walls,
                                    const GeneratorOptions& options,
                                    const FreestyleLayout& before) {
    const auto no_room = [&] {
        return bad_input(
            "The shape has no room for {} m corridors in an area of {}x{} m, so make the area "
            "larger.",
            walls.corridor, recipe.area.x, recipe.area.y);
    };
    const Outlines area = area_of(recipe, walls);
    if (area.empty()) {
        throw no_room();
    }
    const Footprint outline(area, area);
    if (!options.keep.locks.empty() &&
        glm::distance(bounds_of(*before.area).size(), outline.bounds().size()) > 0.01F) {
        const glm::vec2 size = bounds_of(before, walls).size();
        throw bad_input(
            "The locks belong to a maze of {:.4g}x{:.4g} m, so use that area or release them.",
            size.x, size.y);
    }
    const GrowthRegion region(outline, options.keep);
    const auto [graph, locked_entrances] = grown(region, options, before);
    PathGraph::Tree tree = largest_tree(graph);

    std::vector<Gate> kept;
    for (const Polyline& cut : locked_entrances) {
        const glm::vec2 at =
            cut.back() - entrance_overshoot * glm::normalize(cut.back() - cut.front());
        kept.push_back({graph.node_at(cut.front()).value(), at});
        tree.lines.push_back(cut);
    }
    std::vector<Gate> gates = gates_of(graph, tree, region);
    gates.insert(gates.end(), kept.begin(), kept.end());
    if (gates.size() < 2) {
        throw no_room();
    }
    const auto [start, goal] = choose_ends(graph, region, tree, gates, kept, options);
    for (const Gate& end : {start, goal}) {
        if (const glm::vec2 from = graph.point(end.node);
            from != end.at && std::ranges::count(kept, end.node, &Gate::node) == 0) {
            tree.lines.push_back(
                {from, end.at + entrance_overshoot * glm::normalize(end.at - from)});
            kept.push_back(end);
        }
    }
    std::vector<Node> ends{start.node, goal.node};
    std::ranges::transform(kept, std::back_inserter(ends), &Gate::node);
    std::ranges::move(braiding_cuts(graph, tree, region, ends, recipe.braid, options),
                      std::back_inserter(tree.lines));

    // Paths drift as they grow, so the animation of their growth uses their final positions.
    for (const Polyline& line : tree.lines) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            options.note(Paint::road, {line[i - 1], line[i]});
        }
    }

    Generated<FreestyleLayout> made{
        {.area = area, .paths = std::move(tree.lines)}, start.at, goal.at};
    std::ranges::copy_if(
        before.strokes, std::back_inserter(made.layout.strokes), [&](const Stroke& stroke) {
            return std::ranges::all_of(
                stroke.points, [&](glm::vec2 point) { return options.keep.locked(point, 0.5F); });
        });
    if (!made.layout.strokes.empty() && walls.corridor >= body_width) {
        open_shut_parts(made, walls, options.stop);
    }
    return made;
}

}  // namespace wend
