#pragma once

#include <algorithm>
#include <ranges>

#include "wend/maze/generator_options.h"

#include "lattice/spanning.h"

namespace wend {

/// What a drawn solution does to the walls, whatever a lock says of them.
struct PathLinks {
    std::vector<Link> open;
    std::vector<Link>
        shut;  ///< These are doors of locked rooms, which would now make a second way.
};

/// Marks the cells of locked rooms. They are what remains of the links that are locked open once
/// every dead end has been pruned away.
std::vector<bool> cells_in_locked_rooms(const Lattice auto& lattice,
                                        const LinkConstraints& constraints) {
    std::vector<bool> remains(lattice.cell_count(), true);
    for (Cell first = 0; first < lattice.cell_count(); ++first) {
        for (Cell cell = first; remains[cell];) {
            int ways = 0;
            Cell onward = cell;
            lattice.for_each_link(cell, [&](Link link, Cell neighbour) {
                if (remains[neighbour] &&
                    constraints.of(link) == LinkConstraints::Constraint::open) {
                    ++ways;
                    onward = neighbour;
                }
            });
            if (ways > 1) {
                break;
            }
            remains[cell] = false;
            cell = onward;
        }
    }
    return remains;
}

/// Constrains the links along a path of neighbouring cells to be open, leaving out any loops that
/// it makes. It cuts its own doors into a locked room. Throws a Failure if it goes through any
/// other locked wall, or makes a loop with links that are locked open.
PathLinks constrain_path(const Lattice auto& lattice, const std::vector<Cell>& path,
                         LinkConstraints& constraints) {
    using enum LinkConstraints::Constraint;
    PathLinks changes;
    for (auto from = path.begin(); from != path.end(); ++from) {
        from = std::ranges::find(path.rbegin(), path.rend(), *from).base() - 1;
        lattice.for_each_link(*from, [&](Link link, Cell neighbour) {
            if (from + 1 != path.end() && neighbour == *(from + 1)) {
                changes.open.push_back(link);
            }
        });
    }
    if (path.empty() || constraints.empty()) {
        std::ranges::for_each(changes.open, [&](Link link) { constraints.constrain(link, true); });
        return changes;
    }

    const std::vector<bool> in_room = cells_in_locked_rooms(lattice, constraints);
    const auto room_ends = [&](Link link) {
        const auto [a, b] = lattice.ends_of(link);
        return static_cast<int>(in_room[a]) + static_cast<int>(in_room[b]);
    };
    std::vector<Link> doors;
    DisjointSets joined = sets_joined_by(lattice, [&](Link link) {
        const bool is_door = constraints.of(link) == open && room_ends(link) == 1;
        if (is_door && std::ranges::count(changes.open, link) == 0) {
            doors.push_back(link);
            return false;
        }
        return constraints.of(link) == open;
    });
    const auto unite = [&](Link link) {
        const auto [a, b] = lattice.ends_of(link);
        return joined.unite(a, b);
    };
    for (const Link link : changes.open) {
        if (constraints.of(link) != open &&
            ((constraints.of(link) == walled && room_ends(link) == 0) || !unite(link))) {
            throw solution_against_lock();
        }
        constraints.constrain(link, true);
    }
    for (const Link door : doors) {
        if (!unite(door)) {
            constraints.constrain(changes.shut.emplace_back(door), false);
        }
    }
    return changes;
}

}  // namespace wend
