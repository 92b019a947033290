#include "wend/maze/freestyle_generator.h"

#include <algorithm>
#include <numeric>

#include "wend/base/cancel.h"
#include "wend/base/failure.h"
#include "wend/maze/survey.h"

#include "freestyle/area.h"
#include "freestyle/gardener.h"
#include "freestyle/pruning.h"

namespace wend {
namespace {

using Knot = Thicket::Knot;

/// The path of an entrance runs on for this many pitches beyond the outline.
constexpr float porch = 0.5F;

/// The drawn solution as a path that keeps inside the outline, less any loop that it makes by
/// crossing or brushing itself.
Polyline solution_path(const Bed& bed, const Polyline& drawn) {
    const auto inside = [&](Polyline line) {
        for (glm::vec2& point : line) {
            for (int edge = 0; edge < 3; ++edge) {  // In a corner, one push is not enough.
                point = bed.drawn_in(point, Bed::verge + 0.02F);
            }
        }
        return line;
    };
    const Polyline knots = in_strides(inside(subdivided(drawn, Thicket::stride / 4.0F)));
    Polyline path;
    for (std::size_t i = 0; i < knots.size(); ++i) {
        path.push_back(knots[i]);
        for (std::size_t later = knots.size() - 1; later > i + Thicket::kin_ties; --later) {
            if (glm::distance(knots[i], knots[later]) < Thicket::spacing) {
                i = later - 1;
            }
        }
    }
    return inside(in_strides(smoothed(in_strides(path), 3)));
}

/// Copies the old paths that lie within `margin` of a lock. Locked cuts through the outer wall are
/// returned instead of being copied.
std::vector<Polyline> lay_locked(Gardener& gardener, const Bed& bed, const Keep& keep,
                                 const FreestyleLayout& before, const Polyline& solution,
                                 float margin) {
    const auto in_the_way = [&](glm::vec2 point) {
        const bool touches = std::ranges::any_of(solution, [&](glm::vec2 knot) {
            return glm::distance(knot, point) < Thicket::spacing;
        });
        if (touches && bed.locked(point)) {
            throw solution_against_lock();
        }
        return touches;
    };
    std::vector<Polyline> entrances;
    for (const Polyline& path : *before.paths) {
        if (path.size() == 2 && !encloses(*before.area, path.back())) {
            if (bed.locked(path.front()) || bed.locked(path.back())) {
                entrances.push_back(path);
                gardener.lay({path.front()});
            }
            continue;
        }
        for (std::size_t i = 1; i < path.size(); ++i) {
            if (keep.locked(path[i - 1], margin) && keep.locked(path[i], margin) &&
                !in_the_way(path[i - 1]) && !in_the_way(path[i])) {
                gardener.lay({path[i - 1], path[i]});
            }
        }
    }
    return entrances;
}

/// Returns the tree with the most nodes. It holds all of them unless some paths could not be
/// joined.
Thicket::Tree largest_tree(const Thicket& thicket) {
    Thicket::Tree largest;
    std::vector<bool> seen(thicket.size());
    const auto knots_in = [](const Thicket::Tree& tree) {
        return std::ranges::count_if(tree.depths, [](float depth) { return depth >= 0.0F; });
    };
    for (Knot root = 0; root < thicket.size(); ++root) {
        if (!seen[root]) {
            Thicket::Tree tree = thicket.tree_of(root);
            for (Knot knot = 0; knot < thicket.size(); ++knot) {
                seen[knot] = seen[knot] || tree.depths[knot] >= 0.0F;
            }
            if (knots_in(tree) > knots_in(largest)) {
                std::swap(largest, tree);
            }
        }
    }
    return largest;
}

struct Gate {
    Knot knot;
    glm::vec2 at;  ///< It lies on the outline.
};

/// Whether a straight cut from `knot` to `end` keeps clear of every path but the knot's own.
bool touches_no_other(const Thicket& thicket, Knot knot, glm::vec2 end) {
    const std::vector<Thicket::Kin> kin = thicket.kin_of(knot);
    const glm::vec2 from = thicket.point(knot);
    const float length = glm::distance(from, end);
    bool clear = true;
    thicket.for_each_near(end, length + Thicket::spacing, [&](Knot other, float to_end) {
        const glm::vec2 point = thicket.point(other);
        const bool own = std::ranges::count(kin, other, &Thicket::Kin::knot) > 0;
        // Its own path must lead away from the cut, not run along it.
        const float apart = glm::distance(point, nearest_on_segment(point, from, end));
        clear = clear && (own ? to_end > 0.95F * length : apart >= 1.0F);
    });
    return clear;
}

/// The knots from which a short straight cut leads out and touches no other path.
std::vector<Gate> gates_of(const Thicket& thicket, const Thicket::Tree& tree, const Bed& bed) {
    const Ring& outline = *std::ranges::max_element(bed.area().walls(), {}, signed_area);
    std::vector<Gate> gates;
    for (const float reach : {1.1F, 1.65F, 2.5F, 3.7F}) {
        if (gates.size() >= 2) {
            break;
        }
        gates.clear();
        for (Knot knot = 0; knot < thicket.size(); ++knot) {
            const glm::vec2 at = nearest_on_ring(outline, thicket.point(knot));
            const float depth = glm::distance(at, thicket.point(knot));
            if (tree.depths[knot] >= 0.0F && depth > 0.4F && depth < reach && !bed.locked(at) &&
                !bed.locked(thicket.point(knot)) && touches_no_other(thicket, knot, at)) {
                gates.push_back({knot, at});
            }
        }
    }
    return gates;
}

/// Returns, for each node, the length of the way to it that keeps clear of the outer hedge.
/// `depths` are those of a tree of `graph`.
std::vector<float> inland_lengths(const Thicket& thicket, const Bed& bed,
                                  const std::vector<float>& depths) {
    // This many pitches from the outline is behind the outermost path.
    constexpr float inland = 1.5F;
    std::vector<Knot> knots(thicket.size());
    std::iota(knots.begin(), knots.end(), Knot{0});
    std::ranges::stable_sort(knots, {}, [&](Knot knot) { return depths[knot]; });
    std::vector<float> lengths(thicket.size());
    for (const Knot knot : knots) {
        const bool counts = bed.depth_of(thicket.point(knot)) > inland;
        for (const Knot before : thicket.ties(knot)) {
            if (depths[before] < depths[knot]) {
                lengths[knot] = lengths[before] + (counts ? depths[knot] - depths[before] : 0.0F);
            }
        }
    }
    return lengths;
}

/// Picks one of `gates` that is far from `end` in a straight line. For an easy maze it picks the
/// shortest walk. Otherwise it picks a long one that cannot be found by following the outer hedge.
Gate far_from(const Thicket& thicket, const Bed& bed, const Gate& end, std::vector<Gate> gates,
              Difficulty difficulty) {
    const auto distance = [&](const Gate& gate) { return glm::distance(gate.at, end.at); };
    const float most = distance(std::ranges::max(gates, {}, distance));
    std::erase_if(gates, [&](const Gate& gate) { return distance(gate) < 0.7F * most; });
    const std::vector<float> depths = thicket.tree_of(end.knot).depths;
    if (difficulty == Difficulty::easy) {
        return std::ranges::min(gates, {}, [&](const Gate& gate) { return depths[gate.knot]; });
    }
    const std::vector<float> inland = inland_lengths(thicket, bed, depths);
    return std::ranges::max(gates, {}, [&](const Gate& gate) {
        const float whole = std::max(depths[gate.knot], Thicket::stride);
        const float share = inland[gate.knot] / whole;
        // The constant gives the longest way to a shape that is too narrow to have an interior.
        return whole * (0.01F + share * share * share);
    });
}

/// The nearest gate if `point` lies against the outer wall, and otherwise the nearest knot.
Gate end_near(const Thicket& thicket, const Bed& bed, const Thicket::Tree& tree,
              const std::vector<Gate>& gates, glm::vec2 point) {
    const auto distance = [&](const Gate& gate) { return glm::distance(gate.at, point); };
    Gate nearest = std::ranges::min(gates, {}, distance);
    for (Knot knot = 0; bed.depth_of(point) > 1.0F && knot < tree.depths.size(); ++knot) {
        if (const Gate inner{knot, thicket.point(knot)};
            tree.depths[knot] >= 0.0F && distance(inner) < distance(nearest)) {
            nearest = inner;
        }
    }
    return nearest;
}

/// Of the gates within a short walk of `gate`, one at the tip of a path if there is one. A cut just
/// short of a tip would leave a stub.
Gate at_a_tip(const Thicket& thicket, const std::vector<Gate>& gates, const Gate& gate) {
    for (const Thicket::Kin& kin : thicket.kin_of(gate.knot)) {
        const auto found = std::ranges::find(gates, kin.knot, &Gate::knot);
        if (found != gates.end() && thicket.ties(kin.knot).size() == 1) {
            return *found;
        }
    }
    return gate;
}

/// Puts the start and the goal where the artist wants them, or at entrances inside a lock, or else
/// far apart.
std::pair<Gate, Gate> choose_ends(const Thicket& thicket, const Bed& bed, const Thicket::Tree& tree,
                                  const std::vector<Gate>& gates, std::vector<Gate> kept,
                                  const GeneratorOptions& options) {
    const auto other_end = [&](const Gate& end) {
        std::erase_if(kept, [&](const Gate& gate) { return gate.at == end.at; });
        return kept.empty() ? at_a_tip(thicket, gates,
                                       far_from(thicket, bed, end, gates, options.difficulty))
                            : far_from(thicket, bed, end, kept, options.difficulty);
    };
    const Bounds& bounds = bed.area().bounds();
    const Keep::Ends wanted = options.keep.ends_in(bounds);
    if (wanted.goal) {
        const Gate goal = end_near(thicket, bed, tree, gates, *wanted.goal);
        return {wanted.start ? end_near(thicket, bed, tree, gates, *wanted.start) : other_end(goal),
                goal};
    }
    const glm::vec2 south_west(bounds.low.x, bounds.high.y);
    const auto start = [&] {
        if (wanted.start) {
            return end_near(thicket, bed, tree, gates, *wanted.start);
        }
        return kept.empty()
                   ? at_a_tip(thicket, gates, end_near(thicket, bed, tree, gates, south_west))
                   : kept.front();
    }();
    return {start, other_end(start)};
}

/// Fills the region with paths around those that are kept. It also returns the locked entrances.
std::pair<Thicket, std::vector<Polyline>> grown(const Bed& bed, const GeneratorOptions& options,
                                                const FreestyleLayout& before) {
    const Polyline solution = solution_path(bed, options.keep.solution);
    if (std::ranges::any_of(solution, [&](glm::vec2 point) { return bed.locked(point); })) {
        throw solution_against_lock();
    }
    // If the locked pieces cannot all be joined by new paths, it tries again with more of the old
    // paths kept round them.
    for (float margin = 1.0F;; margin *= 1.4F) {
        Gardener gardener(bed, options);
        auto entrances = lay_locked(gardener, bed, options.keep, before, solution, margin);
        gardener.lay(solution);
        gardener.fill();
        if (gardener.laid_is_joined() || margin > bed.area().bounds().longest_side()) {
            return {gardener.thicket(), std::move(entrances)};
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
             phrase("The ground to fill with paths")}};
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
    const Bed bed(outline, options.keep);
    const auto [thicket, locked_entrances] = grown(bed, options, before);
    Thicket::Tree tree = largest_tree(thicket);

    std::vector<Gate> kept;
    for (const Polyline& cut : locked_entrances) {
        const glm::vec2 at = cut.back() - porch * glm::normalize(cut.back() - cut.front());
        kept.push_back({thicket.knot_at(cut.front()).value(), at});
        tree.lines.push_back(cut);
    }
    std::vector<Gate> gates = gates_of(thicket, tree, bed);
    gates.insert(gates.end(), kept.begin(), kept.end());
    if (gates.size() < 2) {
        throw no_room();
    }
    const auto [start, goal] = choose_ends(thicket, bed, tree, gates, kept, options);
    for (const Gate& end : {start, goal}) {
        if (const glm::vec2 from = thicket.point(end.knot);
            from != end.at && std::ranges::count(kept, end.knot, &Gate::knot) == 0) {
            tree.lines.push_back({from, end.at + porch * glm::normalize(end.at - from)});
            kept.push_back(end);
        }
    }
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
