#include "contrast.h"

#include <algorithm>

#include "colours.h"
#include "illumination.h"

namespace wend {
namespace {

/// How dark the paper's own pattern gets around each place: grain, dots or rulings, which are
/// stronger near the camera and in shade. A median over tiles is not swayed by a faint wall or two.
cv::Mat pattern_strength(const cv::Mat& darkness, const cv::Mat& paper, int tile_side) {
    const glm::ivec2 tiles = glm::max(glm::ivec2(size_of(darkness)) / tile_side, 1);
    cv::Mat_<std::uint8_t> peaks(tiles.y, tiles.x);
    for_each_place(tiles, [&](glm::ivec2 at) {
        const auto corner = [&](glm::ivec2 tile) {
            return cv::Point(darkness.cols * tile.x / tiles.x, darkness.rows * tile.y / tiles.y);
        };
        const cv::Rect tile(corner(at), corner(at + 1));
        peaks(at.y, at.x) =
            static_cast<std::uint8_t>(quantile(darkness(tile), paper(tile), 0.995F));
    });
    cv::medianBlur(peaks, peaks, 3);
    return resized(peaks, darkness.size());
}

/// Returns, for each pixel, how many times dimmer the paper is than where the walls are well lit.
cv::Mat dimness_of(const cv::Mat& blank, const cv::Mat& wall) {
    const cv::Mat brightness = grey_of(blank);
    cv::Mat dimness;
    cv::divide(quantile(brightness, wall, 0.75F), cv::max(brightness, 1), dimness, CV_32F);
    return dimness;
}

/// How much of its contrast the ink keeps under glare, from 0.4 to 1. Glare is where the paper is
/// brighter than usual and the strongest ink nearby is weaker.
cv::Mat contrast_left(const cv::Mat& darkness, const cv::Mat& dimness, const cv::Mat& wall,
                      float stroke) {
    cv::Mat unlit;
    cv::pow(dimness, 3.0, unlit);

    cv::Mat nearby = morphed(darkness, cv::MORPH_DILATE, 3.0F * stroke, cv::MORPH_RECT);
    nearby.convertTo(nearby, CV_32F, 1.0 / std::max(quantile(darkness, wall, 0.8F), 1));
    return cv::min(cv::max(cv::Mat(cv::max(unlit, nearby)), 0.4), 1.0);
}

/// Turns each piece of ink that is faint all over into paper, as in hysteresis thresholding (Canny,
/// 1986). A wall is dark somewhere along its length, and a ruled line that only just shows is not.
void drop_faint_pieces(GreyPicture& grey) {
    constexpr int surely_ink = 45;
    cv::Mat pixels = mat_of(grey);
    cv::Mat faint = pixels < 128;
    for_each_place(grey.size(), [&](glm::ivec2 at) {
        if (grey[at] <= surely_ink && faint.at<std::uint8_t>(at.y, at.x) != 0) {
            cv::floodFill(faint, {at.x, at.y}, 0, nullptr, 0, 0, 8);
        }
    });
    pixels.setTo(128, faint);
}

cv::Mat fine_background(const cv::Mat& colours, const cv::Mat& wall, float stroke) {
    // The window is only a few strokes wide, so that even a narrow shadow counts as background.
    const float window = std::min(8.0F * stroke, longest_side_of(colours) / 8.0F);
    const cv::Mat roughly = grey_of(absorbance(colours, estimate_background(colours, window)));
    const cv::Mat inked =
        morphed(roughly > 0.35 * quantile(roughly, wall, 0.6F), cv::MORPH_DILATE, 0.4F * stroke);
    // Between thick walls, the blur leaves too little clean paper to inpaint from.
    const bool has_paper = cv::mean(inked, hull_mask_of(wall))[0] < 0.8 * 255.0;
    return estimate_background(has_paper ? inpainted(colours, inked, stroke) : colours, window);
}

/// Masks the paper that is at least a stroke's width from `ink`. If the corridors are too narrow
/// for that, it masks their middles.
cv::Mat clear_of(const cv::Mat& ink, const cv::Mat& within, float stroke) {
    cv::Mat distances;
    distance_to(ink).convertTo(distances, CV_8U);
    return distances >=
           std::min(cvCeil(stroke), std::max(quantile(distances, within & ~ink, 0.85F), 1));
}

}  // namespace

GreyPicture with_edges_at_mid_grey(const cv::Mat& darkness, float stroke, cv::InputArray faintest) {
    cv::Mat edge;
    morphed(darkness, cv::MORPH_DILATE, std::clamp(stroke, 1.0F, working_stroke))
        .convertTo(edge, CV_32F, 0.5);
    cv::max(edge, faintest, edge);
    GreyPicture grey({darkness.cols, darkness.rows});
    cv::divide(darkness, edge, mat_of(grey), 127.5, CV_8U);
    cv::bitwise_not(mat_of(grey), mat_of(grey));
    return grey;
}

NormalisedInk normalise_contrast(const cv::Mat& colours, const cv::Mat& wall, float stroke,
                                 const cv::Mat& other_inks) {
    const cv::Mat blank = fine_background(colours, wall, stroke);
    cv::Mat darkness = separate_inks(absorbance(colours, blank), wall).walls;
    // Spots may be much broader than strokes, and then their rims would pass for ink.
    const cv::Mat from_spots =
        distance_to(morphed(other_inks > vivid_ink, cv::MORPH_ERODE, 1.5F * stroke));
    darkness.setTo(0, (from_spots < 1.5F * stroke) | ((from_spots < 2.5F * stroke) & ~wall));

    const Contour hull = hull_of(wall);
    const cv::Mat within = mask_of(hull, wall.size());
    const cv::Mat dimness = dimness_of(blank, wall);
    const cv::Mat contrast = contrast_left(darkness, dimness, wall, stroke);
    const auto strength_of_ink = [&] { return quantile(darkness, wall, 0.6F); };
    cv::Mat surely_ink;
    cv::Mat(0.6 * strength_of_ink() * contrast).convertTo(surely_ink, CV_8U);
    const cv::Mat paper = clear_of(wall | (darkness > surely_ink), within, stroke);
    darkness -= quantile(darkness, paper & within, 0.4F);

    // The threshold for the faintest stroke lies a little above the paper's pattern. Walls so faint
    // that they were taken for paper would raise it, so the pattern is capped a little above its
    // median. The cap is higher in deep shade, which is noisy.
    const int strength = strength_of_ink();
    const int tile_side = std::max(cvRound(std::sqrt(cv::contourArea(hull)) / 5.0), 8);
    cv::Mat pattern = pattern_strength(darkness, paper, tile_side);
    const cv::Mat most =
        1.4 * quantile(pattern, within, 0.5F) * contrast.mul(cv::max(dimness, 1.0));
    pattern.convertTo(pattern, CV_32F);
    pattern = pattern.mul(0.8 + 0.2 * contrast);
    const cv::Mat faintest = 0.82 * cv::Mat(cv::min(pattern, most)) + 0.15 * strength * contrast;
    GreyPicture grey = with_edges_at_mid_grey(darkness, stroke, cv::Mat(faintest + 0.5));
    drop_faint_pieces(grey);

    constexpr int faintest_ink = 12;

    const int usual = quantile(darkness, ~morphed(wall, cv::MORPH_DILATE, stroke) & within, 0.6F);
    // Thick walls cover as much of the page as grain does, but in few pieces.
    std::vector<Contour> outlines;
    cv::findContours((mat_of(grey) < 128) & within, outlines, cv::RETR_LIST,
                     cv::CHAIN_APPROX_SIMPLE);
    const bool is_whole = static_cast<double>(outlines.size()) <
                          10.0 + cv::contourArea(hull) / (60.0 * stroke * stroke);
    return {std::move(grey),
            strength >= faintest_ink &&
                (usual <= strength / 2 || (is_whole && strength > 5 * faintest_ink))};
}

}  // namespace wend
