#pragma once

#include <cstdint>
#include <string_view>

#include "wend/world/body.h"

// These functions go through a grid maze a cell at a time, after Kostecki and Vermeer's "Maze
// Draw".

namespace wend {

enum class Step : std::uint8_t { forward, back, left, right };

/// Moves `body` to the middle of the nearest cell, facing along the grid. Returns nothing unless it
/// is in a grid maze or within a few cells of one.
[[nodiscard]] std::optional<Body> on_a_cell(const World& world, const Body& body);

/// Moves `body` one cell forward or back, unless a wall is in the way, or turns it by a quarter.
/// Returns nothing if it is not near a grid maze.
[[nodiscard]] std::optional<Body> stepped(const World& world, const Body& body, Step step);

/// Names the nearest of eight compass points: "North", "North-east" and so on.
[[nodiscard]] std::string_view direction_name(float yaw_degrees);

}  // namespace wend
