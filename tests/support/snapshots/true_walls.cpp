#include "true_walls.h"

#include <algorithm>
#include <queue>

#include <opencv2/imgproc.hpp>

namespace wend {
namespace {

cv::Mat1b pixels_in(const WallMask& mask) {
    cv::Mat1b pixels(mask.height(), mask.width());
    std::ranges::copy(mask.values(), pixels.begin());
    return pixels != 0;
}

cv::Mat1b floor_within(const cv::Mat1b& walls) {
    std::vector<cv::Point> points;
    cv::findNonZero(walls, points);
    cv::Mat1b floor = cv::Mat1b::zeros(walls.size());
    if (!points.empty()) {
        std::vector<cv::Point> hull;
        cv::convexHull(points, hull);
        cv::fillConvexPoly(floor, hull, 255);
    }
    return floor & ~walls;
}

cv::Mat1f distances_from(const cv::Mat1b& mask) {
    cv::Mat1f distances;
    cv::distanceTransform(~mask, distances, cv::DIST_L2, cv::DIST_MASK_5);
    return distances;
}

std::optional<cv::Point> floor_near(const cv::Mat1b& floor, glm::vec2 place) {
    const glm::vec2 size(floor.cols, floor.rows);
    float reach = 0.02F * glm::length(size) + 1.0F;
    std::optional<cv::Point> nearest;
    for_each_place(size, [&](glm::ivec2 at) {
        if (const float distance = glm::distance(glm::vec2(at) + 0.5F, place * size);
            floor(at.y, at.x) != 0 && distance < reach) {
            reach = distance;
            nearest = cv::Point(at.x, at.y);
        }
    });
    return nearest;
}

int patches_in(const cv::Mat1b& mask, float least_area) {
    cv::Mat labels;
    cv::Mat1i statistics;
    cv::Mat centres;
    cv::connectedComponentsWithStats(mask, labels, statistics, centres);
    int patches = 0;
    for (int label = 1; label < statistics.rows; ++label) {
        patches += static_cast<float>(statistics(label, cv::CC_STAT_AREA)) > least_area ? 1 : 0;
    }
    return patches;
}

/// Whether more than a fiftieth of the largest part of `floor` is cut off by `walls`.
bool parts_floor(const cv::Mat1b& walls, const cv::Mat1b& floor) {
    const auto largest_part = [](const cv::Mat1b& mask) {
        cv::Mat1i labels;
        std::vector<int> areas(cv::connectedComponents(mask, labels, 4));
        for (const int label : labels) {
            areas[label] += label > 0 ? 1 : 0;
        }
        return cv::Mat1b(
            mask & (labels == static_cast<int>(std::ranges::max_element(areas) - areas.begin())));
    };
    const cv::Mat1b left = largest_part(floor) & ~walls;
    return 50 * cv::countNonZero(largest_part(left)) < 49 * cv::countNonZero(left);
}

}  // namespace

std::optional<float> route_between(const WallMask& walls, glm::vec2 start, glm::vec2 goal) {
    cv::Mat1b floor = floor_within(pixels_in(walls));
    const auto from = floor_near(floor, start);
    const auto to = floor_near(floor, goal);
    if (!from || !to) {
        return std::nullopt;
    }
    const auto is_floor = [&](cv::Point at) {
        return at.inside({{}, floor.size()}) && floor(at) != 0;
    };
    cv::Mat1f lengths(floor.size(), std::numeric_limits<float>::max());
    using Entry = std::tuple<float, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    frontier.emplace(0.0F, from->x, from->y);
    while (!frontier.empty()) {
        const float length = std::get<0>(frontier.top());
        const cv::Point here(std::get<1>(frontier.top()), std::get<2>(frontier.top()));
        frontier.pop();
        if (here == *to) {
            return length / glm::length(glm::vec2(walls.size()));
        }
        for_each_place({-1, -1}, {2, 2}, [&](glm::ivec2 step) {
            const cv::Point next = here + cv::Point(step.x, step.y);
            const float further = length + glm::length(glm::vec2(step));
            if (is_floor(next) && further < lengths(next) &&
                (is_floor({next.x, here.y}) && is_floor({here.x, next.y}))) {
                lengths(next) = further;
                frontier.emplace(further, next.x, next.y);
            }
        });
    }
    return std::nullopt;
}

WallFaults faults_of(const WallMask& traced, const WallMask& truth) {
    const cv::Mat1b found = pixels_in(traced);
    const cv::Mat1b walls = pixels_in(truth);
    const float slack = 0.005F * glm::length(glm::vec2(truth.size()));
    return {patches_in(walls & (distances_from(found) > slack), slack * slack / 2.0F),
            patches_in(found & (distances_from(walls) > slack), slack * slack / 2.0F),
            parts_floor(found, floor_within(walls))};
}

}  // namespace wend
