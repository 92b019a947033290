#include "alignment/knots.h"

#include <cmath>

#include "alignment/clothoid.h"

namespace wend {
namespace {

glm::dvec2 chord(glm::dvec3 from, glm::dvec3 to) {
    return {to.x - from.x, to.z - from.z};
}

/// Returns the index of the piece that contains `distance`, given the distances to the pieces'
/// ends.
std::size_t piece_at(const std::vector<double>& distances, double distance) {
    return std::upper_bound(distances.begin() + 1, distances.end() - 1, distance) -
           distances.begin() - 1;
}

template <typename Point>
std::vector<double> distances_along(const std::vector<Point>& points) {
    std::vector<double> distances{0.0};
    for (std::size_t i = 1; i < points.size(); ++i) {
        distances.push_back(distances.back() + glm::length(chord(points[i - 1], points[i])));
    }
    return distances;
}

}  // namespace

Knots::Knots(const Route& route, double pitch, double overrun)
    : route_(route), overrun_(overrun), distances_(distances_along(route.corners)) {
    const int pitches = std::max(3, static_cast<int>(std::ceil(distances_.back() / pitch)));
    for (int i = 0; i <= pitches; ++i) {
        knots_.push_back(on_route(distances_.back() * i / pitches));
    }
    // The corners are smoothed first, because a sharp one has no clear sideways direction.
    for (int pass = 0; pass < 3; ++pass) {
        const std::vector<glm::dvec4> sharp = knots_;
        for (int i = 1; i < pitches; ++i) {
            knots_[i] = (sharp[i - 1] + 2.0 * sharp[i] + sharp[i + 1]) / 4.0;
        }
    }
    even_out();
}

std::vector<glm::dvec3> Knots::points() const {
    return {knots_.begin(), knots_.end()};
}

glm::dvec4 Knots::on_route(double distance) const {
    const std::size_t line = piece_at(distances_, distance);
    const double share = (distance - distances_[line]) / (distances_[line + 1] - distances_[line]);
    return {glm::mix(glm::dvec3(route_.corners[line]), glm::dvec3(route_.corners[line + 1]), share),
            distance};
}

glm::dvec4 Knots::between(double place) const {
    // This is the spline of Catmull and Rom (1974), continued straight past the ends.
    const std::size_t i = std::min(static_cast<std::size_t>(place), size() - 2);
    const double t = place - static_cast<double>(i);
    const glm::dvec4 step = knots_[i + 1] - knots_[i];
    const glm::dvec4 leaving = i == 0 ? step : (knots_[i + 1] - knots_[i - 1]) / 2.0;
    const glm::dvec4 arriving = i + 2 == size() ? step : (knots_[i + 2] - knots_[i]) / 2.0;
    return knots_[i] +
           t * (step + (1.0 - t) * ((1.0 - t) * (leaving - step) - t * (arriving - step)));
}

std::size_t Knots::nearest_to(glm::vec2 point) const {
    const auto distance = [&](const Frame& frame) { return glm::distance(frame.origin, point); };
    return std::ranges::min_element(frames_, {}, distance) - frames_.begin();
}

void Knots::move(std::span<const glm::dvec2> shifts) {
    for (std::size_t i = 0; i < size(); ++i) {
        const glm::dvec2 aside = shifts[i].x * glm::dvec2(right(i));
        knots_[i] += glm::dvec4(aside.x, shifts[i].y, aside.y, 0.0);
    }
    even_out();
}

void Knots::even_out() {
    const std::vector<double> along = distances_along(knots_);
    pitch_ = along.back() / static_cast<double>(size() - 1);
    std::vector<glm::dvec4> even = knots_;
    for (std::size_t i = 1; i + 1 < size(); ++i) {
        const double distance = pitch_ * static_cast<double>(i);
        const std::size_t piece = piece_at(along, distance);
        even[i] = between(static_cast<double>(piece) +
                          (distance - along[piece]) / (along[piece + 1] - along[piece]));
    }
    knots_ = std::move(even);

    frames_.clear();
    for (std::size_t i = 0; i < size(); ++i) {
        const auto heading = [&](std::size_t piece) {
            piece = std::min(piece, size() - 2);
            return glm::normalize(chord(knots_[piece], knots_[piece + 1]));
        };
        const glm::dvec2 before = heading(i == 0 ? 0 : i - 1);
        const glm::dvec2 after = heading(i);
        const double began = knots_[i].w;
        const glm::dvec4 origin = on_route(began);
        Needs needs{};
        for (std::size_t line = piece_at(distances_, began - overrun_);
             line <= piece_at(distances_, began + overrun_); ++line) {
            needs.bridge = needs.bridge || route_.needs[line].bridge;
            needs.tunnel = needs.tunnel || route_.needs[line].tunnel;
        }
        frames_.push_back({quarter_turn(glm::normalize(before + after)),
                           bend_between(before, after) / pitch_,
                           {origin.x, origin.z},
                           needs});
    }
}

}  // namespace wend
