#pragma once

#include <algorithm>

#include "wend/maze/generator_options.h"

#include "lattice/rewiring.h"
#include "lattice/woven_lattice.h"

namespace wend {

/// A side of a cell that lies in the outer wall, and could be an entrance.
struct Gateway {
    glm::vec2 at;  ///< In pitches.
    Cell cell;
    std::optional<int> side;  ///< An end that lies inside the maze has none.
    LinkConstraints::Constraint lock = LinkConstraints::Constraint::none;
};

[[nodiscard]] inline Gateway nearest_gateway(const std::vector<Gateway>& gateways,
                                             glm::vec2 point) {
    return std::ranges::min(
        gateways, {}, [&](const Gateway& gateway) { return glm::distance(gateway.at, point); });
}

/// Puts the start and the goal where the artist wants them, or at entrances inside a lock, or else
/// far apart.
template <RegularLattice Flat>
class EndChooser {
public:
    EndChooser(const WovenLattice<Flat>& lattice, const std::vector<Gateway>& gateways,
               Difficulty difficulty)
        : lattice_(lattice), all_(gateways), difficulty_(difficulty) {
        for (const Gateway& gateway : all_) {
            if (gateway.lock != LinkConstraints::Constraint::walled) {
                (gateway.lock == LinkConstraints::Constraint::open ? kept_ : free_)
                    .push_back(gateway);
            }
        }
        if (free_.size() < 2) {
            free_ = all_;
        }
    }

    std::pair<Gateway, Gateway> choose(const LayoutConstraints::Ends& wanted, Random& random) && {
        if (wanted.goal) {
            const Gateway goal = end_near(*wanted.goal);
            return {wanted.start ? end_near(*wanted.start) : far_from(goal), goal};
        }
        const auto starts = kept_.empty() ? outermost(free_, {0.0F, 0.0F}, 0.9F) : kept_;
        const Gateway start =
            wanted.start ? end_near(*wanted.start) : starts[random.below(starts.size())];
        return {start, far_from(start)};
    }

private:
    /// The cell nearest to `point`, with its entrance if it lies against the outer wall.
    [[nodiscard]] Gateway end_near(glm::vec2 point) const {
        std::vector<Gateway> gateways = all_;
        const std::optional<Cell> cell = lattice_.flat().cell_near(point);
        if (cell) {
            std::erase_if(gateways, [&](const Gateway& gateway) { return gateway.cell != *cell; });
        }
        return gateways.empty() ? Gateway{lattice_.flat().centre_of(*cell), *cell}
                                : nearest_gateway(gateways, point);
    }

    /// Keeps those of `gateways` that are at least `share` as far from `point` as the farthest is.
    [[nodiscard]] static std::vector<Gateway> outermost(std::vector<Gateway> gateways,
                                                        glm::vec2 point, float share) {
        const auto distance = [&](const Gateway& gateway) {
            return glm::distance(gateway.at, point);
        };
        const float least = share * distance(std::ranges::max(gateways, {}, distance));
        std::erase_if(gateways, [&](const Gateway& gateway) { return distance(gateway) < least; });
        return gateways;
    }

    /// Picks a gateway that is far from `end` in a straight line. It is the nearest of those on
    /// foot for an easy maze, and otherwise the farthest.
    [[nodiscard]] Gateway far_from(const Gateway& end) {
        std::erase_if(kept_, [&](const Gateway& gateway) { return gateway.at == end.at; });
        const std::vector<Gateway> distant =
            outermost(kept_.empty() ? free_ : kept_, end.at, 0.75F);
        std::vector<Cell> cells(distant.size());
        std::ranges::transform(distant, cells.begin(), &Gateway::cell);
        const Depths depths = depths_of(cells, end.cell);
        const auto chosen = difficulty_ == Difficulty::easy ? std::ranges::min_element(depths)
                                                            : std::ranges::max_element(depths);
        return distant[chosen - depths.begin()];
    }

    /// Returns the depth of each of `cells` in a search from `source`.
    [[nodiscard]] Depths depths_of(const std::vector<Cell>& cells, Cell source) const {
        if constexpr (requires { lattice_.flat().side_map(); }) {
            if (lattice_.crossings().empty()) {
                return lattice_.flat().side_map().depths_of(cells, source, lattice_.stop());
            }
        }
        Depths all(lattice_.cell_count());
        breadth_first_depths(lattice_, source, 1, all);
        Depths depths(cells.size());
        std::ranges::transform(cells, depths.begin(), [&](Cell cell) { return all[cell]; });
        return depths;
    }

    const WovenLattice<Flat>& lattice_;
    const std::vector<Gateway>& all_;
    Difficulty difficulty_;
    std::vector<Gateway> kept_;
    std::vector<Gateway> free_;
};

}  // namespace wend
