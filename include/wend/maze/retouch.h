#pragma once

#include "wend/footprint/footprint.h"
#include "wend/footprint/walls.h"
#include "wend/maze/stroke.h"

namespace wend {

/// Applies hand edits, in order, to walls that have no cells. Walls are in metres, and strokes in
/// units of `pitch` metres. A wall painted beyond the ground adds to it.
[[nodiscard]] Footprint retouched(Outlines outlines, Outlines ground,
                                  const std::vector<Stroke>& strokes, const WallSettings& walls,
                                  float pitch);

/// Returns the width of the line that a stroke draws, in metres.
[[nodiscard]] float width_of(const Stroke& stroke, const WallSettings& walls, float pitch);

/// Returns the region that a stroke covers, in metres.
[[nodiscard]] Outlines cover_of(const Stroke& stroke, const WallSettings& walls, float pitch);

}  // namespace wend
