#include "survey/floor.h"

#include <algorithm>
#include <numbers>

#include "wend/footprint/walls.h"

#include "survey/breach.h"
#include "survey/surveyor.h"

namespace wend {
namespace {

constexpr float finest_step = 0.1F;  ///< A passage's width is judged to about this many metres.
constexpr float most_samples_a_side = 2500.0F;

PixelFrame frame_for(const Bounds& bounds, float corridor) {
    const float step =
        std::max({finest_step, corridor / 20.0F, bounds.longest_side() / most_samples_a_side});
    return {bounds.low - 2.0F * step, step, glm::ivec2(bounds.size() / step) + 5};
}

/// The distances are exact up to `exact_reach`, and a chamfer estimate beyond it.
Grid<float> distances_to(const Outlines& walls, const PixelFrame& frame, float exact_reach) {
    Grid<float> distances(frame.size, std::numeric_limits<float>::max());
    for (const Ring& ring : walls) {
        const Polyline face = subdivided(closed(ring), 4.0F * exact_reach);
        for (std::size_t i = 1; i < face.size(); ++i) {
            const Bounds around = bounds_of(std::span(face).subspan(i - 1, 2)).grown(exact_reach);
            for_each_place(glm::max(frame.pixel_at(around.low), 0),
                           glm::min(frame.pixel_at(around.high) + 1, frame.size),
                           [&](glm::ivec2 at) {
                               const glm::vec2 point = frame.centre_of(at);
                               const glm::vec2 on = nearest_on_segment(point, face[i - 1], face[i]);
                               distances[at] = std::min(distances[at], glm::distance(point, on));
                           });
        }
    }
    const float diagonal = frame.step * std::numbers::sqrt2_v<float>;
    for (const int sweep : {1, -1}) {
        for_each_place({1, 1}, frame.size - 1, [&](glm::ivec2 counted) {
            const glm::ivec2 at = sweep > 0 ? counted : frame.size - 1 - counted;
            const auto behind = [&](int x, int y) {
                return distances[at - sweep * glm::ivec2(x, y)];
            };
            distances[at] =
                std::min({distances[at], behind(1, 0) + frame.step, behind(0, 1) + frame.step,
                          behind(1, 1) + diagonal, behind(-1, 1) + diagonal});
        });
    }
    return distances;
}

}  // namespace

Floor::Floor(const Footprint& footprint, float corridor)
    : frame_(frame_for(footprint.bounds(), corridor)),
      corridor_(corridor),
      clearance_(distances_to(footprint.walls(), frame_, body_width / 2.0F + frame_.step)),
      samples_(frame_.size) {
    // Neighbours that are both this far from every face cannot have a wall between them.
    const float clear = 0.51F * frame_.step;
    // A passage's samples may all miss its exact middle, so half a step is allowed for that.
    const float roomy = std::max((body_width - frame_.step) / 2.0F, clear);
    const auto ground = rasterise(footprint.ground(), frame_);
    const auto walls = rasterise(footprint.walls(), frame_);
    for_each_place(frame_.size, [&](glm::ivec2 at) {
        if (ground[at] == 0) {
            samples_[at] = SampleKind::outside;
        } else if (walls[at] != 0 || clearance_[at] < clear) {
            samples_[at] = SampleKind::wall;
        } else {
            samples_[at] = clearance_[at] < roomy ? SampleKind::tight : SampleKind::floor;
        }
    });
    discard_nooks();
}

bool Floor::on_edge(Node node) const {
    return std::ranges::any_of(neighbours(node), [&](Node next) {
        return samples_.values()[next] == SampleKind::outside;
    });
}

/// Removes scraps of floor, so that a sliver in a wedge does not count as a room, nor a bay in the
/// outer wall as an entrance.
void Floor::discard_nooks() {
    const float standing_width = std::max(corridor_ - body_width, 0.0F) / frame_.step;
    FloodFill flood(*this);
    std::vector<Node> part;
    for (Node source = 0; source < size(); ++source) {
        if (!is_floor(source) || flood.reached(source)) {
            continue;
        }
        part.clear();
        flood.spread(source, [&](Node node) { part.push_back(node); });
        const bool bay = std::ranges::any_of(part, [&](Node node) { return on_edge(node); });
        const float cells = static_cast<float>(part.size()) / (standing_width * standing_width);
        if (cells < (bay ? 0.75F : 0.25F)) {
            for (const Node node : part) {
                samples_.values()[node] = SampleKind::tight;
            }
        }
    }
}

float Floor::cut_to_stand_at(Node node) const {
    if (is_floor(node)) {
        return 0.0F;
    }
    const bool in_wall = samples_.values()[node] == SampleKind::wall;
    const float clearance = clearance_.values()[node];
    // The outer wall is the last resort: a cut along it would open the maze to the outside.
    const float price = on_edge(node) ? 100.0F : 1.0F;
    return price * std::max(body_width + (in_wall ? clearance : -clearance), frame_.step);
}

std::vector<Door> Floor::doors() const {
    std::vector<Door> doors;
    std::vector<bool> seen(size());
    const auto claim = [&](Node node) {
        const bool fresh = !seen[node] && is_floor(node) && on_edge(node);
        seen[node] = true;
        return fresh;
    };
    for (Node first = 0; first < size(); ++first) {
        if (!claim(first)) {
            continue;
        }
        Node widest = first;
        glm::vec2 outward(0.0F);
        for (std::vector<Node> threshold{first}; !threshold.empty();) {
            const Node node = threshold.back();
            threshold.pop_back();
            widest = clearance_.values()[node] > clearance_.values()[widest] ? node : widest;
            const glm::ivec2 at = samples_.place_of(node);
            for_each_place(at - 1, at + 2, [&](glm::ivec2 beside) {
                if (samples_[beside] == SampleKind::outside) {
                    outward += glm::vec2(beside - at);
                } else if (const auto next = static_cast<Node>(samples_.index_of(beside));
                           claim(next)) {
                    threshold.push_back(next);
                }
            });
        }
        // A maze with no outer wall is open all round, so its outward directions cancel and south
        // is used.
        outward = outward == glm::vec2(0.0F) ? glm::vec2(0.0F, 1.0F) : glm::normalize(outward);
        doors.push_back({widest, {position(widest), outward}});
    }
    return doors;
}

std::optional<Node> Floor::nearest_floor(glm::vec2 point) const {
    return nearest_floor_around(*this, frame_.size, frame_.pixel_at(point), point);
}

Polyline Floor::line_along(std::span<const Node> path) const {
    Polyline line;
    for (const Node node : path) {
        line.push_back(position(node));
    }
    return simplified(smoothed(std::move(line), 12), frame_.step / 4.0F);
}

Survey survey(const Footprint& footprint, float corridor, const SurveyRequest& request) {
    const Floor floor(footprint, corridor);
    throw_if_cancelled(request.stop);
    const std::vector<Door> doors = floor.doors();
    std::vector<Node> anchors;
    anchors.reserve(doors.size());
    for (const Door& door : doors) {
        anchors.push_back(door.node);
    }
    SurveyRequest on_floor = request;
    for (std::optional<glm::vec2>* end : {&on_floor.start, &on_floor.goal}) {
        // An end just outside an entrance is put in it, or the two would make a fork.
        for (const Door& door : *end && !encloses(footprint.ground(), **end)
                                    ? std::span(doors)
                                    : std::span<const Door>()) {
            *end = glm::distance(door.entrance.at, **end) < corridor + body_width ? door.entrance.at
                                                                                  : **end;
        }
        if (const auto node = *end ? floor.nearest_floor(**end) : std::nullopt) {
            anchors.push_back(*node);
            *end = floor.position(*node);
        }
    }
    return survey_network(floor, floor.thinned(anchors, request.stop), doors, corridor, on_floor);
}

std::vector<Stroke> breach(const Footprint& footprint, float corridor, glm::vec2 from,
                           glm::vec2 to) {
    return breach_network(Floor(footprint, corridor), from, to);
}

}  // namespace wend
