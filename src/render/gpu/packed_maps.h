#pragma once

#include "wend/materials/table.h"
#include "wend/scene/texture.h"

namespace wend {

/// Maps as the shaders read them, in two textures so that a pixel needs only two lookups.
struct PackedMaps {
    Texture colour;  ///< Its alpha is the coverage of a cutout, and otherwise the metalness.
    Texture detail;  ///< It holds the normal's x and y, the occlusion and the roughness.
};

/// A map that is missing becomes one neutral texel.
[[nodiscard]] PackedMaps pack_maps(const Material& material);

/// Packs the ground's layers, and then its macro material, into arrays of one size. Their tints are
/// multiplied into them.
[[nodiscard]] PackedMaps pack_ground_maps(const MaterialTable& materials);

}  // namespace wend
