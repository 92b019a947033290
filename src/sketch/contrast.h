#pragma once

#include "opencv_bridge.h"

// From ink of any strength, in any light, to one grey that means the same everywhere.

namespace wend {

/// Pixels. A photograph is worked on at the size that makes its strokes this wide.
inline constexpr float working_stroke = 6.0F;

/// Puts the edge of every stroke at mid grey. It lies at half the stroke's own peak, so that one
/// that fades keeps its width, but never lower than `faintest`.
[[nodiscard]] GreyPicture with_edges_at_mid_grey(const cv::Mat& darkness, float stroke,
                                                 cv::InputArray faintest);

struct Evened {
    GreyPicture grey;
    bool stands_out = false;  ///< Grain has its strongest lines too, but those hardly do.
};

/// The ink that is like that of the sighted `wall`. `other_inks` is as in `Inks`.
[[nodiscard]] Evened even_photo(const cv::Mat& colours, const cv::Mat& wall, float stroke,
                                const cv::Mat& other_inks);

}  // namespace wend
