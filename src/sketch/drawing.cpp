#include "wend/sketch/drawing.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "colours.h"
#include "contrast.h"
#include "illumination.h"
#include "maze_ink.h"
#include "perspective.h"
#include "wall_detection.h"

namespace wend {
namespace {

constexpr float longest_photo_side = 2048.0F;
constexpr float longest_search_side = 1400.0F;

cv::Mat colours_of(const Picture& picture) {
    cv::Mat colours;
    cv::cvtColor(mat_of(picture), colours, cv::COLOR_RGBA2RGB);
    return colours;
}

/// Tells a program's picture from a photograph. The former is nearly all two greys, with nothing
/// much darker or lighter, while a camera's noise spreads even blank paper over many. A very small
/// picture is never a photograph.
bool is_exact(const cv::Mat& colours) {
    constexpr float smallest_photo_side = 160.0F;
    std::array<double, 256> shares{};
    for (const std::uint8_t value : cv::Mat_<std::uint8_t>(grey_of(colours))) {
        shares[value] += 1.0 / static_cast<double>(colours.total());
    }
    auto* const first = std::ranges::max_element(shares);
    const double commonest = std::exchange(*first, 0.0);
    auto* const second = std::ranges::max_element(shares);
    const auto [darker, lighter] = std::minmax(first, second);
    const double between = commonest + std::accumulate(darker, lighter + 1, 0.0);
    const bool two_tones =
        commonest + *second > 0.85 && *second >= 0.3 * (0.9999 - commonest) && between > 0.995;
    return two_tones || longest_side_of(colours) < smallest_photo_side;
}

/// Returns the hull of the long, bold stretches of `wall` that turned out to be ink. Ruled lines
/// that were detected along with it are only thin scraps by now.
Ring confirmed_hull(const GreyPicture& grey, const cv::Mat& wall, float stroke) {
    const cv::Mat inked = morphed(wall, cv::MORPH_DILATE, stroke / 2.0F) & (mat_of(grey) < 128);
    Contour points;
    for (const Contour& stretch : outer_contours(morphed(inked, cv::MORPH_OPEN, 0.2F * stroke))) {
        const double length = cv::arcLength(stretch, true) / 2.0;
        if (length > 6.0 * stroke && cv::contourArea(stretch) > 0.5 * stroke * length) {
            points.insert(points.end(), stretch.begin(), stretch.end());
        }
    }
    const Contour detected = hull_of(wall);
    const bool is_telling =
        !points.empty() && cv::contourArea(hull_of(points)) > 0.2 * cv::contourArea(detected);
    return fractions_of(is_telling ? hull_of(points) : detected, wall.size());
}

/// Measures the maze in `drawing.grey`, given the hull of its longest wall. Returns a mask of its
/// walls, or nothing if there are no corridors between them.
cv::Mat measure(Drawing& drawing, const Ring& longest_wall, const cv::Mat& other_inks) {
    cv::Mat walls = maze_ink(mat_of(drawing.grey) < 128, longest_wall);
    drawing.stroke = stroke_width_of(walls);
    drawing.corridor = gap_width_of(walls);
    if (drawing.corridor == 0.0F) {
        return {};
    }
    drawing.outline = convex_hull(fractions_of(hull_of(walls), walls.size()));
    const float span = glm::length(bounds_of(drawing.outline).size() * size_of(walls));
    drawing.spots = spots_in(other_inks, span, drawing.picture);
    return walls;
}

void analyse_exact(Drawing& drawing, cv::Mat colours) {
    // The dark parts are taken as the ink, unless the light parts form much thinner lines.
    cv::Mat light;
    cv::threshold(grey_of(colours), light, 0, 255, cv::THRESH_OTSU);
    if (cv::countNonZero(light) > 0 && stroke_width_of(light) < 0.4F * stroke_width_of(~light)) {
        colours = ~colours;
        light = ~light;
    }
    const cv::Mat absorbed =
        absorbance(colours, cv::Mat(colours.size(), CV_8UC3, cv::mean(colours, light)));
    const Inks inks = separate_inks(absorbed, ~light);
    const int strength = quantile(inks.walls, ~light, 0.7F);
    constexpr int faintest_ink = 24;
    drawing.grey = with_edges_at_mid_grey(inks.walls, 1.0F, std::max(strength, faintest_ink) / 4.0);
    if (strength >= faintest_ink) {
        measure(drawing, fractions_of(widest_hull(mat_of(drawing.grey) < 128), colours.size()),
                inks.others);
    }
}

void analyse_photo(Drawing& drawing, cv::Mat colours) {
    const float search_scale = std::min(longest_search_side / longest_side_of(colours), 1.0F);
    const cv::Mat small = resized(colours, search_scale);
    WallDetection detection = past_solution(small, find_wall(small));
    // Light ink on a dark page is rarer, so it must score clearly higher to be chosen.
    constexpr double palest_board = 160.0;
    if (cv::mean(grey_of(small))[0] < palest_board) {
        if (WallDetection chalk = find_wall(~small); chalk.score > 1.5 * detection.score) {
            detection = std::move(chalk);
            colours = ~colours;
        }
    }
    if (detection.score == 0.0) {
        drawing.grey = GreyPicture(drawing.picture.size(), 255);
        return;
    }

    const float side = std::clamp(longest_side_of(small) * working_stroke / detection.stroke,
                                  400.0F, longest_photo_side);
    const float stroke = detection.stroke * side / longest_side_of(small);
    colours = resized(colours, side / longest_side_of(colours));
    // A blur of a quarter of a stroke evens out hatching and grain, and dims whatever is much
    // thinner.
    cv::GaussianBlur(colours, colours, {}, stroke / 4.0);
    const cv::Mat wall = resized(detection.wall, colours.size()) > 127;

    const cv::Mat broad = coarse_background(colours);
    const cv::Mat other_inks = separate_inks(absorbance(colours, broad), wall).others;
    NormalisedInk normalised = normalise_contrast(colours, wall, stroke, other_inks);
    drawing.grey = std::move(normalised.grey);
    if (!normalised.stands_out) {
        return;
    }
    const cv::Mat walls = measure(drawing, confirmed_hull(drawing.grey, wall, stroke), other_inks);
    if (!walls.empty()) {
        drawing.corners = find_corners(grey_of(broad), walls);
    }
}

}  // namespace

Drawing drawing_from(Picture picture) {
    cv::Mat colours = colours_of(picture);
    if (!is_exact(colours) && longest_side_of(colours) > longest_photo_side) {
        colours = resized(colours, longest_photo_side / longest_side_of(colours));
        picture = Picture({colours.cols, colours.rows});
        cv::cvtColor(colours, mat_of(picture), cv::COLOR_RGB2RGBA);
    }
    Drawing drawing{.picture = std::move(picture), .exact = is_exact(colours)};
    drawing.exact ? analyse_exact(drawing, colours) : analyse_photo(drawing, colours);
    return drawing;
}

}  // namespace wend
