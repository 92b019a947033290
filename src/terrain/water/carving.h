#pragma once

#include "water/lakes.h"

namespace wend {

/// Digs the rivers' beds and shapes their banks, without breaching a lake.
void carve(Heightfield& ground, const std::vector<River>& rivers, const Lakebeds& lakes,
           std::optional<float> sea_level);

/// Returns the water's surface, as `Water::levels` describes it.
[[nodiscard]] Grid<float> surface_of(const Heightfield& ground, const std::vector<River>& rivers,
                                     const Lakebeds& lakes);

}  // namespace wend
