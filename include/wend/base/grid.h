#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <numbers>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

namespace wend {

/// The order is east, south, west and north, so that `side ^ 2` is the opposite side.
inline constexpr std::array<glm::ivec2, 4> grid_sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// These run clockwise from east, so that the odd ones are diagonal and `way ^ 4` is the opposite
/// way.
inline constexpr std::array<glm::ivec2, 8> grid_ways{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

[[nodiscard]] constexpr float length_of_way(std::size_t way) {
    return way % 2 == 0 ? 1.0F : std::numbers::sqrt2_v<float>;
}

/// A rectangle of values, addressed by (column, row) and stored row after row.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(glm::ivec2 size, const T& fill = {})
        : size_(size), values_(static_cast<std::size_t>(size.x) * size.y, fill) {}

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] int width() const { return size_.x; }
    [[nodiscard]] int height() const { return size_.y; }
    [[nodiscard]] bool empty() const { return values_.empty(); }

    [[nodiscard]] bool contains(glm::ivec2 at) const {
        return at.x >= 0 && at.y >= 0 && at.x < size_.x && at.y < size_.y;
    }

    [[nodiscard]] bool is_edge(glm::ivec2 at) const {
        return at.x == 0 || at.y == 0 || at.x == size_.x - 1 || at.y == size_.y - 1;
    }

    [[nodiscard]] std::size_t index_of(glm::ivec2 at) const {
        assert(contains(at));
        return static_cast<std::size_t>(at.y) * size_.x + at.x;
    }
    [[nodiscard]] glm::ivec2 place_of(std::size_t index) const {
        const auto columns = static_cast<std::size_t>(size_.x);
        return {static_cast<int>(index % columns), static_cast<int>(index / columns)};
    }

    [[nodiscard]] T& operator[](glm::ivec2 at) { return values_[index_of(at)]; }
    [[nodiscard]] const T& operator[](glm::ivec2 at) const { return values_[index_of(at)]; }

    /// The value at `at`, or `beyond` where that is off the grid.
    [[nodiscard]] T value_or(glm::ivec2 at, T beyond) const {
        return contains(at) ? (*this)[at] : beyond;
    }

    /// The value at `at`, or at the nearest place on the grid.
    [[nodiscard]] const T& nearest(glm::ivec2 at) const {
        return (*this)[{std::clamp(at.x, 0, size_.x - 1), std::clamp(at.y, 0, size_.y - 1)}];
    }

    [[nodiscard]] std::span<T> row(int y) { return values().subspan(index_of({0, y}), size_.x); }
    [[nodiscard]] std::span<const T> row(int y) const {
        return values().subspan(index_of({0, y}), size_.x);
    }

    [[nodiscard]] std::span<T> values() { return values_; }
    [[nodiscard]] std::span<const T> values() const { return values_; }

    bool operator==(const Grid&) const = default;

private:
    glm::ivec2 size_{0, 0};
    std::vector<T> values_;
};

/// Calls `visit` with every place from `first` up to but excluding `end`, row after row.
template <typename Visit>
void for_each_place(glm::ivec2 first, glm::ivec2 end, Visit&& visit) {
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            visit(glm::ivec2{x, y});
        }
    }
}

template <typename Visit>
void for_each_place(glm::ivec2 size, Visit&& visit) {
    for_each_place({0, 0}, size, visit);
}

}  // namespace wend
