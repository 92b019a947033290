#pragma once

#include "wend/footprint/walls.h"
#include "wend/maze/survey.h"
#include "wend/scene/scene.h"

// Parts are in the maze's own frame, with its floor at y = 0.

namespace wend {

/// Returns the colour in which plans draw walls of a style.
[[nodiscard]] Colour colour_of(WallStyle style);

inline constexpr Colour gravel_colour{196, 182, 152};
inline constexpr Colour start_colour{46, 160, 96};
inline constexpr Colour goal_colour{214, 64, 52};
inline constexpr Colour solution_colour{36, 110, 230};
inline constexpr Colour selection_colour{255, 176, 32};

inline constexpr float chunk_side = 32.0F;  ///< Metres.

[[nodiscard]] Mesh mesh_floor(const Footprint& footprint);

/// Meshes the walls in chunks. Given `wanted`, it makes only those that overlap it.
[[nodiscard]] std::vector<Part> mesh_chunks(const Footprint& footprint, const WallSettings& walls,
                                            const std::optional<Bounds>& wanted = {});

/// Meshes the marks of the start and the goal, the solution, and the outline of a selection.
[[nodiscard]] std::vector<Part> mesh_marks(const Footprint& footprint, const Survey& survey,
                                           const WallSettings& walls);

}  // namespace wend
