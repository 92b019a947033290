#include "alignment/clothoid.h"

#include <cmath>

namespace wend {
namespace {

/// Stations are at most this many metres apart on the map. Even at the steepest grade, that is
/// under a metre along the road.
constexpr double longest_pitch = 0.85;

glm::dvec2 on_map(glm::dvec3 point) {
    return {point.x, point.z};
}

/// The product of two complex numbers.
glm::dvec2 complex_product(glm::dvec2 a, glm::dvec2 b) {
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

/// Rotates by a small angle, using a series that gives the same bits on every processor.
glm::dvec2 rotated(glm::dvec2 direction, double radians) {
    const double square = radians * radians;
    const double sine = radians * (1.0 - square / 6.0 * (1.0 - square / 20.0));
    return complex_product(direction, {std::sqrt(1.0 - sine * sine), sine});
}

/// A function of distance that is linear between given points, and constant beyond them.
class PiecewiseLinear {
public:
    void add(double distance, double value) { points_.emplace_back(distance, value); }

    [[nodiscard]] double at(double distance) const {
        const auto next = std::ranges::upper_bound(points_, distance, {},
                                                   [](glm::dvec2 point) { return point.x; });
        if (next == points_.begin() || next == points_.end()) {
            return (next == points_.begin() ? points_.front() : points_.back()).y;
        }
        return glm::mix(next[-1].y, next->y, (distance - next[-1].x) / (next->x - next[-1].x));
    }

private:
    std::vector<glm::dvec2> points_;
};

struct CurveProfile {
    double length = 0.0;
    PiecewiseLinear curvature;
    PiecewiseLinear grade;
};

CurveProfile curve_profile_of(std::span<const glm::dvec3> knots) {
    const auto chord = [&](std::size_t i) { return on_map(knots[i + 1] - knots[i]); };
    std::vector<double> turns(knots.size());
    for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
        const double bend = bend_between(glm::normalize(chord(i - 1)), glm::normalize(chord(i)));
        turns[i] = bend * (1.0 + bend * bend / 24.0);
    }
    CurveProfile profile;
    double last_arc = 0.0;
    for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
        const double turn = (turns[i] + turns[i + 1]) / 2.0;
        const double arc = glm::length(chord(i)) * (1.0 + turn * turn / 24.0);
        const double sharp = i == 0 ? 0.0 : sharpened(turns[i - 1], turns[i], turns[i + 1]);
        profile.curvature.add(profile.length, 2.0 * sharp / (last_arc + arc));
        profile.grade.add(profile.length + arc / 2.0, (knots[i + 1].y - knots[i].y) / arc);
        profile.length += arc;
        last_arc = arc;
    }
    profile.curvature.add(profile.length, 0.0);
    return profile;
}

}  // namespace

double bend_between(glm::dvec2 before, glm::dvec2 after) {
    return std::copysign(glm::distance(before, after), before.x * after.y - before.y * after.x);
}

double sharpened(double before, double turn, double after) {
    return turn - (before - 2.0 * turn + after) / 6.0;
}

Roadway clothoid_along(std::span<const glm::dvec3> knots) {
    constexpr int slices = 8;  // The integration takes this many steps between stations.
    const CurveProfile profile = curve_profile_of(knots);
    const auto pitches = static_cast<int>(std::ceil(profile.length / (0.99 * longest_pitch)));
    const double slice = profile.length / (pitches * slices);

    Roadway way;
    glm::dvec3 at(0.0);
    glm::dvec2 heading = glm::normalize(on_map(knots[1] - knots[0]));
    for (int i = 0; i <= pitches * slices; ++i) {
        if (i % slices == 0) {
            way.stations.push_back({at, heading, static_cast<float>(profile.grade.at(i * slice)),
                                    static_cast<float>(profile.curvature.at(i * slice))});
        }
        const double middle = (i + 0.5) * slice;
        const double half_turn = profile.curvature.at(middle) * slice / 2.0;
        heading = rotated(heading, half_turn);
        at += slice * glm::dvec3(heading.x, profile.grade.at(middle), heading.y);
        heading = rotated(heading, half_turn);
    }

    // The integrated curve misses the last knot slightly. It is rotated and scaled to fit, which
    // leaves its pieces clothoids.
    const glm::dvec3 wanted = knots.back() - knots.front();
    const glm::dvec3 reached = way.stations.back().at;
    const glm::dvec2 fit = complex_product(on_map(wanted), {reached.x, -reached.z}) /
                           glm::dot(on_map(reached), on_map(reached));
    const auto scale = static_cast<float>(glm::length(fit));
    for (int i = 0; i <= pitches; ++i) {
        Station& station = way.stations[i];
        const glm::dvec2 point = complex_product(on_map(station.at), fit);
        station.at =
            knots.front() +
            glm::dvec3(point.x, station.at.y + (wanted.y - reached.y) * i / pitches, point.y);
        station.heading = glm::normalize(complex_product(station.heading, fit));
        station.grade =
            (station.grade + static_cast<float>((wanted.y - reached.y) / profile.length)) / scale;
        station.curvature /= scale;
    }
    way.pitch = scale * static_cast<float>(slice * slices);
    return way;
}

}  // namespace wend
