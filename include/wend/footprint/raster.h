#pragma once

#include <cstdint>
#include <functional>

#include "wend/base/geometry.h"
#include "wend/base/grid.h"

// These functions convert regions to pixels, and pixels to regions.

namespace wend {

/// Square pixels laid over the map.
struct PixelFrame {
    glm::vec2 origin{0.0F};  ///< The north-west corner of the first pixel.
    float step = 1.0F;
    glm::ivec2 size{0};

    [[nodiscard]] glm::vec2 centre_of(glm::ivec2 pixel) const {
        return origin + (glm::vec2(pixel) + 0.5F) * step;
    }
    [[nodiscard]] glm::ivec2 pixel_at(glm::vec2 point) const {
        return glm::floor((point - origin) / step);
    }
};

/// Gives 1 for each pixel whose centre is in the region, and 0 for the others.
[[nodiscard]] Grid<std::uint8_t> rasterise(const Outlines& region, const PixelFrame& frame);

/// The outlines of the pixels that are `solid`, along their edges: pixel (0, 0) spans from (0, 0)
/// to (1, 1). Pixels that meet only at a corner get separate rings.
[[nodiscard]] Outlines outline_pixels(glm::ivec2 size,
                                      const std::function<bool(glm::ivec2)>& solid);

}  // namespace wend
