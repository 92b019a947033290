// Compares a trace with the truth by walking in it, so that neither the thickness of the traced
// walls nor the wobble of the pen matters.

#include <algorithm>
#include <cmath>
#include <vector>

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>
#include <opencv2/imgproc.hpp>

#include "wend/base/geometry.h"

#include "snapshots.h"

namespace wend {
namespace {

/// Whether a walk leads from one cell's middle to the other's, keeping between `low` and `high`
/// along the wall, whose own ends are at -0.5 and 0.5.
bool passable(const WallPlace& place, const Grid<std::uint8_t>& traced, float low, float high) {
    constexpr float near_middle = 0.2F;  // Cells.
    // A coarse trace is walked in parts of pixels, so that some always lie near a cell's middle.
    const float cell = glm::length((place.to - place.from) * glm::vec2(traced.size()));
    const int zoom = static_cast<int>(std::ceil(16 / cell));
    const glm::vec2 size(traced.size() * zoom);
    const glm::vec2 centre = (place.from + place.to) / 2.0F * size;
    const glm::mat2 to_pixels((place.to - place.from) * size,
                              (place.middles[1] - place.middles[0]) * size);
    const glm::mat2 to_local = glm::inverse(to_pixels);
    const Bounds allowed{{low, -0.5F}, {high, 0.5F}};
    Bounds box;
    for (const glm::vec2 corner : allowed.corners()) {
        box.include(centre + to_pixels * corner);
    }
    const glm::ivec2 origin(glm::max(box.low, 0.0F));
    const auto local = [&](glm::ivec2 at) {
        return to_local * (glm::vec2(origin + at) + 0.5F - centre);
    };

    Grid<std::uint8_t> visited(glm::ivec2(box.size()) + 2);
    std::vector<glm::ivec2> frontier;
    const auto enter = [&](glm::ivec2 at) {
        if (visited.value_or(at, 1) == 0 && allowed.contains(local(at)) &&
            traced.value_or((origin + at) / zoom, 0) == 0) {
            visited[at] = 1;
            frontier.push_back(at);
        }
    };
    for_each_place(visited.size(), [&](glm::ivec2 at) {
        if (glm::distance(local(at), {0.0F, -0.5F}) < near_middle) {
            enter(at);
        }
    });
    while (!frontier.empty()) {
        const glm::ivec2 at = frontier.back();
        frontier.pop_back();
        if (glm::distance(local(at), {0.0F, 0.5F}) < near_middle) {
            return true;
        }
        for (const glm::ivec2 side : grid_sides) {
            enter(at + side);
        }
    }
    return false;
}

bool is_right(const Snapshot& snapshot, const WallPlace& place, const Grid<std::uint8_t>& traced) {
    if (!place.stands) {
        return passable(place, traced, -0.35F, 0.35F);
    }
    // A free end may fall a little short. Past a joint the walk goes on, to find a leak there.
    const auto reach = [&](glm::vec2 end) {
        const auto meeting = std::ranges::count_if(snapshot.places, [&](const WallPlace& other) {
            return other.stands && (other.from == end || other.to == end);
        });
        return meeting > 1 ? 0.75F : 0.3F;
    };
    return !passable(place, traced, -reach(place.from), reach(place.to));
}

int stray_patches(const Snapshot& snapshot, const Grid<std::uint8_t>& traced) {
    const Bounds maze{{0, 0}, glm::vec2(snapshot.cells)};
    const auto points_of = [](const auto& corners, glm::vec2 scale) {
        std::vector<cv::Point2f> points;
        points.reserve(corners.size());
        for (const glm::vec2 corner : corners) {
            points.emplace_back(corner.x * scale.x, corner.y * scale.y);
        }
        return points;
    };
    const cv::Mat view = cv::getPerspectiveTransform(points_of(maze.corners(), {1, 1}),
                                                     points_of(snapshot.corners, traced.size()));
    std::vector<cv::Point2f> limit;
    cv::perspectiveTransform(points_of(maze.grown(0.75F).corners(), {1, 1}), limit, view);

    cv::Mat1b outside(traced.height(), traced.width());
    std::ranges::copy(traced.values(), outside.data);
    cv::fillConvexPoly(outside, std::vector<cv::Point>(limit.begin(), limit.end()), 0);
    cv::Mat labels;
    return cv::connectedComponents(outside, labels) - 1;
}

}  // namespace

int wrong_walls(const Snapshot& snapshot, const Grid<std::uint8_t>& traced) {
    if (traced.empty()) {
        return static_cast<int>(snapshot.places.size());
    }
    const auto wrong = std::ranges::count_if(snapshot.places, [&](const WallPlace& place) {
        return !is_right(snapshot, place, traced);
    });
    return static_cast<int>(wrong) + stray_patches(snapshot, traced);
}

int wrong_walls(const Snapshot& snapshot, const Trace& trace) {
    return wrong_walls(snapshot, wall_mask_of(trace, snapshot.picture.size()));
}

}  // namespace wend
