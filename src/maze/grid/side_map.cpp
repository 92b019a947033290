#include "grid/side_map.h"

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_map>
#include <vector>

#include "wend/base/cancel.h"

namespace wend {
namespace {

constexpr unsigned all_sides = 15;
constexpr unsigned kept_bit = 2 * SideMap::flag;

/// Holds 1 for the byte of a dead end that is not kept.
constexpr auto can_fill = [] {
    std::array<std::uint8_t, std::size_t{2} * kept_bit> table{};
    for (unsigned sides = 0; sides < kept_bit; ++sides) {
        table.at(sides) = std::has_single_bit(sides & all_sides) ? 1 : 0;
    }
    return table;
}();

}  // namespace

int SideMap::count_dead_ends() const {
    int count = 0;
    for (const std::uint8_t sides : sides_.values()) {
        const auto open = static_cast<std::uint8_t>(sides & all_sides);
        count += static_cast<int>(open != 0) & static_cast<int>((open & (open - 1)) == 0);
    }
    return count;
}

void SideMap::fill_dead_ends(std::span<const Place> kept, const std::stop_token& stop) {
    const std::span sides = sides_.values();
    for (const Place place : kept) {
        sides[place] |= kept_bit;
    }
    const auto row = static_cast<Place>(sides_.width());
    const std::array<Place, 4> steps{1U, row, -1U, -row};

    // Each round takes one place off every dead end of the list, so that the processor can work on
    // several at once. To avoid a branch, each is written, and the count advances past those to
    // keep.
    std::vector<Place> list(std::size_t{2} * row);
    const std::span ends = list;
    std::size_t count = 0;
    for (Place first = 0; first < sides.size(); first += row) {
        throw_if_cancelled(stop);
        const Place end = first + row;
        for (Place place = first; place < end; ++place) {
            ends[count] = place;
            count += can_fill[sides[place]];
        }
        // The last few long ones wait for the company of the next row's.
        for (const std::size_t few = end < sides.size() ? row / 64 : 0; count > few;) {
            for (const Place place : ends.first(std::exchange(count, 0))) {
                const std::uint8_t here = sides[place];
                if (can_fill[here] == 0) [[unlikely]] {
                    continue;  // It is all that is left of a part with no loop and nothing kept.
                }
                const int side = std::countr_zero(here);
                const Place next = place + steps[side];
                const auto there =
                    static_cast<std::uint8_t>((sides[next] ^ (1U << (side ^ 2))) | (here & flag));
                sides[place] = 0;
                sides[next] = there;
                ends[count] = next;
                count += can_fill[there] & static_cast<unsigned>(next < end);
            }
        }
    }
}

std::vector<std::int32_t> SideMap::depths_of(std::span<const Place> places, Place source,
                                             const std::stop_token& stop) && {
    std::vector<Place> front{source};
    std::vector<Place> next(places.begin(), places.end());
    next.push_back(source);
    fill_dead_ends(next, stop);

    // The flag marks what the search has reached.
    const std::span sides = sides_.values();
    sides[source] |= flag;
    std::unordered_map<Place, std::int32_t> found;
    for (std::int32_t depth = 1; !front.empty(); ++depth, front.swap(next)) {
        throw_if_cancelled(stop);
        next.clear();
        for (const Place place : front) {
            if ((sides[place] & kept_bit) != 0) {
                found[place] = depth;
            }
            for_each_side(place, [&](Place beside) {
                if (!has_flag(beside)) {
                    sides[beside] |= flag;
                    next.push_back(beside);
                }
            });
        }
    }
    std::vector<std::int32_t> depths(places.size());
    std::ranges::transform(places, depths.begin(), [&](Place place) { return found[place]; });
    return depths;
}

}  // namespace wend
