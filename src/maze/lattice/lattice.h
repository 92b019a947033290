#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <glm/glm.hpp>

#include "wend/base/cancel.h"
#include "wend/base/random.h"

namespace wend {

using Cell = std::uint32_t;
using Link = std::uint32_t;

/// A maze while it is being made, of any tiling or round. It has cells, and links between
/// neighbours that are open or walled. Some numbers below `link_count` may name no link.
template <typename T>
concept Lattice = requires(T lattice, Cell cell, Link link) {
    { lattice.cell_count() } -> std::same_as<Cell>;
    { lattice.link_count() } -> std::same_as<Link>;
    { lattice.exists(link) } -> std::same_as<bool>;
    { lattice.ends_of(link) } -> std::same_as<std::pair<Cell, Cell>>;
    { lattice.is_open(link) } -> std::same_as<bool>;
    lattice.set_open(link, true);
    lattice.for_each_link(cell, [](Link, Cell /*neighbour*/) {});
    lattice.for_each_open_link(cell, [](Link, Cell /*neighbour*/) {});
    lattice.stop();
};

/// A lattice whose cells are all alike, in columns and rows. Places are in pitches.
template <typename T>
concept RegularLattice = Lattice<T> && requires(T lattice, Cell cell, Link link, int side,
                                                glm::vec2 point, glm::ivec2 place, Random random) {
    { T::sides } -> std::convertible_to<int>;
    // These give nothing where there is no cell of the maze.
    { lattice.beside(cell, side) } -> std::same_as<std::optional<Cell>>;
    { lattice.cell_in(place) } -> std::same_as<std::optional<Cell>>;
    { lattice.cell_near(point) } -> std::same_as<std::optional<Cell>>;
    { lattice.link_of(cell, side) } -> std::same_as<Link>;
    { lattice.place_of(cell) } -> std::same_as<glm::ivec2>;
    { lattice.centre_of(cell) } -> std::same_as<glm::vec2>;
    // From the centre of a cell to that of its neighbour.
    { lattice.spacing() } -> std::same_as<float>;
    // The cells of a room there, or none if it does not fit. With a size of 0 it is the smallest,
    // and with 1 it may be the largest.
    { lattice.room_at(cell, 1.0F, random) } -> std::same_as<std::vector<Cell>>;
    { lattice.is_in_a_room(link) } -> std::same_as<bool>;
};

/// Records the links that must stay open or walled, because of a lock or a drawn solution.
class LinkConstraints {
public:
    enum class Constraint : std::uint8_t { none, open, walled };

    [[nodiscard]] Constraint of(Link link) const {
        return link < constraints_.size() ? constraints_[link] : Constraint::none;
    }
    [[nodiscard]] bool is_free(Link link) const { return of(link) == Constraint::none; }
    [[nodiscard]] bool empty() const { return constraints_.empty(); }

    void constrain(Link link, bool open) {
        constraints_.resize(std::max<std::size_t>(constraints_.size(), link + 1));
        constraints_[link] = open ? Constraint::open : Constraint::walled;
    }

    void release(Link link) { constraints_.at(link) = Constraint::none; }

private:
    std::vector<Constraint> constraints_;
};

/// Hands `visit` the numbers from 0 up to `count` in a random order, a batch at a time. A list of
/// them would take more memory than the largest mazes do, so a Feistel network permutes the numbers
/// up to the next power of four, and those past `count` are dropped.
template <typename Visit>
void for_each_shuffled_batch(std::uint32_t count, Random& random, const std::stop_token& stop,
                             const Visit& visit) {
    const auto half = static_cast<unsigned>(std::bit_width(count) + 1) / 2;
    const std::uint32_t side = 1U << half;
    const std::uint64_t key = random.next();
    std::vector<std::uint16_t> rounds(std::size_t{4} * side);
    for (std::size_t i = 0; i < rounds.size(); ++i) {
        rounds[i] = static_cast<std::uint16_t>(scramble(key + i) % side);
    }
    std::vector<std::uint32_t> batch(side);
    for (std::uint32_t high = 0; high < side; ++high) {
        std::size_t filled = 0;
        for (std::uint32_t low = 0; low < side; ++low) {
            std::size_t left = high;
            std::size_t right = low;
#pragma GCC unroll 4
            for (std::size_t round = 0; round < 4; ++round) {
                left = std::exchange(right, left ^ rounds[4 * right + round]);
            }
            batch[filled] = static_cast<std::uint32_t>((left << half) | right);
            filled += batch[filled] < count ? 1 : 0;
        }
        throw_if_cancelled(stop);
        visit(std::span(batch).first(filled));
    }
}

template <typename Visit>
void for_each_shuffled(std::uint32_t count, Random& random, const std::stop_token& stop,
                       const Visit& visit) {
    for_each_shuffled_batch(count, random, stop, [&](std::span<const std::uint32_t> batch) {
        std::ranges::for_each(batch, visit);
    });
}

}  // namespace wend
