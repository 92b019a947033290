#include "wend/maze/circular_generator.h"

#include <algorithm>
#include <cmath>

#include "wend/base/failure.h"

#include "circular/gates.h"
#include "circular/labyrinth.h"
#include "lattice/drawn_path.h"
#include "lattice/rewiring.h"
#include "lattice/spanning.h"

namespace wend {
namespace {

Rings rings_for(const CircularRecipe& recipe, const WallSettings& walls) {
    const float pitches = (recipe.radius - walls.thickness / 2.0F) / walls.pitch() + 1e-4F;
    if (pitches < 2.0F) {
        throw bad_input(
            "A radius of {} m has no room for a ring of {} m corridors, so make it at least {:.4g} "
            "m.",
            recipe.radius, walls.corridor, 2.0F * walls.pitch() + walls.thickness / 2.0F);
    }
    if (pitches >= max_rings + 2) {
        throw bad_input(
            "A radius of {} m makes more than the limit of {} rings, so make it smaller or the "
            "corridors wider.",
            recipe.radius, max_rings);
    }
    const float corridors = std::floor(pitches) - 1.0F;
    return {pitches - corridors, static_cast<int>(corridors)};
}

/// Returns cells of the rim, spread unevenly round it from `first`, with wall between every two.
std::vector<Rings::Cell> spread_entrances(const Rings& rings, int count, Rings::Cell first,
                                          Random& random) {
    const int places = rings.cells_in(rings.rim());
    std::vector<Rings::Cell> entrances{first};
    for (int i = 1; i < count; ++i) {
        const int slack = std::max(places / count / 2, 1);
        entrances.push_back(rings.beside(first, i * places / count + random.below(slack)));
    }
    return entrances;
}

/// The cells under a line, each a neighbour of the one before.
std::vector<Cell> cells_along(const Rings& rings, const Polyline& line) {
    std::vector<Cell> path;
    for (const glm::vec2 point : subdivided(line, 0.05F)) {
        Rings::Cell target = rings.cell_at(point);
        target = rings.ring_of(target) == rings.rim() ? rings.inside(target) : target;
        if (path.empty()) {
            path.push_back(static_cast<Cell>(target));
        }
        const auto last = static_cast<Rings::Cell>(path.back());
        if (last == target) {
            continue;
        }
        // Where the line crosses a corner, the path goes by the cell that shares a wall with both.
        const Rings::Cell outer = std::max(last, target);
        if (rings.ring_of(last) != rings.ring_of(target) &&
            rings.inside(outer) != std::min(last, target)) {
            path.push_back(static_cast<Cell>(rings.inside(outer)));
        }
        path.push_back(static_cast<Cell>(target));
    }
    return path;
}

LinkConstraints constraints_from(const RingLattice& lattice, const LayoutConstraints& keep,
                                 const CircularLayout& before) {
    const Rings& rings = lattice.rings();
    LinkConstraints constraints;
    for (Rings::Cell cell = 0; cell < rings.cell(rings.rim(), 0); ++cell) {
        if (keep.locked(rings.centre_of(cell))) {
            for (const Rings::Wall wall : rings.walls_around(cell)) {
                constraints.constrain(static_cast<Link>(wall), !before.stands(wall));
            }
        }
    }
    constrain_path(lattice, cells_along(rings, keep.solution), constraints);
    return constraints;
}

/// The cell of the rim by which `point` is reached, if it lies against the outer wall.
std::optional<Rings::Cell> entrance_by(const Rings& rings, const std::optional<glm::vec2>& point) {
    if (!point || glm::length(*point) < rings.inner_radius(rings.rim() - 1)) {
        return std::nullopt;
    }
    return rings.cell_at(*point * rings.inner_radius(rings.rim()));
}

/// Chooses the entrances at the wanted start and goal, then those that are locked open, and then
/// enough others to reach `count`.
std::vector<Rings::Cell> choose_entrances(const Rings& rings, int count,
                                          const LayoutConstraints::Ends& wanted,
                                          const LinkConstraints& constraints, Random& random) {
    const int places = rings.cells_in(rings.rim());
    const auto constraint_on = [&](Rings::Cell cell) {
        return constraints.of(static_cast<Link>(Rings::arc_of(cell)));
    };
    std::vector<Rings::Cell> chosen;
    for (const auto& end : {wanted.start, wanted.goal}) {
        if (const auto entrance = entrance_by(rings, end)) {
            chosen.push_back(*entrance);
        }
    }
    for (int index = 0; index < places; ++index) {
        if (constraint_on(rings.cell(rings.rim(), index)) == LinkConstraints::Constraint::open) {
            chosen.push_back(rings.cell(rings.rim(), index));
        }
    }
    const auto is_taken = [&](Rings::Cell cell) {
        return constraint_on(cell) != LinkConstraints::Constraint::none ||
               std::ranges::any_of(chosen, [&](auto other) {
                   return other == cell || other == rings.beside(cell, 1) ||
                          other == rings.beside(cell, -1);
               });
    };
    const Rings::Cell first =
        chosen.empty() ? rings.cell(rings.rim(), random.below(places)) : chosen.front();
    for (const Rings::Cell wish : spread_entrances(rings, count, first, random)) {
        for (int shift = 0; shift < places && std::ssize(chosen) < count; ++shift) {
            if (!is_taken(rings.beside(wish, shift))) {
                chosen.push_back(rings.beside(wish, shift));
                break;
            }
        }
    }
    return chosen.empty() ? std::vector{first} : chosen;
}

/// Counts the forks that a visitor passes, from an entrance beside `cell` to the source of
/// `depths`.
int forks_from(const RingLattice& lattice, const Depths& depths, Cell cell) {
    int forks = 0;
    for (int ways = 1; depths[cell] > 1; ways = 0) {
        const Cell here = cell;
        lattice.for_each_open_link(here, [&](Link, Cell neighbour) {
            ++ways;
            cell = depths[neighbour] < depths[here] ? neighbour : cell;
        });
        forks += ways > 2 ? 1 : 0;
    }
    return forks;
}

/// Where the gates fall is mostly chance, so this tries several mazes. It picks the shortest for
/// easy, the longest for hard, and the one with the most forks for medium. It returns the state of
/// the random numbers that makes that maze again.
Random best_random_for_gates(const Rings& rings, const std::vector<Rings::Cell>& entrances,
                             const GeneratorOptions& options, Random& random) {
    constexpr int tries = 12;
    const int wanted = options.difficulty == Difficulty::easy ? -1 : 1;
    const GeneratorOptions unwatched{.stop = options.stop};
    Random best = random;
    int best_score = std::numeric_limits<int>::min();
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Random before = random;
        RingLattice lattice(rings, unwatched);
        swing_gates(lattice, entrances, options.difficulty, random);
        Depths depths(lattice.cell_count());
        breadth_first_depths(lattice, 0, 1, depths);
        int most = 0;
        for (const Rings::Cell entrance : entrances) {
            const auto cell = static_cast<Cell>(rings.inside(entrance));
            most = std::max(most, options.difficulty == Difficulty::medium
                                      ? forks_from(lattice, depths, cell)
                                      : depths[cell]);
        }
        if (wanted * most > best_score) {
            best_score = wanted * most;
            best = before;
        }
    }
    return best;
}

}  // namespace

