#include "opencv_bridge.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace wend {

cv::Mat resized(const cv::Mat& image, cv::Size size) {
    cv::Mat result;
    cv::resize(image, result, size, 0, 0,
               size.width < image.cols ? cv::INTER_AREA : cv::INTER_LINEAR_EXACT);
    return result;
}

cv::Mat resized(const cv::Mat& image, float factor) {
    const glm::ivec2 size = glm::max(glm::round(size_of(image) * factor), 1.0F);
    return resized(image, {size.x, size.y});
}

cv::Mat morphed(const cv::Mat& image, cv::MorphTypes operation, float radius) {
    const int side = 2 * cvRound(radius) + 1;
    cv::Mat result;
    cv::morphologyEx(image, result, operation,
                     cv::getStructuringElement(cv::MORPH_ELLIPSE, {side, side}));
    return result;
}

cv::Mat distance_to(const cv::Mat& mask) {
    cv::Mat distances;
    cv::distanceTransform(mask == 0, distances, cv::DIST_L2, cv::DIST_MASK_5);
    return distances;
}

int quantile(const cv::Mat& image, const cv::Mat& mask, float share) {
    std::array<int, 256> counts{};
    for_each_place({image.cols, image.rows}, [&](glm::ivec2 at) {
        counts[image.at<std::uint8_t>(at.y, at.x)] +=
            mask.at<std::uint8_t>(at.y, at.x) != 0 ? 1 : 0;
    });
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    const int rank = cvCeil(share * static_cast<float>(counts.back()));
    return static_cast<int>(std::ranges::lower_bound(counts, std::min(rank, counts.back())) -
                            counts.begin());
}

float stroke_width_of(const cv::Mat& ink) {
    cv::Mat framed;
    cv::copyMakeBorder(ink, framed, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED);
    const cv::Rect here(1, 1, ink.cols + 1, ink.rows + 1);
    const int edges = cv::countNonZero(framed(here) != framed(here - cv::Point(1, 0))) +
                      cv::countNonZero(framed(here) != framed(here - cv::Point(0, 1)));
    return 2.0F * static_cast<float>(cv::countNonZero(ink)) /
           static_cast<float>(std::max(edges, 1));
}

std::vector<Contour> outer_contours(const cv::Mat& mask) {
    std::vector<Contour> contours;
    cv::findContours(mask, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    return contours;
}

Contour hull_of(const Contour& points) {
    Contour hull;
    if (!points.empty()) {
        cv::convexHull(points, hull);
    }
    return hull;
}

Contour hull_of(const cv::Mat& mask) {
    Contour points;
    for (const Contour& contour : outer_contours(mask)) {
        points.insert(points.end(), contour.begin(), contour.end());
    }
    return hull_of(points);
}

cv::Mat mask_of(const Contour& outline, cv::Size size) {
    cv::Mat mask = cv::Mat::zeros(size, CV_8U);
    if (!outline.empty()) {
        cv::fillPoly(mask, std::vector<Contour>{outline}, 255);
    }
    return mask;
}

Ring fractions_of(const Contour& contour, cv::Size size) {
    Ring ring;
    for (const cv::Point& point : contour) {
        ring.push_back((glm::vec2(point.x, point.y) + 0.5F) / glm::vec2(size.width, size.height));
    }
    return ring;
}

Contour pixels_of(const Ring& fractions, cv::Size size) {
    Contour contour;
    for (const glm::vec2 point : fractions) {
        const glm::ivec2 pixel = glm::floor(point * glm::vec2(size.width, size.height));
        contour.emplace_back(pixel.x, pixel.y);
    }
    return contour;
}

}  // namespace wend
