#pragma once

#include <span>

#include "wend/footprint/raster.h"
#include "wend/materials/table.h"
#include "wend/scene/part.h"

namespace wend {

/// Metres. What is lower than this lies on the ground, and hides no sky.
inline constexpr float least_standing_height = 0.3F;

/// What is built, as seen from above. Heights are metres over the ground, so every slope is level.
struct HeightRaster {
    float texel;
    Grid<float> solid;     ///< The top of what stands on the ground, or 0.
    Grid<float> overhang;  ///< The underside of what spans it, or 0.
    Grid<glm::vec3> albedo;
};

/// Nothing is lost for being thinner than a texel.
[[nodiscard]] HeightRaster rasterise_heights(std::span<const Part> parts,
                                             const MaterialTable& materials,
                                             const PixelFrame& frame);

}  // namespace wend