Settings settings_of(CircularRecipe& recipe) {
    return {
        {"radius", phrase("Radius"), NumberField{&recipe.radius, 0.5, 2000}, "m",
         phrase("To the outer face")},
        {"entrances", phrase("Entrances"), CountField{&recipe.entrances, 1, 9999}, "",
         phrase("Ways in through the outer wall")},
        {"pattern", phrase("Pattern"), ChoiceField{&recipe.pattern, pattern_names}, "",
         phrase("Gates swing in from ring to ring, branching forks like a grid maze, and classical "
                "is one path with no choices")},
        braid_setting(recipe.braid),
    };
}

Generated<CircularLayout> generate_rings(const CircularRecipe& recipe, const WallSettings& walls,
                                         const GeneratorOptions& options,
                                         const CircularLayout& before) {
    const Rings rings = rings_for(recipe, walls);
    if (const int most = rings.cells_in(rings.rim()) / 2; recipe.entrances > most) {
        throw bad_input(
            "{} entrances do not fit a radius of {} m, so ask for at most {} or a larger radius.",
            recipe.entrances, recipe.radius, most);
    }
    if (!options.keep.locks.empty() && rings.cell_count() != before.rings.cell_count()) {
        throw bad_input("The locks belong to a radius of {:.4g} m, so use that or release them.",
                        bounds_of(before, walls).high.x);
    }

    Random random(options.seed);
    RingLattice lattice(rings, options);
    const LinkConstraints constraints = constraints_from(lattice, options.keep, before);
    const glm::vec2 half(rings.inner_radius(rings.rim()));
    const LayoutConstraints::Ends wanted = options.keep.ends_in({-half, half});
    const auto entrances = choose_entrances(rings, recipe.entrances, wanted, constraints, random);
    const auto within = [&](Rings::Cell cell) {
        return static_cast<Cell>(rings.ring_of(cell) == rings.rim() ? rings.inside(cell) : cell);
    };
    for (const Rings::Cell entrance : entrances) {
        lattice.set_open(static_cast<Link>(Rings::arc_of(entrance)), true);
    }
    if (recipe.pattern == Pattern::gates) {
        random = best_random_for_gates(rings, entrances, options, random);
        swing_gates(lattice, entrances, options.difficulty, random);
    } else {
        grow_tree(lattice, within(entrances.front()), 0.12F, random);
    }
    if (!constraints.empty()) {
        repair_spanning_tree(lattice, constraints, random);
    }

    // Unless they are wanted elsewhere, the goal is the hub and the start is the entrance farthest
    // from it. If the gates were chosen for their forks, the start is the entrance with the most
    // forks.
    const auto end_near = [&](glm::vec2 point) {
        return entrance_by(rings, point).value_or(rings.cell_at(point));
    };
    const Rings::Cell goal = wanted.goal ? end_near(*wanted.goal) : 0;
    Depths depths(lattice.cell_count());
    breadth_first_depths(lattice, within(goal), 1, depths);
    const bool by_forks =
        recipe.pattern == Pattern::gates && options.difficulty == Difficulty::medium;
    Rings::Cell start = std::ranges::max(entrances, {}, [&](Rings::Cell cell) {
        return std::pair(by_forks ? forks_from(lattice, depths, within(cell)) : 0,
                         depths[within(cell)]);
    });
    if (wanted.start || start == goal) {
        start = wanted.start ? end_near(*wanted.start) : 0;
    }
    if (recipe.pattern == Pattern::branching) {
        reroute(lattice, constraints, within(start), within(goal), options.difficulty, random);
    }
    braid(lattice, constraints, recipe.braid, random);
    return {{rings, lattice.walls(), recipe.pattern == Pattern::gates},
            rings.centre_of(start),
            rings.centre_of(goal)};
}

Generated<AnyCircularLayout> generate(const CircularRecipe& recipe, const WallSettings& walls,
                                      const GeneratorOptions& options,
                                      const AnyCircularLayout& before) {
    const auto* const rings = std::get_if<CircularLayout>(&before);
    const bool is_classical = recipe.pattern == Pattern::classical;
    if ((!options.keep.locks.empty() && (is_classical || !rings)) ||
        (is_classical && !options.keep.solution.empty())) {
        throw bad_input(
            "A classical labyrinth has only one form, so release the locks and the drawn route.");
    }
    return is_classical ? labyrinth_on(rings_for(recipe, walls), options).as<AnyCircularLayout>()
                        : generate_rings(recipe, walls, options, rings ? *rings : CircularLayout{})
                              .as<AnyCircularLayout>();
}

}  // namespace wend
