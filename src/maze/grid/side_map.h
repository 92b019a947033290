#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <utility>
#include <vector>

#include "wend/base/grid.h"

namespace wend {

/// The ways through a square grid, at one byte a place. Places are numbered row after row.
///
/// Each byte has a bit for each of `grid_sides` that is open, and its owner may use `flag` too. An
/// open side must be open from both of its places.
class SideMap {
public:
    using Place = std::uint32_t;

    static constexpr std::uint8_t flag = 16;

    explicit SideMap(Grid<std::uint8_t> sides) : sides_(std::move(sides)) {}

    [[nodiscard]] bool has_flag(Place place) const { return (sides_.values()[place] & flag) != 0; }

    /// Visits `place` itself in the stead of each neighbour that is walled off, which avoids a
    /// branch.
    template <typename Visit>
    void for_each_side(Place place, Visit&& visit) const {
        const Place open = sides_.values()[place];
        const auto row = static_cast<Place>(sides_.width());
        visit(place + (open & 1U));
        visit(place + (open >> 1U & 1U) * row);
        visit(place - (open >> 2U & 1U));
        visit(place - (open >> 3U & 1U) * row);
    }

    [[nodiscard]] int count_dead_ends() const;

    /// Walls up dead ends until only the `kept` places, the ways between them and the loops are
    /// left. The flag of a place that is filled passes to the place that it hung from.
    ///
    /// This works down the rows, so it stays in the cache. The front of a flood is scattered over
    /// the whole maze, and costs several times as much a place.
    void fill_dead_ends(std::span<const Place> kept, const std::stop_token& stop);

    /// Returns for each of `places` one more than the steps to it from `source`, or 0 if there is
    /// no way. No place may have its flag yet.
    [[nodiscard]] std::vector<std::int32_t> depths_of(std::span<const Place> places, Place source,
                                                      const std::stop_token& stop) &&;

private:
    Grid<std::uint8_t> sides_;
};

}  // namespace wend
