#pragma once

#include <cstdint>
#include <string_view>

#include "wend/world/body.h"

// Going through a grid maze a cell at a time, after Kostecki and Vermeer's "Maze Draw".

namespace wend {

enum class Step : std::uint8_t { forward, back, left, right };

/// `body` in the middle of the nearest cell, and facing along the grid. Nothing, unless it is in a
/// grid maze or within a few cells of one.
[[nodiscard]] std::optional<Body> on_a_cell(const World& world, const Body& body);

/// A cell on or back, unless a wall is in the way, or a quarter turn. Nothing, away from any grid.
[[nodiscard]] std::optional<Body> stepped(const World& world, const Body& body, Step step);

/// The nearest of eight: "North", "North-east" and so on.
[[nodiscard]] std::string_view direction_name(float yaw_degrees);

}  // namespace wend
