#pragma once

#include <vector>

#include "wend/base/picture.h"
#include "wend/footprint/walls.h"
#include "wend/materials/material_id.h"

namespace wend {

/// A point on the side of a wall, seen in section.
struct ProfilePoint {
    float out;                    ///< Metres outward from the wall's outline.
    float height;                 ///< Metres above the floor.
    float upward = 0.0F;          ///< The vertical part of its unit normal.
    std::uint8_t daylight = 255;  ///< It is less than 255 where the wall shades itself.
};

/// One band of a wall, which is swept round the outline.
struct WallBand {
    MaterialId material;
    std::vector<ProfilePoint> profile;  ///< It runs from the foot upward.
    /// Whether it has the wall's top and underside, as exactly one band must. Its profile then ends
    /// on the outline, at the wall's height.
    bool is_capped = false;

    float side_uv_scale = 1.0F;  ///< Less than 1 enlarges the material's pattern.
    float top_uv_scale = 1.0F;
};

struct WallSection {
    std::vector<WallBand> bands;
    float flare = 0.0F;  ///< The metres by which its foot stands out beyond its outline.
};

/// A member that has no default, so that an initialiser which leaves it out does not compile.
template <typename T>
struct Required {
    constexpr Required(T given) : value(given) {}
    constexpr operator T() const { return value; }

    T value;
};

/// All that is particular to one style of wall.
struct WallStyleTraits {
    Required<Colour> plan_colour;
    Required<int> mesh_cost;   ///< What a corner costs against the limit. A hedge's costs 1.
    Required<bool> is_ground;  ///< Whether an exported heightmap includes the walls.
    WallSection (&section)(const WallSettings& walls);
};

[[nodiscard]] const WallStyleTraits& traits_of(WallStyle style);

#define WEND_DECLARATION(name) [[nodiscard]] WallStyleTraits name##_wall_style();
WEND_WALL_STYLES(WEND_DECLARATION)
#undef WEND_DECLARATION

}  // namespace wend
