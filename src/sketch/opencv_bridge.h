#pragma once

#include <vector>

#include <opencv2/imgproc.hpp>

#include "wend/base/geometry.h"
#include "wend/base/picture.h"

// These are the few OpenCV operations that every stage uses. A mask is 255 where it is set and 0
// elsewhere.

namespace wend {

using Contour = std::vector<cv::Point>;

/// OpenCV's view of our pixels, with no copy. It has no read-only kind, so the caller must not
/// write through a view of pixels that are const.
template <typename Pixel>
[[nodiscard]] cv::Mat mat_of(const Grid<Pixel>& pixels) {
    return {pixels.height(), pixels.width(), CV_8UC(sizeof(Pixel)),
            const_cast<Pixel*>(pixels.values().data())};
}

[[nodiscard]] inline glm::vec2 size_of(const cv::Mat& image) {
    return {image.cols, image.rows};
}

[[nodiscard]] inline float longest_side_of(const cv::Mat& image) {
    return static_cast<float>(std::max(image.cols, image.rows));
}

/// Whether `box` reaches the edge of `image`.
[[nodiscard]] inline bool runs_off(const cv::Rect& box, const cv::Mat& image) {
    return (box & cv::Rect(1, 1, image.cols - 2, image.rows - 2)) != box;
}

[[nodiscard]] inline bool holds(const cv::Mat& mask, glm::vec2 point) {
    const cv::Point pixel(cvRound(point.x), cvRound(point.y));
    return pixel.inside({0, 0, mask.cols, mask.rows}) && mask.at<std::uint8_t>(pixel) != 0;
}

[[nodiscard]] cv::Mat resized(const cv::Mat& image, cv::Size size);
[[nodiscard]] cv::Mat resized(const cv::Mat& image, float factor);

/// Applies a morphological operation with a disc as its kernel.
[[nodiscard]] cv::Mat morphed(const cv::Mat& image, cv::MorphTypes operation, float radius);

/// For each pixel outside `mask`, the distance to the nearest one inside.
[[nodiscard]] cv::Mat distance_to(const cv::Mat& mask);

/// The value that `share` of the 8-bit pixels under `mask` do not exceed.
[[nodiscard]] int quantile(const cv::Mat& image, const cv::Mat& mask, float share);

/// The usual width of the strokes in a mask: twice their area over their perimeter.
[[nodiscard]] float stroke_width_of(const cv::Mat& ink);

[[nodiscard]] std::vector<Contour> outer_contours(const cv::Mat& mask);
[[nodiscard]] Contour hull_of(const Contour& points);
[[nodiscard]] Contour hull_of(const cv::Mat& mask);
[[nodiscard]] cv::Mat mask_of(const Contour& outline, cv::Size size);

/// These convert between an image's pixels and fractions of its size.
[[nodiscard]] Ring fractions_of(const Contour& contour, cv::Size size);
[[nodiscard]] Contour pixels_of(const Ring& fractions, cv::Size size);

}  // namespace wend
