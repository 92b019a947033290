#pragma once

#include <algorithm>

#include "wend/base/disjoint_sets.h"
#include "wend/maze/generator_options.h"

#include "lattice/lattice.h"

// These functions make a lattice a perfect maze, whose open links form a spanning tree.

namespace wend {

/// Opens free links in a random order wherever they join what is still apart (Kruskal, 1956).
void join_at_random(Lattice auto& lattice, const LinkConstraints& constraints, DisjointSets& joined,
                    Random& random) {
    // Each step runs over a group of links, so that the processor waits for many reads at once. A
    // larger group would touch more pages than the TLB holds, and each step would miss them again.
    constexpr std::size_t group = 128;
    std::array<std::pair<Cell, Cell>, group> ends;
    const auto join = [&](std::span<Link> links) {
        std::size_t count = 0;
        for (const Link link : links) {
            if (lattice.exists(link) && constraints.is_free(link)) {
                links[count] = link;
                ends[count++] = lattice.ends_of(link);
            }
        }
        joined.climb(std::span(ends).first(count));
        std::size_t opened = 0;
        for (std::size_t i = 0; i < count; ++i) {
            links[opened] = links[i];
            opened += joined.unite(ends[i].first, ends[i].second) ? 1 : 0;
        }
        for (const Link link : links.first(opened)) {
            lattice.set_open(link, true);
        }
    };
    for_each_shuffled_batch(
        lattice.link_count(), random, lattice.stop(), [&](std::span<Link> links) {
            for (std::size_t first = 0; first < links.size(); first += group) {
                join(links.subspan(first, std::min(group, links.size() - first)));
            }
        });
}

/// This is the growing tree algorithm. It grows from the newest cell, as a backtracker does, but
/// with `jump_chance` from a random older one.
void grow_tree(Lattice auto& lattice, Cell root, float jump_chance, Random& random) {
    std::vector<bool> reached(lattice.cell_count());
    reached[root] = true;
    std::vector<std::pair<Link, Cell>> choices;
    for (std::vector<Cell> active{root}; !active.empty();) {
        throw_if_cancelled(lattice.stop());
        if (random.chance(jump_chance)) {
            std::swap(active.back(), active[random.below(active.size())]);
        }
        choices.clear();
        lattice.for_each_link(active.back(), [&](Link link, Cell neighbour) {
            if (!reached[neighbour]) {
                choices.emplace_back(link, neighbour);
            }
        });
        if (choices.empty()) {
            active.pop_back();
            continue;
        }
        const auto [link, neighbour] = choices[random.below(choices.size())];
        lattice.set_open(link, true);
        reached[neighbour] = true;
        active.push_back(neighbour);
    }
}

/// This is Prim's algorithm (1957), taking a random wall from the frontier. Square grids have a
/// faster one, which draws its random numbers in another order.
void grow_from_frontier(Lattice auto& lattice, Cell root, Random& random) {
    std::vector<bool> reached(lattice.cell_count());
    std::vector<std::pair<Link, Cell>> frontier;
    const auto enter = [&](Cell cell) {
        reached[cell] = true;
        lattice.for_each_link(cell, [&](Link link, Cell neighbour) {
            if (!reached[neighbour]) {
                frontier.emplace_back(link, neighbour);
            }
        });
    };
    for (enter(root); !frontier.empty();) {
        const auto [link, cell] =
            std::exchange(frontier[random.below(frontier.size())], frontier.back());
        frontier.pop_back();
        if (!reached[cell]) {
            throw_if_cancelled(lattice.stop());
            lattice.set_open(link, true);
            enter(cell);
        }
    }
}

/// This is Wilson's algorithm (1996), of which square grids likewise have their own. A walk erases
/// its loops by overwriting the link that it last left each cell by.
void join_by_random_walks(Lattice auto& lattice, Cell root, Random& random) {
    std::vector<bool> reached(lattice.cell_count());
    reached[root] = true;
    std::vector<Link> exits(lattice.cell_count());
    std::vector<std::pair<Link, Cell>> choices;
    const auto list_choices = [&](Cell cell) {
        choices.clear();
        lattice.for_each_link(
            cell, [&](Link link, Cell neighbour) { choices.emplace_back(link, neighbour); });
        return !choices.empty();
    };
    for (Cell first = 0; first < lattice.cell_count(); ++first) {
        throw_if_cancelled(lattice.stop());
        for (Cell at = first; !reached[at] && list_choices(at);) {
            const auto [link, next] = choices[random.below(choices.size())];
            exits[std::exchange(at, next)] = link;
        }
        for (Cell at = first; !reached[at] && !choices.empty();) {
            reached[at] = true;
            lattice.set_open(exits[at], true);
            const auto [a, b] = lattice.ends_of(exits[at]);
            at = at == a ? b : a;
        }
    }
}

/// Returns the cells in sets, of those that are joined by `chosen` links.
DisjointSets sets_joined_by(const Lattice auto& lattice, const auto& chosen) {
    DisjointSets joined(lattice.cell_count());
    for (Link link = 0; link < lattice.link_count(); ++link) {
        if (lattice.exists(link) && chosen(link)) {
            const auto [a, b] = lattice.ends_of(link);
            joined.unite(a, b);
        }
    }
    return joined;
}

/// Makes any lattice a perfect maze that obeys its constraints, with as few other changes as
/// possible. Running this after an algorithm keeps that algorithm's texture.
void repair_spanning_tree(Lattice auto& lattice, const LinkConstraints& constraints,
                          Random& random) {
    DisjointSets joined(lattice.cell_count());
    const auto unite = [&](Link link) {
        const auto [a, b] = lattice.ends_of(link);
        return joined.unite(a, b);
    };
    for (Link link = 0; link < lattice.link_count(); ++link) {
        if (lattice.exists(link) && !constraints.is_free(link)) {
            lattice.set_open(link, constraints.of(link) == LinkConstraints::Constraint::open);
            if (lattice.is_open(link)) {
                unite(link);
            }
        }
    }
    for_each_shuffled(lattice.link_count(), random, lattice.stop(), [&](Link link) {
        if (lattice.exists(link) && constraints.is_free(link) && lattice.is_open(link) &&
            !unite(link)) {
            lattice.set_open(link, false);
        }
    });
    join_at_random(lattice, constraints, joined, random);
}

}  // namespace wend
