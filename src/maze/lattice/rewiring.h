#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "wend/maze/generator_options.h"

#include "lattice/lattice.h"

// These passes change a perfect maze after it has been generated.

namespace wend {

/// Holds 0 for a cell that is not reached. Any other cell has one more than the steps to it, times
/// the `sign` that its search was given.
using Depths = std::vector<std::int32_t>;

void breadth_first_depths(const Lattice auto& lattice, Cell source, int sign, Depths& depths) {
    depths[source] = sign;
    std::vector<Cell> next;
    for (std::vector<Cell> front{source}; !front.empty(); front.swap(next), next.clear()) {
        throw_if_cancelled(lattice.stop());
        for (const Cell cell : front) {
            lattice.for_each_open_link(cell, [&](Link, Cell neighbour) {
                if (depths[neighbour] == 0) {
                    depths[neighbour] = depths[cell] + sign;
                    next.push_back(neighbour);
                }
            });
        }
    }
}

/// Walks from `cell` back to the source of its search, and adds the unconstrained links on the way
/// to `links`.
void add_links_back(const Lattice auto& lattice, const LinkConstraints& constraints,
                    const Depths& depths, Cell cell, std::vector<Link>& links) {
    while (std::abs(depths[cell]) > 1) {
        const Cell from = cell;
        lattice.for_each_open_link(from, [&](Link link, Cell neighbour) {
            if (cell == from && std::abs(depths[neighbour]) == std::abs(depths[from]) - 1) {
                cell = neighbour;
                if (constraints.is_free(link)) {
                    links.push_back(link);
                }
            }
        });
    }
}

/// Walls the route off at a random place, and joins the two halves of the maze again where that
/// makes the route longest (hard) or shortest (easy), up to a dozen times over. The maze stays
/// perfect, and all but two dozen of its links stay as they were.
void reroute(Lattice auto& lattice, const LinkConstraints& constraints, Cell start, Cell goal,
             Difficulty difficulty, Random& random) {
    if (difficulty == Difficulty::medium) {
        return;
    }
    // Each round searches the whole maze, so the largest get fewer.
    const Cell rounds = std::clamp(32'000'000U / lattice.cell_count(), 2U, 12U);
    const int wanted = difficulty == Difficulty::hard ? 1 : -1;
    Depths depths(lattice.cell_count());
    breadth_first_depths(lattice, start, 1, depths);
    int best_length = depths[goal];
    std::vector<Link> route;
    add_links_back(lattice, constraints, depths, goal, route);
    for (Cell round = 0; round < rounds && !route.empty(); ++round) {
        Link best = route[random.below(route.size())];
        lattice.set_open(best, false);

        std::ranges::fill(depths, 0);
        breadth_first_depths(lattice, start, 1, depths);
        breadth_first_depths(lattice, goal, -1, depths);
        for (Link link = 0; link < lattice.link_count(); ++link) {
            if (!lattice.exists(link) || !constraints.is_free(link)) {
                continue;
            }
            const auto [a, b] = lattice.ends_of(link);
            const int length = std::abs(depths[a] - depths[b]);
            if (std::int64_t{depths[a]} * depths[b] < 0 && wanted * length > wanted * best_length) {
                best = link;
                best_length = length;
            }
        }
        route.assign(1, best);
        const auto [a, b] = lattice.ends_of(best);
        add_links_back(lattice, constraints, depths, a, route);
        add_links_back(lattice, constraints, depths, b, route);
        lattice.set_open(best, true);
    }
}

/// Opens `share` of the dead ends into loops. A dead end stays if it has no wall that may be
/// opened.
void braid(Lattice auto& lattice, const LinkConstraints& constraints, float share, Random& random) {
    const auto is_dead_end = [&](Cell cell) {
        int ways = 0;
        lattice.for_each_open_link(cell, [&](Link, Cell) { ++ways; });
        return ways == 1;
    };
    if (share <= 0.0F) {
        return;
    }
    double to_remove = 0.0;
    for (Cell cell = 0; cell < lattice.cell_count(); ++cell) {
        to_remove += is_dead_end(cell) ? share : 0.0F;
    }
    for_each_shuffled(lattice.cell_count(), random, lattice.stop(), [&](Cell cell) {
        if (to_remove <= 0.0 || !is_dead_end(cell)) {
            return;
        }
        // Opening into another dead end is preferred, because one loop then removes two of them.
        std::optional<Link> best;
        float best_score = -1.0F;
        lattice.for_each_link(cell, [&](Link link, Cell neighbour) {
            const float score = random.unit() + (is_dead_end(neighbour) ? 1.0F : 0.0F);
            if (!lattice.is_open(link) && constraints.is_free(link) && score > best_score) {
                best = link;
                best_score = score;
            }
        });
        if (best) {
            lattice.set_open(*best, true);
            to_remove -= best_score >= 1.0F ? 2.0 : 1.0;
        }
    });
}

}  // namespace wend
