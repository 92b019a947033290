#include "enclosure.h"

#include <algorithm>

#include "components.h"

namespace wend {
namespace {

/// Masks the pixels that are in `mask` or share a side with it.
cv::Mat with_neighbours(const cv::Mat& mask) {
    return morphed(mask, cv::MORPH_DILATE, 1.0F);
}

/// Masks what a disc that comes from outside can cover. A large disc is moved on a coarser grid.
/// `walls` must not touch the edge.
cv::Mat reach_of_disc(const cv::Mat& walls, float radius, Detail detail) {
    constexpr float coarse_radius = 20.0F;
    const int step = detail == Detail::fine ? 1 : std::max(cvFloor(radius / coarse_radius), 1);
    cv::Mat whole_steps;
    cv::copyMakeBorder(walls, whole_steps, 0, step - 1 - (walls.rows - 1) % step, 0,
                       step - 1 - (walls.cols - 1) % step, cv::BORDER_CONSTANT);
    const cv::Mat coarse = resized(whole_steps, whole_steps.size() / step) > 0;
    radius /= static_cast<float>(step);
    const int margin = cvCeil(radius) + 2;
    cv::Mat roaming = distance_to(padded(coarse, margin)) > radius;
    cv::floodFill(roaming, {0, 0}, 1);
    const cv::Mat distances = distance_to(roaming == 1)(cv::Rect({margin, margin}, coarse.size()));
    cv::Mat reach =
        resized(distances <= radius, whole_steps.size())(cv::Rect({}, walls.size())) > 127;
    cv::rectangle(reach, {{}, reach.size()}, 255);
    // The grid keeps the disc a little way from the walls, so its reach is grown up to them.
    const cv::Mat beside = resized(morphed(coarse, cv::MORPH_DILATE, 2.0F),
                                   whole_steps.size())(cv::Rect({}, walls.size()));
    const cv::Mat paper = ~walls & (reach | (beside > 0));
    for (int growth = 0; growth < (step > 1 ? 3 * step : 1); ++growth) {
        reach = with_neighbours(reach & paper);
    }
    return reach & paper;
}

}  // namespace

Enclosure enclosure_of(const cv::Mat& walls, float radius, Detail detail) {
    const cv::Mat framed = padded(walls, 1);
    const cv::Mat floor = ~(reach_of_disc(framed, radius, detail) | framed);

    const Components parts(floor, 4);
    const cv::Mat edge = floor & with_neighbours(~(floor | framed));
    const std::vector<int> open = parts.overlaps_with(edge);
    const std::vector<int> walled = parts.overlaps_with(floor & with_neighbours(framed));
    const int largest = parts.largest();
    const cv::Mat inside = parts.mask_where(
        [&](int part) { return part == largest || 5 * open[part] < walled[part]; });

    const cv::Rect own(1, 1, walls.cols, walls.rows);
    Enclosure enclosure{inside(own) | walls, edge(own) & inside(own)};
    enclosure.open_length = static_cast<float>(cv::countNonZero(enclosure.mouths));
    enclosure.perimeter = static_cast<float>(cv::arcLength(hull_of(walls), true));
    return enclosure;
}

cv::Mat out_of_reach(const cv::Mat& walls, float radius) {
    return ~reach_of_disc(padded(walls, 1), radius, Detail::fine)(cv::Rect({1, 1}, walls.size()));
}

Polyline doors_of(const Enclosure& enclosure, float least_width) {
    const Components mouths(enclosure.mouths, 8);
    Polyline doors;
    for (int mouth = 1; mouth < mouths.count(); ++mouth) {
        if (mouths.length(mouth) > least_width) {
            doors.push_back(middle_of(mouths.box(mouth)));
        }
    }
    return doors;
}

float usual_radius_for(const cv::Mat& walls, float pitch) {
    const cv::Rect box = cv::boundingRect(walls);
    return std::min(1.25F * pitch, 0.25F * static_cast<float>(box.width + box.height));
}

float enclosing_radius_for(const cv::Mat& walls, float pitch) {
    constexpr float coarse_pitch = 8.0F;
    const float scale = std::min(coarse_pitch / pitch, 1.0F);
    const cv::Mat coarse = reduced_mask(walls, scale);
    const float usual = usual_radius_for(walls, pitch);
    if (longest_side_of(coarse) > 60.0F * pitch * scale) {
        return usual;  // A maze this dense is no plan of rooms.
    }
    float best = usual;
    float least = enclosure_of(coarse, usual * scale).open_length;
    for (const float radius : {2.0F * usual, 3.5F * usual}) {
        if (least > 4.0F * pitch * scale) {
            if (const float open = enclosure_of(coarse, radius * scale).open_length;
                open < 0.7F * least) {
                best = radius;
                least = open;
            }
        }
    }
    return best;
}

}  // namespace wend
