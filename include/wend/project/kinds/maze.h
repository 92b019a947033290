#pragma once

#include "wend/project/kinds/kind.h"
#include "wend/project/maze.h"

namespace wend {

/// A maze is described by its own kind, which is one of `AnyDesign`.
template <>
struct ObjectKind<Maze> {
    static constexpr auto list_key = "mazes";
    static constexpr bool is_of_the_park = true;

    [[nodiscard]] static std::string label_of(const Maze& maze) {
        return translated(maze.kind().label);
    }
    [[nodiscard]] static std::string_view key_of(const Maze& maze) { return maze.kind().key; }
    [[nodiscard]] static std::span<glm::vec2> points_of(Maze& maze) {
        return {&maze.placement.centre, 1};
    }
};

}  // namespace wend
