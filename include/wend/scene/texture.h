#pragma once

#include <cstdint>
#include <memory>
#include <variant>

#include "wend/base/picture.h"

namespace wend {

/// Layers of one size, each below the last in one grid.
struct Texture {
    enum class Kind : std::uint8_t {
        layers,  ///< Unrelated pictures, which are given mipmaps.
        volume,  ///< Slices of one solid.
    };

    std::variant<Picture, Grid<float>> texels;
    int depth = 1;
    Kind kind = Kind::layers;
};

using SharedTexture = std::shared_ptr<const Texture>;

/// The layers of `surface_textures`. Each repeats without a seam. Red is brightness, and a half on
/// average; green is hue, from cool to warm; and blue and alpha are the slope along each axis.
enum class Surface : std::uint8_t {
    grass,
    heath,
    sand,
    rock,
    pebbles,
    asphalt,
    concrete,
    masonry,
    leaves,
    ripples,
    patches,  ///< Four unrelated noises instead.
    // In the rest, alpha is coverage.
    bark,
    sprig,
    bough,
    frond,
    tuft,
    far_trees,  ///< A row for each kind, as seen from four heights.
};

inline constexpr int far_tree_frames = 4;  ///< Along each side of `Surface::far_trees`.
inline constexpr int surface_count = static_cast<int>(Surface::far_trees) + 1;
inline constexpr int surface_side = 512;

/// Painted at the first call.
[[nodiscard]] const SharedTexture& surface_textures();

}  // namespace wend
