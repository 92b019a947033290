#include "maze_score.h"

#include <algorithm>
#include <cmath>

#include "components.h"
#include "illumination.h"

namespace wend {
namespace {

constexpr float edges_side = 700.0F;

/// The number of steps between the two places of `floor` that are farthest apart, found by two
/// breadth-first searches.
int diameter_of(const cv::Mat& floor) {
    const cv::Mat framed = padded(floor, 1);
    const Components parts(framed, 4);
    const int main = parts.largest();
    if (main == 0) {
        return 0;
    }
    const cv::Point first = parts.outline(main).front();
    int from = first.y * framed.cols + first.x;
    int steps = 0;
    for (int search = 0; search < 2; ++search) {
        cv::Mat unvisited = framed.clone();
        std::uint8_t* const open = unvisited.ptr();
        open[from] = 0;
        steps = 0;
        std::vector<int> next;
        for (std::vector<int> front{from}; !front.empty(); front.swap(next), ++steps) {
            from = front.front();
            next.clear();
            for (const int here : front) {
                for (const int step : {1, -1, framed.cols, -framed.cols}) {
                    if (std::exchange(open[here + step], 0) != 0) {
                        next.push_back(here + step);
                    }
                }
            }
        }
    }
    return steps;
}

/// Measures the outline of the main part of the floor, and finds the islands in it.
void measure_faces(const cv::Mat& main, float corridor, MazeMeasures& measures) {
    std::vector<Contour> contours;
    std::vector<cv::Vec4i> hierarchy;
    // Contours pass through corners, and would cut a slanting hairline into islands.
    cv::Mat floor = main.clone();
    if (corridor > 8.0F) {
        cv::erode(main, floor, cv::Mat::ones(2, 2, CV_8U));
    }
    cv::findContours(floor, contours, hierarchy, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    double fine_length = 0.0;
    double coarse_length = 0.0;
    for (std::size_t i = 0; i < contours.size(); ++i) {
        if (hierarchy[i][3] >= 0) {
            measures.islands.push_back(vector_of(contours[i].front()));
        }
        Contour simple;
        cv::approxPolyDP(contours[i], simple, 1.0, true);
        fine_length += cv::arcLength(simple, true);
        cv::approxPolyDP(contours[i], simple, std::max(0.3 * corridor, 1.0), true);
        coarse_length += cv::arcLength(simple, true);
    }
    measures.ragged = static_cast<float>(1.0 - coarse_length / std::max(fine_length, 1.0));
}

}  // namespace

PictureEdges::PictureEdges(const cv::Mat& colours) {
    cv::Mat smooth;
    cv::GaussianBlur(resized(colours, edges_side / longest_side_of(colours)), smooth, {3, 3}, 0.0);
    cv::Mat lines;
    cv::Canny(smooth, lines, 20.0, 40.0);
    strengths_ = grey_of(morphed(smooth, cv::MORPH_GRADIENT, 1.0F, cv::MORPH_RECT)) & lines;
}

float PictureEdges::share_explained_by(const FloorPlan& plan) const {
    const cv::Mat faces = morphed(walls_on_page(plan, strengths_.size()), cv::MORPH_GRADIENT, 2.0F);
    return static_cast<float>(cv::sum(strengths_ & faces)[0] /
                              std::max(cv::sum(strengths_)[0], 1.0));
}

bool MazeMeasures::is_flawless() const {
    return sealed_parts.empty() && islands.empty() && wide_places.empty() && doors.size() <= 2 &&
           cells >= 16.0F && likeness_of(*this) > 0.75F;
}

MazeMeasures measures_of(const FloorPlan& plan) {
    const cv::Mat floor = plan.floor();
    const Components parts(floor, 4);
    std::vector<RidgePoint> ridges = ridges_between(plan.walls, floor);
    if (ridges.empty()) {
        return {};
    }
    std::vector<int> lengths(parts.count());
    for (const RidgePoint& ridge : ridges) {
        ++lengths[parts.labels()(ridge.at)];
    }
    const auto main = static_cast<int>(std::ranges::max_element(lengths) - lengths.begin());
    MazeMeasures measures{
        .connected = static_cast<float>(lengths[main]) / static_cast<float>(ridges.size()),
        .open = plan.enclosure.open_share()};
    std::erase_if(ridges,
                  [&](const RidgePoint& ridge) { return parts.labels()(ridge.at) != main; });
    const float corridor = width_quantile(ridges, 0.5F);
    // The pitch is the width of ground that goes with each length of corridor.
    const auto floor_area = static_cast<float>(cv::countNonZero(floor));
    const float pitch =
        corridor * static_cast<float>(cv::countNonZero(plan.enclosure.ground)) / floor_area;

    measures.largest_part = static_cast<float>(parts.area(parts.largest())) / floor_area;

    cv::Mat wide = cv::Mat::zeros(floor.size(), CV_8U);
    for (const RidgePoint& ridge : ridges) {
        const bool is_even = ridge.width > 0.55F * corridor && ridge.width < 1.6F * corridor + 1.0F;
        measures.even += is_even ? 1.0F / static_cast<float>(ridges.size()) : 0.0F;
        measures.covered += is_even ? ridge.width / static_cast<float>(parts.area(main)) : 0.0F;
        measures.has_narrows = measures.has_narrows || ridge.width < 0.85F * corridor;
        if (ridge.width > 1.8F * corridor + 1.0F && wide.at<std::uint8_t>(ridge.at) == 0) {
            measures.wide_places.push_back(vector_of(ridge.at));
            cv::circle(wide, ridge.at, cvCeil(2.0F * ridge.width), 255, cv::FILLED);
        }
    }
    // A room counts for less than corridors of the same area.
    measures.cells = static_cast<float>(parts.area(main)) / (corridor * pitch) *
                     std::min(measures.covered / 0.7F, 1.0F);
    for (int part = 1; part < parts.count(); ++part) {
        if (part != main && static_cast<float>(parts.area(part)) > 0.25F * corridor * corridor) {
            measures.sealed_parts.push_back(middle_of(parts.box(part)));
        }
    }
    measures.doors = doors_of(plan.enclosure, 0.2F * corridor);
    const cv::Mat main_part = parts.labels() == main;
    measure_faces(main_part, corridor, measures);
    const float scale = std::min(7.0F / corridor, 1.0F);
    measures.route =
        static_cast<float>(diameter_of(~reduced_mask(~main_part, scale))) / (pitch * scale);
    return measures;
}

float likeness_of(const MazeMeasures& measures) {
    const auto count = [](const Polyline& places) { return static_cast<float>(places.size()); };
    const float cells = measures.cells;
    if (cells < 3.0F || measures.is_all_cells() || count(measures.islands) > 0.35F * cells) {
        return 0.0F;
    }
    // Each kind of flaw divides the result. The first of a kind costs a little in a maze of any
    // size, and the cost then rises with their number for each cell.
    const auto flaws = [&](float number, float first) {
        return (1.0F + first * fourth_root(number)) *
               (1.0F + (3.0F + 20.0F * number / cells) * number / cells);
    };
    const float extra_doors = std::max(count(measures.doors) - 2.0F, 0.0F);
    const float winding = std::min(measures.route / (1.6F * std::sqrt(cells)), 1.0F);
    return measures.connected * measures.even * std::min(measures.covered / 0.2F, 1.0F) *
           std::sqrt(std::min(measures.covered / 0.6F, 1.0F)) * winding /
           (flaws(count(measures.islands), 0.06F) * flaws(count(measures.sealed_parts), 0.06F) *
            flaws(extra_doors, 0.15F) * (1.0F + 3.0F * std::max(measures.open - 0.08F, 0.0F)) *
            (1.0F + 5.0F * std::max(measures.ragged - 0.06F, 0.0F)));
}

float score_of(const MazeMeasures& measures, float explained) {
    return likeness_of(measures) * fourth_root(explained * std::sqrt(explained) * measures.route /
                                               (measures.route + 20.0F));
}

}  // namespace wend
