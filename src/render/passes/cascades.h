#pragma once

#include <array>
#include <cstddef>

#include "projection.h"

namespace wend {

inline constexpr std::size_t cascade_count = 3;

/// The cube that one shadow map covers.
struct Cascade {
    glm::mat3 sun_from_world{1.0F};  ///< A rotation, after which the sun lies along +Z.
    glm::vec3 centre{0.0F};          ///< It is in the sun's frame.
    float half_side = 0.0F;          ///< Metres.

    /// Whether any of `box` is in the cube, or between it and the sun.
    [[nodiscard]] bool may_be_shaded_by(const PartBox& box) const;

    bool operator==(const Cascade&) const = default;
};

using Cascades = std::array<Cascade, cascade_count>;

/// Fits ever larger cubes along the line of sight, beginning `nearest` metres from the eye, where
/// the first thing with a shadow worth sharpening is.
///
/// Sizes and places come in coarse steps of whole texels. So shadows do not shimmer as the view
/// moves, and most moves leave the cascades as they were, with nothing to draw again.
[[nodiscard]] Cascades fit_cascades(const View& view, float nearest, glm::vec3 to_sun);

/// Returns a cube that is seen from straight above, and holds all within `range` of `point`.
[[nodiscard]] Cascade fit_top_down_depth(glm::vec3 point, float range);

}  // namespace wend
