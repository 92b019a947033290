#pragma once

#include "opencv_bridge.h"

namespace wend {

/// What some walls enclose. The masks are of the walls' size, and lengths are in pixels.
struct Enclosure {
    cv::Mat ground;  ///< The walls and the floor between them.
    cv::Mat mouths;  ///< The floor's pixels that touch the outside.
    float open_length = 0.0F;
    float perimeter = 0.0F;

    [[nodiscard]] float open_share() const { return open_length / std::max(perimeter, 1.0F); }
};

/// Coarse ground is several times quicker to find, but its edge is notched at the entrances.
enum class Detail : std::uint8_t { coarse, fine };

/// The ground is all that a disc of `radius` cannot reach from outside, less the bays in the outer
/// wall.
[[nodiscard]] Enclosure enclosure_of(const cv::Mat& walls, float radius,
                                     Detail detail = Detail::coarse);

/// Masks all that a disc of `radius` cannot reach from outside, bays and all.
[[nodiscard]] cv::Mat out_of_reach(const cv::Mat& walls, float radius);

/// The middle of each opening that is wider than `least_width`.
[[nodiscard]] Polyline doors_of(const Enclosure& enclosure, float least_width);

/// The radius of a disc that stays out of the entrances, and follows a shaped maze's outline.
[[nodiscard]] float usual_radius_for(const cv::Mat& walls, float pitch);

/// Returns `usual_radius_for`, or a larger radius if a maze with wide rooms behind wide doors needs
/// it.
[[nodiscard]] float enclosing_radius_for(const cv::Mat& walls, float pitch);

}  // namespace wend
