#include "thresholding.h"

#include <algorithm>
#include <array>

#include "components.h"
#include "contrast.h"

namespace wend {
namespace {

/// Ink that absorbs less than this, out of 255, cannot be told from a smudge.
constexpr int weakest_ink = 24;

/// Masks the piece of `ink` whose outline winds the most. It is empty if none is large.
cv::Mat most_winding_piece(const cv::Mat& ink) {
    std::vector<Contour> contours;
    std::vector<cv::Vec4i> hierarchy;
    cv::findContours(ink, contours, hierarchy, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    const double least_area = 0.002 * static_cast<double>(ink.total());
    const auto length_of = [&](int i) {
        Contour coarse;
        cv::approxPolyDP(contours[i], coarse, 2.0, true);
        return coarse.size() > 2 ? cv::arcLength(coarse, true) : 0.0;
    };
    int best = -1;
    double most = 0.0;
    for (int i = 0; i < std::ssize(contours); ++i) {
        if (hierarchy[i][3] >= 0 || cv::boundingRect(contours[i]).area() < least_area) {
            continue;
        }
        double length = length_of(i);
        double holes = 0.0;
        for (int hole = hierarchy[i][2]; hole >= 0; hole = hierarchy[hole][0]) {
            length += length_of(hole);
            holes += cv::contourArea(contours[hole]);
        }
        // A table or a shadow is long too, but fills much of its hull.
        const Contour hull = hull_of(contours[i]);
        const double hull_area = cv::contourArea(hull);
        const double open = 1.0 - (cv::contourArea(contours[i]) - holes) / std::max(hull_area, 1.0);
        const double winding =
            std::max(length - 1.7 * cv::arcLength(hull, true), 0.1 * length) * (0.1 + open);
        if (hull_area > least_area && winding > most) {
            most = winding;
            best = i;
        }
    }
    if (best < 0) {
        return {};
    }
    const Components pieces(ink, 8);
    return pieces.labels() == pieces.labels()(contours[best].front());
}

/// Takes away the darkness of the floor. That is the least nearby, as blur darkens a narrow
/// corridor, but is never more than `most`, as a broad wall has no floor nearby.
cv::Mat above_floor(const cv::Mat& darkness, float stroke, int most) {
    const cv::Mat floor = morphed(darkness, cv::MORPH_OPEN, 2.0F * stroke, cv::MORPH_RECT);
    return darkness - cv::min(floor, most);
}

}  // namespace

cv::Mat strongest_channel(const cv::Mat& colours) {
    std::array<cv::Mat, 3> channels;
    cv::split(colours, channels.data());
    return cv::max(cv::max(channels[0], channels[1]), channels[2]);
}

int otsu_level(const cv::Mat& darkness) {
    cv::Mat ignored;
    return cvFloor(cv::threshold(darkness, ignored, 0, 255, cv::THRESH_OTSU));
}

RoughWalls rough_walls_in(const cv::Mat& darkness) {
    cv::Mat ink = darkness > otsu_level(darkness);
    cv::Mat wall = most_winding_piece(ink);
    // What lies round the maze should have no say in the threshold.
    if (const cv::Rect box = wall.empty() ? cv::Rect() : cv::boundingRect(wall);
        !box.empty() && 3 * box.area() < 2 * darkness.size().area()) {
        ink = darkness > otsu_level(darkness(box));
        wall = most_winding_piece(ink);
    }
    if (wall.empty()) {
        return {};
    }
    const cv::Rect box = cv::boundingRect(wall);
    const cv::Mat within = hull_mask_of(wall(box));
    const std::vector<RidgePoint> strokes = ridges_between(~ink(box), within);
    const std::vector<RidgePoint> gaps = ridges_between(ink(box), within);
    return {wall,
            std::max(std::min(width_quantile(strokes, 0.3F), width_quantile(gaps, 0.5F)), 1.0F)};
}

cv::Mat at_working_size(const cv::Mat& colours, float stroke_share) {
    constexpr float wanted_stroke = 4.5F;
    constexpr float least_stroke = 2.5F;
    const float most = std::clamp(least_stroke / stroke_share, 1100.0F, longest_photo_side);
    const float side = std::clamp(wanted_stroke / stroke_share, 500.0F, most);
    const float factor = std::min(side / longest_side_of(colours), 4.0F);
    if (factor <= 1.0F) {
        return resized(colours, factor);
    }
    cv::Mat enlarged;
    cv::resize(colours, enlarged, {}, factor, factor, cv::INTER_CUBIC);
    return enlarged;
}

ExtractedInk thresholded(const Page& page, cv::Mat darkness, const RoughWalls& rough,
                         float least_share) {
    const cv::Mat wall = resized(rough.wall, darkness.size()) > 127;
    const Contour hull = hull_of(wall);
    const float stroke = rough.thinnest * size_of(wall).x / size_of(rough.wall).x;
    if (!page.is_exact) {
        darkness -= quantile(darkness, mask_of(hull, wall.size()) & ~wall, 0.3F);
        darkness = above_floor(darkness, stroke, quantile(darkness, wall, 0.7F) / 3);
    }
    const int strength = quantile(darkness, wall, 0.7F);
    // Within a textured wall, the darkest flecks should not set the edge.
    darkness = cv::min(darkness, strength);
    const cv::Mat paper =
        mask_of(hull, wall.size()) & ~morphed(darkness > strength / 3.0, cv::MORPH_DILATE, 2.0F);
    const auto full = static_cast<float>(std::max(strength, weakest_ink));
    const float grain = 2.2F * static_cast<float>(quantile(darkness, paper, 0.95F));
    const float faintest = std::max(least_share * full, std::min(grain, 0.3F * full));
    return {.grey = with_edges_at_mid_grey(darkness, page.is_exact ? 1.0F : stroke, faintest),
            .first_hull = strength >= weakest_ink ? fractions_of(hull, wall.size()) : Ring(),
            .other_inks = cv::Mat::zeros(wall.size(), CV_8U),
            .is_light = page.is_inverted};
}

}  // namespace wend
