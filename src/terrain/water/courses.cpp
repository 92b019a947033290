#include "water/courses.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace wend {
namespace {

/// Points at equal distances along `line`, at most `step` apart.
Polyline evenly_along(const Polyline& line, float step) {
    const float length = length_of(line);
    const int spans = 1 + static_cast<int>(length / step);
    Polyline points{line.front()};
    double behind = 0.0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double leg = glm::distance(line[i - 1], line[i]);
        const auto next = [&] { return static_cast<double>(points.size()) * length / spans; };
        while (std::ssize(points) < spans && next() < behind + leg) {
            points.push_back(
                glm::mix(line[i - 1], line[i], static_cast<float>((next() - behind) / leg)));
        }
        behind += leg;
    }
    points.push_back(line.back());
    return points;
}

Polyline line_of(const FlowPath& route, const Heightfield& ground, const Spring::Shape& spring,
                 std::optional<glm::vec2> mouth) {
    const Bounds map = ground.bounds();
    Polyline line{glm::clamp(spring.at, map.low, map.high)};
    for (const glm::ivec2 sample :
         route.samples | std::views::drop(route.samples.size() > 1 ? 1 : 0)) {
        line.push_back(ground.point_of(sample));
    }
    line.back() = mouth.value_or(line.back());
    // One pass of smoothing spreads a corner over about a square. A wide river gets more passes, so
    // that it bends more gently.
    const float squares =
        std::max(River::Point{.flow = spring.flow}.width() / ground.spacing, 1.5F);
    const int passes = std::min(static_cast<int>(squares * squares * 1.5F), 400);
    const float step = std::max(ground.spacing / 2.0F, 0.5F);
    return evenly_along(smoothed(evenly_along(smoothed(line, passes), step), 8), step);
}

/// Returns a level a little below the ground, and below both banks unless one of them is a cliff's
/// edge.
float highest_level(const Heightfield& ground, const River::Point& point, glm::vec2 heading) {
    const glm::vec2 across = quarter_turn(heading) * bed_radius(point, ground);
    const float middle = ground.height_at(point.at);
    const float bank =
        std::min(ground.height_at(point.at + across), ground.height_at(point.at - across));
    return std::clamp(bank, middle - point.depth(), middle) - 0.3F * point.depth();
}

/// `mouth` is the level of the sea or the river that it ends in.
void set_levels(River& river, const Heightfield& ground, const Lakebeds& lakes, float mouth) {
    std::vector<River::Point>& points = river.points;
    std::vector<float> least(points.size());
    float level = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const glm::vec2 heading = points[std::min(i + 1, points.size() - 1)].at -
                                  points[i - std::min<std::size_t>(i, 1)].at;
        const float lake = lakes.level_near(ground, points[i].at);
        level =
            std::min(level, lake != Water::dry
                                ? lake
                                : highest_level(ground, points[i],
                                                heading / std::max(glm::length(heading), 1e-6F)));
        points[i].level = level;
        // Where the river crosses a lake's shore, which may not be dug, its surface must stay above
        // that shore.
        float dug = 0.0F;
        bool on_shore = false;
        for (const auto& [sample, weight] : ground.triangle_at(points[i].at)) {
            dug += weight * std::max(lakes.floor_at(sample), level - points[i].depth());
            on_shore = on_shore || lakes.floor_at(sample) != Water::dry;
        }
        least[i] = lake != Water::dry ? lake : std::max(on_shore ? dug : level, level);
    }
    // A higher level downstream backs the water up behind it.
    for (std::size_t i = points.size(); i-- > 0;) {
        points[i].level = mouth = std::max(mouth, least[i]);
    }
}

std::size_t nearest_point(const River& river, glm::vec2 place) {
    const auto distance = [&](const River::Point& point) { return glm::distance(point.at, place); };
    return static_cast<std::size_t>(std::ranges::min_element(river.points, {}, distance) -
                                    river.points.begin());
}

}  // namespace

float River::Point::width() const {
    return 3.5F * std::sqrt(flow);
}

float River::Point::carved_width(float spacing) const {
    return std::max(width(), 1.8F * spacing);
}

float River::Point::depth() const {
    // This is the flow to the power 3/8. Square roots give the same bits on every processor, and
    // `pow` does not.
    return 0.55F * std::sqrt(std::sqrt(std::sqrt(flow * flow * flow)));
}

std::vector<River> lay_courses(const Heightfield& ground, const std::vector<FlowPath>& routes,
                               std::span<const Spring::Shape> springs, const Lakebeds& lakes,
                               std::optional<float> sea_level) {
    std::vector<River> rivers;
    // For each tributary, this is the index of the point that it joins on the other river.
    std::vector<std::size_t> junctions(routes.size());
    for (const FlowPath& route : routes) {
        const Spring::Shape& spring = springs[route.spring];
        std::optional<glm::vec2> mouth;
        if (route.end == River::End::river) {
            const River& main = rivers[route.joins];
            junctions[rivers.size()] = nearest_point(main, ground.point_of(route.samples.back()));
            mouth = main.points[junctions[rivers.size()]].at;
        }
        River& river = rivers.emplace_back(River{.end = route.end});
        for (const glm::vec2 at : line_of(route, ground, spring, mouth)) {
            river.points.push_back({.at = at, .flow = spring.flow});
        }
    }
    // Tributaries come later than what they join, so each has its whole flow when it is added.
    for (std::size_t i = routes.size(); i-- > 0;) {
        if (routes[i].end == River::End::river) {
            for (River::Point& point :
                 std::span(rivers[routes[i].joins].points).subspan(junctions[i])) {
                point.flow += rivers[i].points.back().flow;
            }
        }
    }
    for (std::size_t i = 0; i < routes.size(); ++i) {
        const bool joins = routes[i].end == River::End::river;
        const float mouth = joins ? rivers[routes[i].joins].points[junctions[i]].level
                                  : sea_level.value_or(Water::dry);
        set_levels(rivers[i], ground, lakes, mouth);
        if (joins) {
            rivers[i].points.back().level = mouth;
        }
    }
    return rivers;
}

void settle(std::vector<River>& rivers, const std::vector<FlowPath>& routes,
            const Heightfield& ground, const Lakebeds& lakes, std::optional<float> sea_level) {
    for (std::size_t i = 0; i < rivers.size(); ++i) {
        std::span<River::Point> points = rivers[i].points;
        float below = sea_level.value_or(Water::dry);
        if (routes[i].end == River::End::river) {
            const River& main = rivers[routes[i].joins];
            below = points.back().level = main.points[nearest_point(main, points.back().at)].level;
            points = points.first(points.size() - 1);
        }
        for (River::Point& point : std::views::reverse(points)) {
            const float bed = ground.height_at(point.at);
            const float settled = std::clamp(point.level, bed, bed + 1.5F * point.depth());
            point.level = below = std::max({below, settled, lakes.level_near(ground, point.at)});
        }
    }
}

}  // namespace wend
