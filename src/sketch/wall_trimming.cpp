#include "wall_trimming.h"

#include <algorithm>

#include "components.h"

namespace wend {
namespace {

/// Masks the parts of `floor` that are wide and large enough to be corridors.
cv::Mat corridors_in(const cv::Mat& floor, float corridor) {
    const Components parts(floor, 4);
    const std::vector<int> roomy = parts.overlaps_with(distance_to(~floor) >= 0.3F * corridor);
    return parts.mask_where([&](int part) {
        return roomy[part] > 0 && static_cast<float>(parts.area(part)) > 0.6F * corridor * corridor;
    });
}

/// Masks the convex hull of `walls` without their words and doodles, which are much thicker than a
/// stroke once their own small gaps are closed. Floor that only they enclose is outside the maze.
cv::Mat within_plain_walls(const cv::Mat& walls, float stroke, float corridor) {
    const float scale = std::min(3.0F / stroke, 1.0F);
    const cv::Mat coarse = reduced_mask(walls, scale);
    const float gap = std::min(0.2F * corridor, 1.5F * stroke) * scale;
    const float depth = 1.25F * stroke * scale + 0.5F;
    std::vector<Contour> outlines;
    cv::findContours(coarse, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    std::erase_if(outlines, [&](const Contour& outline) {
        return cv::contourArea(outline) > 0.5F * corridor * corridor * scale * scale;
    });
    cv::Mat solid = coarse.clone();
    cv::fillPoly(solid, outlines, 255);
    const cv::Mat cores = distance_to(distance_to(solid) > gap) > gap + depth;
    const cv::Mat plain = coarse & (distance_to(cores) > 2.0F * depth);
    const Contour hull = hull_of(plain);
    const bool is_mostly_plain = 10 * cv::countNonZero(plain) > 7 * cv::countNonZero(coarse);
    return is_mostly_plain ? mask_of(fractions_of(hull, coarse.size()), walls.size())
                           : cv::Mat(walls.size(), CV_8U, 255);
}

/// The depth at which the outer wall has ended along half its length. `depths` are the distances
/// from the floor.
float thickness_of(const cv::Mat& outer_ink, const cv::Mat& depths, float shallow, float most) {
    std::vector<cv::Point> pixels;
    cv::findNonZero(outer_ink & (depths < most), pixels);
    std::vector<int> layers(cvCeil(most) + 3);
    for (const cv::Point pixel : pixels) {
        ++layers[cvRound(depths.at<float>(pixel))];
    }
    // A table behind the wall has ever longer layers, so the length is taken near the floor.
    const auto longest = std::max_element(
        layers.begin(),
        layers.begin() + std::min<std::ptrdiff_t>(cvCeil(shallow), std::ssize(layers)));
    const auto end =
        std::find_if(longest, layers.end(), [&](int count) { return 2 * count < *longest; });
    return static_cast<float>(end - layers.begin()) - 0.5F;
}

}  // namespace

void trim_outer_wall(cv::Mat& walls, const Enclosure& enclosure, float stroke, float corridor) {
    const cv::Mat corridors = corridors_in(enclosure.ground & ~walls, corridor) &
                              within_plain_walls(walls, stroke, corridor);
    if (cv::countNonZero(corridors) == 0) {
        return;
    }
    const float pitch = stroke + corridor;
    const cv::Mat depths = distance_to(corridors);
    // Ink in the midst of the corridors is never trimmed, however thick it is.
    constexpr float coarse_corridor = 8.0F;  // Pixels.
    const float scale = std::min(coarse_corridor / corridor, 1.0F);
    const cv::Mat coarse = reduced_mask(corridors, scale);
    const cv::Mat outer_ink =
        walls & (resized(enclosure_of(coarse, pitch * scale).ground, walls.size()) < 128);
    const float most = std::max(1.5F * pitch, 0.08F * longest_side_of(walls));
    const float thickness =
        std::max(thickness_of(outer_ink, depths, stroke + 2.0F / scale, most), stroke);
    const cv::Mat distant = depths > 1.8F * thickness + std::max(2.0F, 0.15F * corridor);
    const Components bulges(outer_ink & (depths > 1.1F * thickness + 0.5F), 8);
    const std::vector<int> distant_pixels = bulges.overlaps_with(outer_ink & distant);
    // Where corridors curve away from the outline, the wall is thick but does not stand out.
    const std::vector<int> inlying =
        bulges.overlaps_with(hull_mask_of(walls & (bulges.labels() == 0)));
    const cv::Mat cut = bulges.mask_where([&](int bulge) {
        // A single stroke beside an entrance is the outer wall running on.
        const float length = bulges.length(bulge);
        const bool runs_on = length < 0.5F * longest_side_of(walls) &&
                             static_cast<float>(bulges.area(bulge)) < 1.4F * stroke * length &&
                             cv::countNonZero(enclosure.mouths(grown_within(
                                 bulges.box(bulge), 0.25F * corridor + 2.0F * stroke, walls))) > 0;
        return distant_pixels[bulge] > 0 && !runs_on &&
               10 * inlying[bulge] < 9 * bulges.area(bulge);
    });
    if (cv::countNonZero(cut) == 0) {
        return;
    }
    walls.setTo(
        0, cut | (outer_ink & (depths > thickness - 0.5F) & (distance_to(cut) < 0.5F * thickness)));
    // What was joined to the wall only through the part cut off goes too.
    walls = Components(walls, 8).touched_by(walls & ((depths < 2.0F) | ~outer_ink));
}

}  // namespace wend
