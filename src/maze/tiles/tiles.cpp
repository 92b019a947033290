#include "wend/maze/tiles.h"

#include <numbers>

namespace wend {
namespace {

constexpr float root_three = std::numbers::sqrt3_v<float>;

}  // namespace

Tiles::Tiles(Tiling tiling, glm::ivec2 size) : tiling_(tiling), size_(size) {
    // With an odd number of triangles to a row, the even cells are those that point north.
    const bool is_hex = tiling == Tiling::hex;
    const int row = (size.x + 2 * margin) | 1;
    two_rows_ = 2 * row + (is_hex ? 1 : 0);
    const std::array offsets = is_hex ? std::array{1, row + 1, row} : std::array{1, row, -1};
    const auto normals =
        is_hex ? std::array<glm::vec2, 3>{{{1.0F, 0.0F},
                                           {0.5F, root_three / 2.0F},
                                           {-0.5F, root_three / 2.0F}}}
               : std::array<glm::vec2, 3>{
                     {{root_three / 2.0F, 0.5F}, {0.0F, 1.0F}, {-root_three / 2.0F, 0.5F}}};
    for (int side = 0; side < sides / 2; ++side) {
        offsets_[side] = static_cast<Cell>(offsets[side]);
        offsets_[opposite(side)] = static_cast<Cell>(-offsets[side]);
        normals_[side] = normals[side];
        normals_[opposite(side)] = -normals[side];
    }
}

glm::vec2 Tiles::extent() const {
    const glm::vec2 size = size_;
    return tiling_ == Tiling::hex ? glm::vec2(root_three * (size.x + (size_.y > 1 ? 0.5F : 0.0F)),
                                              1.5F * size.y + 0.5F)
                                  : glm::vec2((size.x + 1.0F) / root_three, size.y);
}

Tiles::Cell Tiles::cell(glm::ivec2 place) const {
    return static_cast<Cell>((place.y + margin) * two_rows_ / 2 + place.x + margin);
}

glm::ivec2 Tiles::place_of(Cell cell) const {
    const int row = (2 * static_cast<int>(cell) + 1) / two_rows_;
    return glm::ivec2(static_cast<int>(cell) - row * two_rows_ / 2, row) - margin;
}

int Tiles::side_toward(Cell cell, Cell other) const {
    int found = 0;
    for_each_side(cell, [&](int side) { found = beside(cell, side) == other ? side : found; });
    return found;
}

glm::vec2 Tiles::centre_at(glm::ivec2 place) const {
    const glm::vec2 at = place;
    if (tiling_ == Tiling::hex) {
        return glm::vec2(root_three * (at.x + (place.y % 2 == 0 ? 0.5F : 1.0F)),
                         1.5F * at.y + 1.0F) -
               extent() / 2.0F;
    }
    const bool points_north = (place.x + place.y) % 2 == 0;
    return glm::vec2((at.x + 1.0F) / root_three, at.y + (points_north ? 2.0F : 1.0F) / 3.0F) -
           extent() / 2.0F;
}

glm::vec2 Tiles::to_middle(int side) const {
    return normal_of(side) * (tiling_ == Tiling::hex ? root_three / 2.0F : 1.0F / 3.0F);
}

glm::vec2 Tiles::to_corner(int side) const {
    return to_middle(side) +
           quarter_turn(normal_of(side)) * (tiling_ == Tiling::hex ? 0.5F : 1.0F / root_three);
}

Ring Tiles::outline_of(Cell cell) const {
    Ring ring;
    for_each_side(cell, [&](int side) { ring.push_back(centre_of(cell) + to_corner(side)); });
    return ring;
}

Tiles::Cell Tiles::toward(Cell cell, glm::vec2 point, int beyond) const {
    Cell nearest = cell;
    for_each_side(cell, [&](int side) {
        const Cell next = beside(cell, side);
        const glm::ivec2 place = place_of(next);
        if (place == glm::clamp(place, glm::ivec2(-beyond), size_ - 1 + beyond) &&
            glm::distance(centre_of(next), point) < glm::distance(centre_of(nearest), point)) {
            nearest = next;
        }
    });
    return nearest;
}

Tiles::Cell Tiles::cell_at(glm::vec2 point, int beyond) const {
    const glm::vec2 guess = glm::floor((point / extent() + 0.5F) * glm::vec2(size_));
    Cell found =
        cell(glm::clamp(guess, glm::vec2(glm::ivec2(-beyond)), glm::vec2(size_ - 1 + beyond)));
    for (Cell before = 0; found != before;) {
        before = found;
        found = toward(found, point, beyond);
    }
    return found;
}

std::vector<Tiles::Cell> Tiles::cells_along(const Polyline& line, int beyond) const {
    std::vector<Cell> path;
    for (const glm::vec2 point : subdivided(line, 0.05F)) {
        for (Cell next = path.empty() ? cell_at(point, beyond) : toward(path.back(), point, beyond);
             path.empty() || next != path.back(); next = toward(next, point, beyond)) {
            path.push_back(next);
        }
    }
    return path;
}

}  // namespace wend
