#pragma once

#include <cstdint>
#include <memory>
#include <variant>

#include "wend/base/picture.h"

namespace wend {

/// Layers of one size, each below the last in one grid.
struct Texture {
    enum class Kind : std::uint8_t {
        layers,   ///< Unrelated pictures, which are given mipmaps.
        colours,  ///< Layers whose colours are in sRGB.
        volume,   ///< Slices of one solid.
    };

    std::variant<Picture, Grid<float>> texels;
    int depth = 1;
    Kind kind = Kind::layers;
};

using SharedTexture = std::shared_ptr<const Texture>;

}  // namespace wend
