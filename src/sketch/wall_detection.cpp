#include "wall_detection.h"

#include <algorithm>
#include <array>

#include "illumination.h"
#include "tips.h"

namespace wend {
namespace {

/// These are the thresholds to try, out of 255. Ink fainter than the first cannot be told from a
/// smudge.
constexpr std::array strengths{22, 32, 45, 62, 82, 105, 130, 160};

constexpr int smallest_scale_side = 200;

struct WindingLine {
    double score = 0.0;
    std::vector<Contour> contours;  ///< Its outline, and then its holes.
    cv::Size size;
    int strength = 0;
};

/// One level of an image pyramid.
struct PyramidLevel {
    cv::Mat darkness;
    cv::Mat brightness;  ///< This is the paper's brightness, where 255 is its brightest part.
    double pixel;        ///< The size of one of its pixels, in pixels of the full picture.
};

/// Scores a line by its shape alone. `contours` are its outline and its holes.
double shape_score(const std::vector<Contour>& contours, const Contour& hull,
                   const PyramidLevel& scale) {
    // The length is measured on a simplified contour, so that a ragged edge does not add to it.
    double length = 0.0;
    double area = 0.0;
    for (const Contour& contour : contours) {
        Contour coarse;
        cv::approxPolyDP(contour, coarse, 2.0, true);
        length += cv::arcLength(coarse, true) / 2.0;
        area += cv::contourArea(contour) * (&contour == contours.data() ? 1.0 : -1.0);
    }
    const double winding = std::max(length - 0.8 * cv::arcLength(hull, true), 0.1 * length);
    const double open_share = std::max(1.0 - (area + length) / cv::contourArea(hull), 0.0);
    const auto loops = static_cast<double>(contours.size() - 1);
    const double framed = runs_off(cv::boundingRect(hull), scale.darkness) ? 0.15 : 1.0;
    return winding * scale.pixel * open_share * framed / (1.0 + loops * loops / 36.0);
}

/// Scores the paper within a line's hull, which should be bright and have few faint marks on it.
double paper_score(const Contour& hull, const PyramidLevel& scale, int strength) {
    const cv::Rect box = cv::boundingRect(hull);
    const cv::Mat paper =
        mask_of(hull, scale.darkness.size())(box) & (scale.darkness(box) <= strength);
    const double brightness = cv::mean(scale.brightness(box), paper)[0] / 255.0;
    const double clear =
        1.0 - quantile(scale.darkness(box), paper, 0.5F) / static_cast<double>(strength);
    return brightness * clear * clear * clear;
}

void search(const PyramidLevel& scale, int strength, WindingLine& best) {
    std::vector<Contour> contours;
    // Each holds the next contour, the previous one, the first child and the parent.
    std::vector<cv::Vec4i> hierarchy;
    cv::findContours(scale.darkness > strength, contours, hierarchy, cv::RETR_CCOMP,
                     cv::CHAIN_APPROX_SIMPLE);
    const double least_span = 0.002 * static_cast<double>(scale.darkness.total());
    for (std::size_t i = 0; i < contours.size(); ++i) {
        if (hierarchy[i][3] >= 0 || cv::boundingRect(contours[i]).area() < least_span) {
            continue;
        }
        const Contour hull = hull_of(contours[i]);
        if (cv::contourArea(hull) < least_span) {
            continue;
        }
        std::vector<Contour> own{contours[i]};
        for (int hole = hierarchy[i][2]; hole >= 0; hole = hierarchy[hole][0]) {
            own.push_back(contours[hole]);
        }
        // The paper is slower to score and can only lower the result, so it is scored only for a
        // line that might win.
        const double by_shape = strength * shape_score(own, hull, scale);
        const double score =
            by_shape > best.score ? by_shape * paper_score(hull, scale, strength) : 0.0;
        if (score > best.score) {
            best = {score, std::move(own), scale.darkness.size(), strength};
        }
    }
}

}  // namespace

WallDetection find_wall(const cv::Mat& colours) {
    const cv::Mat grey = grey_of(colours);
    const cv::Mat blank = coarse_background(grey);
    const cv::Mat darkness = absorbance(grey, blank);
    PyramidLevel scale{.pixel = 1.0};
    cv::GaussianBlur(darkness, scale.darkness, {3, 3}, 0.0);
    cv::normalize(blank, scale.brightness, 255.0, 0.0, cv::NORM_INF);

    WindingLine best;
    for (;; scale.pixel *= 2.0) {
        for (const int strength : strengths) {
            search(scale, strength, best);
        }
        if (std::max(scale.darkness.cols, scale.darkness.rows) < 2 * smallest_scale_side) {
            break;
        }
        cv::pyrDown(scale.darkness, scale.darkness);
        scale.brightness = resized(scale.brightness, scale.darkness.size());
    }
    if (best.score == 0.0) {
        return {};
    }

    // The best threshold may lie near the line's peak darkness, where the line is thin. So its
    // width is measured at half the peak.
    cv::Mat core = cv::Mat::zeros(best.size, CV_8U);
    cv::drawContours(core, best.contours, -1, 255, cv::FILLED);
    const cv::Mat soft = resized(darkness, best.size);
    // Ruled lines that touch the wall are much fainter than it, and are dropped here.
    const cv::Mat peaks = morphed(soft, cv::MORPH_DILATE, 1.0F, cv::MORPH_RECT);
    core &= peaks > 0.55 * quantile(soft, core, 0.9F);
    const cv::Mat around_core =
        morphed(core, cv::MORPH_DILATE, std::max(stroke_width_of(core) / 2.0F, 1.5F));
    const int half_peak = quantile(soft, core, 0.7F) / 2;
    const cv::Mat line = core | morphed(around_core & (soft > half_peak), cv::MORPH_CLOSE, 1.0F);
    // In an inverted picture, a maze's corridors are a winding line too. But they have the same
    // grey as most of what lies in and around the maze, and ink does not.
    const cv::Mat wall = resized(core, grey.size()) > 127;
    const cv::Rect box = cv::boundingRect(wall);
    const cv::Point margin(box.width / 8, box.height / 8);
    const cv::Mat around =
        grey(cv::Rect(box.tl() - margin, box.br() + margin) & cv::Rect({}, grey.size()));
    const double standing_out =
        std::max(quantile(around, around >= 0, 0.5F) - quantile(grey, wall, 0.5F), 1);
    // A thick border raises the mean width far above that of the other walls.
    const float mean = stroke_width_of(line);
    const float median = width_quantile(ridges_between(~line, line), 0.4F);
    const float stroke = median > 0.0F && mean > 2.0F * median ? median : mean;
    return {best.score * standing_out, wall,
            stroke * static_cast<float>(grey.cols) / static_cast<float>(line.cols)};
}

WallDetection past_solution(const cv::Mat& colours, WallDetection line) {
    const auto branches = [](const WallDetection& detection) {
        return tips_of(detection.wall, detection.stroke).size() > 2;
    };
    if (line.score == 0.0 || branches(line)) {
        return line;
    }
    cv::Mat erased = colours.clone();
    estimate_background(colours, 4.0F * line.stroke)
        .copyTo(erased, distance_to(line.wall) < line.stroke);
    WallDetection other = find_wall(erased);
    if (other.score == 0.0 || !branches(other) || runs_off(cv::boundingRect(other.wall), colours)) {
        return line;
    }
    const cv::Mat within = hull_mask_of(other.wall);
    const bool runs_through =
        4 * cv::countNonZero(line.wall & within) > cv::countNonZero(line.wall);

    return runs_through ? std::move(other) : std::move(line);
}

}  // namespace wend
