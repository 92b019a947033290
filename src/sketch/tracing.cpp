#include <algorithm>
#include <cmath>

#include "wend/base/failure.h"
#include "wend/footprint/shapes.h"
#include "wend/sketch/sketch_layout.h"

#include "maze_ink.h"
#include "perspective.h"
#include "wall_repair.h"

namespace wend {
namespace {

/// If an exact picture's pitch is under this many pixels, its pixels are the design and are not
/// smoothed.
constexpr float blocky_pitch = 12.0F;

/// Masks all that a disc of `radius` cannot reach from outside. `walls` must have that much margin.
cv::Mat ground_of(const cv::Mat& walls, float radius) {
    cv::Mat roaming = distance_to(walls) > radius;
    cv::floodFill(roaming, {0, 0}, 1);
    return (distance_to(roaming == 1) > radius) | walls;
}

/// Whether the floor is all closed cells, none of them more than a small part of it.
bool is_all_cells(const cv::Mat& floor) {
    cv::Mat labels;
    cv::Mat_<int> statistics;
    cv::Mat centres;
    cv::connectedComponentsWithStats(floor, labels, statistics, centres, 4);
    int largest = 0;
    for (int cell = 1; cell < statistics.rows; ++cell) {
        largest = std::max(largest, statistics(cell, cv::CC_STAT_AREA));
    }
    return 8 * largest < cv::countNonZero(floor);
}

/// Returns the outlines in pixels. Unless they are `blocky`, their stair steps are smoothed away.
Outlines outlines_of(const cv::Mat& mask, bool blocky) {
    Outlines rings = outline_pixels({mask.cols, mask.rows}, [&](glm::ivec2 at) {
        return mask.at<std::uint8_t>(at.y, at.x) != 0;
    });
    if (!blocky) {
        for (Ring& ring : rings) {
            ring = simplified(smoothed(subdivided(closed(ring), 1.0F), 8), 0.35F);
        }
    }
    return rings;
}

/// Returns the map from fractions of the picture to pitches, with the middle of the maze at the
/// origin.
Projection picture_to_pitches(const SketchRecipe& recipe) {
    const Drawing& drawing = *recipe.drawing;
    const glm::vec2 size = drawing.grey.size();
    Projection level = Projection::scaling(size / (drawing.stroke + drawing.corridor));
    const auto corners = recipe.corners ? recipe.corners : drawing.corners;
    if (corners && recipe.perspective == Perspective::straighten) {
        // The pitch was measured before straightening, so the result is scaled to keep the maze's
        // area.
        const Projection straight = rectifying_homography(*corners, size);
        const float stretch =
            signed_area(straight(drawing.outline)) / signed_area(level(drawing.outline));
        if (!(stretch > 0.0F) ||
            bounds_of(straight(drawing.outline)).longest_side() >
                5.0F * std::sqrt(stretch) * bounds_of(level(drawing.outline)).longest_side()) {
            throw bad_input(
                "Those corners stretch the maze out of all shape, so put them on a rectangle that "
                "lies on the page.");
        }
        level = straight.then(Projection::scaling(glm::vec2(1.0F / std::sqrt(stretch))));
    }
    return level.then(
        Projection::scaling({1.0F, 1.0F}, -bounds_of(level(drawing.outline)).centre()));
}

/// Two coloured spots in the maze are its start and goal. A single one is the goal if it is
/// reddish, and otherwise the start. Failing those, two black blobs are used. Any more are
/// decoration.
void take_marks(Trace& trace, const Drawing& drawing, const Polyline& blobs) {
    const Ring outline = trace.from_picture(drawing.outline);
    std::vector<Drawing::Spot> spots = drawing.spots;
    std::erase_if(spots, [&](const Drawing::Spot& spot) {
        return distance_outside(outline, trace.from_picture(spot.at)) > 0.5F;
    });
    std::ranges::sort(spots, {}, &Drawing::Spot::redness);
    if (spots.size() == 2) {
        trace.start = trace.from_picture(spots.front().at);
        trace.goal = trace.from_picture(spots.back().at);
    } else if (spots.size() == 1) {
        (spots.front().redness > 0.0F ? trace.goal : trace.start) =
            trace.from_picture(spots.front().at);
    } else if (blobs.size() == 2) {
        const bool in_reading_order = blobs[0].x + blobs[0].y < blobs[1].x + blobs[1].y;
        trace.start = blobs[in_reading_order ? 0 : 1];
        trace.goal = blobs[in_reading_order ? 1 : 0];
    }
}

}  // namespace

Trace trace(const SketchRecipe& recipe) {
    const Drawing& drawing = *recipe.drawing;
    if (drawing.outline.empty()) {
        throw bad_input(
            "The page is blank, or its marks have no paths between them, so use a picture of a "
            "maze.");
    }
    const Stages stages = threshold_and_fill(recipe);
    const cv::Mat ink = maze_ink(~mat_of(stages.holes_filled), drawing.outline);
    const double covered =
        cv::mean(ink, mask_of(pixels_of(drawing.outline, ink.size()), ink.size()))[0] / 255.0;
    if (covered < 0.001 || covered > 0.95) {
        if (!recipe.threshold && !recipe.fill) {
            throw bad_input(
                "No maze shows at the automatic threshold of {}, so try a {} one, or use a picture "
                "with darker walls on plainer paper.",
                stages.threshold, covered > 0.5 ? phrase("lower") : phrase("higher"));
        }
        throw bad_input("No maze shows at threshold {} with {} fill passes, so leave both on auto.",
                        stages.threshold, stages.fill);
    }
    const float stroke = drawing.stroke;
    const float pitch = stroke + drawing.corridor;
    const bool blocky = drawing.exact && pitch < blocky_pitch;

    // Work on the maze alone, with room round it for the disc that finds its outline.
    const cv::Rect box = cv::boundingRect(ink);
    const float radius =
        std::min(1.25F * pitch, 0.25F * static_cast<float>(box.width + box.height));
    const int margin = cvCeil(radius) + 2;
    cv::Mat walls;
    cv::copyMakeBorder(ink(box), walls, margin, margin, margin, margin,
                       cv::BORDER_CONSTANT | cv::BORDER_ISOLATED);
    const Projection to_picture = Projection::scaling(
        1.0F / size_of(ink), glm::vec2(box.x - margin, box.y - margin) / size_of(ink));

    Polyline blobs;
    std::vector<Polyline> gaps;
    if (!blocky && recipe.ink == Ink::walls) {
        blobs = remove_blobs(walls, stroke, drawing.corridor);
        gaps = close_breaks(walls, stroke, drawing.corridor);
    }
    cv::Mat ground = ground_of(walls, radius);
    if (recipe.ink == Ink::paths) {
        ground = distance_to(ground) <= std::max(stroke / 2.0F, 1.0F);
        walls = ground & ~walls;
    } else if (is_all_cells(ground & ~walls)) {
        throw bad_input(
            "The lines close every cell, as on blank squared paper, so use a picture of a maze, or "
            "lower the threshold.");
    }
    Trace found{.from_picture = picture_to_pitches(recipe),
                .stroke_width = (recipe.ink == Ink::walls ? stroke : drawing.corridor) / pitch};
    const Projection to_pitches = to_picture.then(found.from_picture);
    found.walls = unite(to_pitches(outlines_of(walls, blocky)));
    found.ground = unite(to_pitches(outlines_of(ground, blocky)));
    if (found.walls.empty()) {
        throw bad_input(
            "The marks on the page are too small to be walls, so use a picture of a maze.");
    }
    found.doubtful_gaps = to_pitches(gaps);
    take_marks(found, drawing, to_pitches(blobs));
    return found;
}

}  // namespace wend
