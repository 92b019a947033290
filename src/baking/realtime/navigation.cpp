#include <algorithm>
#include <map>
#include <set>

#include "wend/baking/walking.h"
#include "wend/base/point_index.h"
#include "wend/models/solids.h"

namespace wend {
namespace {

/// A wider strip would let a route cut its corners, and so stray from the maze's own solution.
/// Godot merges vertices within a cube of 0.25 m, so it can be no narrower.
constexpr float half_strip = 0.185F;
constexpr float shortest_way = 0.7F;  ///< Metres. Places that are nearer than this are one.

/// Places, and the straight ways between them.
class WayGraph {
public:
    /// Returns the nearest place that is on about the same level and within `reach`.
    [[nodiscard]] std::optional<std::uint32_t> place_near(
        glm::vec3 point, float reach, const std::set<std::uint32_t>& but = {}) const {
        std::optional<std::uint32_t> nearest;
        index_.for_each_near(plan_of(point), reach, [&](std::uint32_t place, float distance) {
            if (distance <= reach &&
                std::abs(places_[place].y - point.y) < 1.0F + 0.3F * distance &&
                !but.contains(place)) {
                nearest = place;
                reach = distance;
            }
        });
        return nearest;
    }

    std::uint32_t place_at(glm::vec3 point) {
        if (const std::optional<std::uint32_t> found = place_near(point, shortest_way)) {
            return *found;
        }
        index_.add(plan_of(point), static_cast<std::uint32_t>(places_.size()));
        places_.push_back(point);
        neighbours_.emplace_back();
        return static_cast<std::uint32_t>(places_.size() - 1);
    }

    [[nodiscard]] const std::set<std::uint32_t>& neighbours_of(std::uint32_t place) const {
        return neighbours_[place];
    }

    void join(std::uint32_t a, std::uint32_t b) {
        if (a != b) {
            neighbours_[a].insert(b);
            neighbours_[b].insert(a);
        }
    }

    void add_line(const std::vector<glm::vec3>& line) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const std::uint32_t from = place_at(line[i - 1]);
            join(from, place_at(line[i]));
        }
    }

    /// Each way becomes a quadrilateral, and each junction a polygon with a side for each of its
    /// ways.
    [[nodiscard]] NavigationMesh strips() const {
        NavigationMesh mesh;
        // Looking along a way from its place, these are its corners on the left and on the right.
        std::map<std::pair<std::uint32_t, std::uint32_t>, std::array<std::uint32_t, 2>> mouths;
        for (std::uint32_t place = 0; place < places_.size(); ++place) {
            std::vector<std::uint32_t> round(neighbours_[place].begin(), neighbours_[place].end());
            const auto bearing_of = [&](std::uint32_t other) {
                return turns_of(plan_of(places_[other] - places_[place]));
            };
            std::ranges::sort(round, {}, bearing_of);
            const auto add_corner = [&](float turns, float reach) {
                mesh.vertices.push_back(places_[place] +
                                        lifted_to(reach * direction_at(turns), 0.05F));
                return static_cast<std::uint32_t>(mesh.vertices.size() - 1);
            };
            std::vector<std::uint32_t> junction;
            for (std::size_t i = 0; i < round.size(); ++i) {
                const std::uint32_t next = round[(i + 1) % round.size()];
                const float bearing = bearing_of(round[i]);
                if (round.size() == 1) {
                    mouths[{place, next}] = {add_corner(bearing - 0.25F, half_strip),
                                             add_corner(bearing + 0.25F, half_strip)};
                    continue;
                }
                const float half_angle = glm::fract(bearing_of(next) - bearing) / 2.0F;
                junction.push_back(add_corner(
                    bearing + half_angle, half_strip / std::max(direction_at(half_angle).y, 0.5F)));
                mouths[{place, round[i]}][1] = mouths[{place, next}][0] = junction.back();
            }
            if (junction.size() > 2) {
                mesh.polygons.push_back(std::move(junction));
            }
        }
        for (const auto& [way, mouth] : mouths) {
            if (const auto& [left, right] = mouths.at({way.second, way.first});
                way.first < way.second) {
                mesh.polygons.push_back({mouth[1], mouth[0], right, left});
            }
        }
        return mesh;
    }

private:
    std::vector<glm::vec3> places_;
    std::vector<std::set<std::uint32_t>> neighbours_;
    PointIndex<std::uint32_t> index_{4.0F};
};

void add_corridors(WayGraph& graph, const Site& site) {
    const Survey found = survey(site.maze, {.centre_lines = true}, site.footprint.get());
    // The junctions are placed first, so that no bend beside one takes its place.
    for (const Polyline& line : found.centre_lines) {
        graph.place_at(site.to_world(line.front()));
        graph.place_at(site.to_world(line.back()));
    }
    for (const Polyline& line : found.centre_lines) {
        const Polyline bends = simplified(line, 0.03F * site.maze.walls.corridor);
        graph.add_line(site.line_to_world(site.draped_on ? subdivided(bends, 3.0F) : bends));
    }
    for (const Entrance& entrance : found.entrances) {
        graph.add_line(
            {site.to_world(entrance.at), site.to_world(entrance.at + 1.5F * entrance.outward)});
    }
}

std::vector<glm::vec3> points_along(const Roadway& way) {
    std::vector<glm::vec3> points;
    const std::size_t stride = way.stations_in(3.0F);
    for (std::size_t i = 0; i + stride < way.stations.size(); i += stride) {
        points.push_back(way.stations[i].offset(0.0F));
    }
    points.push_back(way.stations.back().offset(0.0F));
    return points;
}

/// Leads each end of a road on to the door that it serves, or to the road that it meets.
void join_ends(WayGraph& graph, const Roadway& way, const World& world) {
    std::set<std::uint32_t> own;
    for (const glm::vec3 point : points_along(way)) {
        own.insert(graph.place_at(point));
    }
    for (const std::size_t end : {0U, 1U}) {
        const glm::vec3 point =
            (end == 0 ? way.stations.front() : way.stations.back()).offset(0.0F);
        const std::uint32_t place = graph.place_at(point);
        const bool is_loose = graph.neighbours_of(place).size() == 1 && !way.thresholds.at(end);
        std::uint32_t onward =
            is_loose ? graph.place_near(point, way.section.width + 3.0F, own).value_or(place)
                     : place;
        for (const Site& site :
             way.thresholds.at(end) ? std::span(world.sites) : std::span<const Site>()) {
            for (const Entrance& entrance : site.survey->entrances) {
                if (glm::distance(site.frame.to_map(entrance.at), *way.thresholds.at(end)) <
                    site.maze.walls.pitch() + 2.0F) {
                    onward = graph.place_at(site.to_world(entrance.at + 1.5F * entrance.outward));
                }
            }
        }
        graph.join(place, onward);
    }
}

}  // namespace

NavigationMesh navigation_mesh_of(const World& world) {
    WayGraph graph;
    for (const Site& site : world.sites) {
        add_corridors(graph, site);
    }
    const std::span<const Roadway> ways = world.land->roads().ways();
    for (const Roadway& way : ways) {
        graph.add_line(points_along(way));
    }
    for (const Roadway& way : ways) {
        join_ends(graph, way, world);
    }
    return graph.strips();
}

}  // namespace wend
