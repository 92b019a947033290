#pragma once

#include <cstdint>
#include <memory>
#include <variant>

#include <glm/vec4.hpp>

#include "wend/base/picture.h"

namespace wend {

/// Layers of one size, each below the last in one grid.
struct Texture {
    enum class Kind : std::uint8_t {
        layers,   ///< Unrelated pictures, which are given mipmaps.
        colours,  ///< Layers whose colours are in sRGB.
        table,    ///< Numbers, which are given no mipmaps.
        volume,   ///< Slices of one solid.
    };

    std::variant<Picture, Grid<float>, Grid<glm::vec4>> texels;
    int depth = 1;
    Kind kind = Kind::layers;
};

using SharedTexture = std::shared_ptr<const Texture>;

}  // namespace wend
