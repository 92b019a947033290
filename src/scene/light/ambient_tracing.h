#pragma once

#include "wend/scene/ambient_map.h"

#include "light/height_raster.h"

namespace wend {

/// Texels. Nothing farther away hides the sky from a place, or lights it.
inline constexpr int ambient_reach = 30;

/// A tile's raster has this many more texels on every side.
inline constexpr int ambient_margin = ambient_reach + 2;

/// Works out the layers of the tile in the middle of `raster`.
[[nodiscard]] Picture trace_ambient(const HeightRaster& raster, const AmbientMap::Light& light);

}  // namespace wend
