#pragma once

#include <optional>

#include "opencv_bridge.h"

namespace wend {

/// A gap in a wall up to this share of the usual corridor is a slip of the pen.
inline constexpr float widest_break = 0.36F;

/// The free end of a stroke.
struct Tip {
    glm::vec2 at;
    glm::vec2 onward;  ///< A unit vector.
};

/// Finds the places where an outline turns right round within about a stroke's width.
[[nodiscard]] std::vector<Tip> tips_of(const cv::Mat& walls, float stroke);

/// Returns the lines from the tip's own edge to the ink within `reach`, along a fan of rays that
/// spreads by `turns` to either side.
[[nodiscard]] std::vector<Polyline> gaps_ahead(const cv::Mat& walls, const Tip& tip, float reach,
                                               float turns);

/// Returns the shortest of the `gaps_ahead` in a wide fan.
[[nodiscard]] std::optional<Polyline> gap_ahead(const cv::Mat& walls, const Tip& tip, float reach);

}  // namespace wend
