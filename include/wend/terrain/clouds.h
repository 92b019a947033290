#pragma once

#include <glm/vec3.hpp>

#include "wend/base/picture.h"

namespace wend {

/// A slab of cloud that repeats east and south without a seam.
struct Clouds {
    static constexpr int side = 192;
    static constexpr int layers = 24;
    static constexpr float aspect = 13.0F;  ///< Its side, in multiples of its thickness.

    /// The layers are stacked from the base up. Red is over a half inside a cloud, green is the
    /// sunlight that gets there, blue is a fine noise to fray the edges with, and alpha is the
    /// sky's light.
    Picture voxels;
};

/// Makes cumulus from octaves of 3D Perlin noise, so that it fills `cover` of the sky as seen from
/// below.
[[nodiscard]] Clouds make_clouds(float cover, glm::vec3 to_sun);

}  // namespace wend
