#include "freestyle/gardener.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "wend/base/cancel.h"

#include "freestyle/pruning.h"
#include "freestyle/relaxing.h"
#include "lattice/disjoint_sets.h"

namespace wend {
namespace {

constexpr Thicket::Knot shortest_branch = 3;
constexpr float shortest_dead_end = 1.6F;  ///< Pitches from its fork.
constexpr int seasons = 10;

/// This is the share of a circle that a path may turn in one stride.
constexpr float sharpest_turn = 0.1F;

constexpr int turns_to_a_side = 5;

/// How a difficulty grows its paths. Long branches that grow from the newest make a long route.
struct Habit {
    int longest_branch;
    float newest_first;
};
constexpr std::array<Habit, 3> habits{{{24, 0.0F}, {60, 0.5F}, {200, 1.0F}}};

}  // namespace

Gardener::Gardener(const Bed& bed, const GeneratorOptions& options)
    : bed_(bed), options_(options), random_(options.seed), thicket_(bed.area().bounds()) {}

void Gardener::lay(const Polyline& path) {
    std::optional<Knot> before;
    for (const glm::vec2 point : path) {
        std::optional<Knot> knot = thicket_.knot_at(point);
        if (!knot) {
            knot = thicket_.add(point);
        }
        if (before && *before != *knot) {
            thicket_.tie(*before, *knot);
        }
        before = knot;
    }
    laid_ = thicket_.size();
}

bool Gardener::laid_is_joined() const {
    if (laid_ == 0) {
        return true;
    }
    const std::vector<float> depths = thicket_.tree_of(0).depths;
    return std::ranges::min(std::span(depths).first(laid_)) >= 0.0F;
}

float Gardener::room_at(glm::vec2 point, const std::vector<Thicket::Kin>& kin) const {
    if (!thicket_.bounds().contains(point) || bed_.locked(point)) {
        return -1.0F;
    }
    const float room = thicket_.room_at(point, kin);
    return room < 0.0F ? room : std::min(room, bed_.depth_of(point) - Bed::verge);
}

void Gardener::grow_branch(Knot fork, float heading) {
    const int longest = habits[static_cast<std::size_t>(options_.difficulty)].longest_branch;
    float bend = 0.0F;  // The turn that the path would take if nothing were near.
    Knot tip = fork;
    for (int left = longest / 2 + random_.below(longest / 2); left > 0; --left) {
        bend = std::clamp(0.9F * bend + random_.between(-0.03F, 0.03F), -0.06F, 0.06F);
        const auto kin = thicket_.kin_of(tip);
        std::optional<float> best_turn;
        float least_cost = std::numeric_limits<float>::max();
        for (int notch = -turns_to_a_side; notch <= turns_to_a_side; ++notch) {
            const float turn = sharpest_turn * static_cast<float>(notch) / turns_to_a_side;
            const glm::vec2 ahead = Thicket::stride * direction_at(heading + turn);
            const float room = room_at(thicket_.point(tip) + ahead, kin);
            const float swerve = (turn - bend) / sharpest_turn;
            if (const float cost = swerve * swerve + 1.5F * room;
                room >= 0.0F && cost < least_cost) {
                least_cost = cost;
                best_turn = turn;
            }
        }
        if (!best_turn) {
            return;
        }
        heading += *best_turn;
        tip = thicket_.add(thicket_.point(tip) + Thicket::stride * direction_at(heading), tip);
    }
}

bool Gardener::branch_from(Knot fork) {
    const Knot first = thicket_.size();
    constexpr int tries = 6;
    const float any_heading = random_.unit();
    for (int attempt = 0; attempt < tries; ++attempt) {
        grow_branch(fork, any_heading + static_cast<float>(attempt) / tries);
        if (thicket_.size() - first >= shortest_branch) {
            return true;
        }
        // Anything shorter would be only a dent in the hedge.
        while (thicket_.size() > first) {
            thicket_.remove_last();
        }
    }
    return false;
}

void Gardener::grow(std::vector<Knot> pool) {
    const float newest_first = habits[static_cast<std::size_t>(options_.difficulty)].newest_first;
    while (!pool.empty()) {
        throw_if_cancelled(options_.stop);
        const std::size_t pick =
            random_.chance(newest_first) ? pool.size() - 1 : random_.below(pool.size());
        const Knot first = thicket_.size();
        if (!branch_from(pool[pick])) {
            pool[pick] = pool.back();
            pool.pop_back();
        }
        for (Knot knot = first; knot < thicket_.size(); ++knot) {
            pool.push_back(knot);
        }
    }
}

void Gardener::fill() {
    for (int season = 0; season < seasons; ++season) {
        // A new branch has one round in which to stretch before it can be pruned, and the last
        // branches need time to settle.
        const bool growing = season % 2 == 0 && season < seasons - 3;
        if (growing) {
            grow_everywhere();
        }
        if (season == 0) {
            sow();
        }
        join_trees();
        const float shortest = growing ? 0.0F : shortest_dead_end;
        thicket_ = pruned(pruned(thicket_, laid_, shortest), laid_, shortest);
        // Paths that are pushed hard buckle a little, so the last round is gentle and smooths them
        // out.
        relax(thicket_, laid_, bed_, season + 1 < seasons ? 1.0F : 0.25F, options_.stop);
    }
}

void Gardener::grow_everywhere() {
    std::vector<Knot> pool(thicket_.size());
    std::iota(pool.begin(), pool.end(), 0U);
    grow(std::move(pool));
}

/// Begins a new tree wherever no existing path could reach.
void Gardener::sow() {
    const Bounds& bounds = thicket_.bounds();
    std::vector<glm::vec2> seeds;
    for_each_place(glm::ivec2(2.0F * bounds.size()) + 1,
                   [&](glm::ivec2 at) { seeds.push_back(bounds.low + glm::vec2(at) / 2.0F); });
    random_.shuffle(std::span(seeds));
    for (const glm::vec2 seed : seeds) {
        if (room_at(seed, {}) < 0.0F) {
            continue;
        }
        const Knot root = thicket_.add(seed);
        grow({root});
        if (thicket_.ties(root).empty()) {
            thicket_.remove_last();
        }
    }
}

/// Cuts through the thinnest hedge between two trees, wherever that touches no third path.
void Gardener::join_trees() {
    DisjointSets joined(thicket_.size());
    Knot trees = thicket_.size();
    for (Knot knot = 0; knot < thicket_.size(); ++knot) {
        for (const Knot other : thicket_.ties(knot)) {
            trees -= joined.unite(knot, other) ? 1 : 0;
        }
    }
    if (trees < 2) {
        return;
    }
    std::vector<std::tuple<float, Knot, Knot>> cuts;
    for (Knot a = 0; a < thicket_.size(); ++a) {
        thicket_.for_each_near(thicket_.point(a), 2.0F, [&](Knot b, float apart) {
            if (a < b && joined.root_of(a) != joined.root_of(b)) {
                cuts.emplace_back(apart, a, b);
            }
        });
    }
    std::ranges::sort(cuts);
    for (const auto& [apart, a, b] : cuts) {
        if (joined.root_of(a) == joined.root_of(b)) {
            continue;
        }
        const glm::vec2 middle = (thicket_.point(a) + thicket_.point(b)) / 2.0F;
        auto kin = thicket_.kin_of(a);
        std::ranges::copy(thicket_.kin_of(b), std::back_inserter(kin));
        if (room_at(middle, kin) >= 0.0F) {
            joined.unite(a, b);
            thicket_.tie(thicket_.add(middle, a), b);
        }
    }
}

}  // namespace wend
