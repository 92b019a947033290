#include "circular/ring_network.h"

#include <algorithm>
#include <cmath>

#include "survey/breach.h"
#include "survey/surveyor.h"

namespace wend {

float RingNetwork::doorway_turn(Rings::Cell cell) const {
    const auto [begins, ends] = layout_.opening(Rings::arc_of(cell));
    return layout_.rings.turn_of(cell, (begins + ends) / 2.0F);
}

bool RingNetwork::is_floor(Node node) const {
    const Rings::Wall arc = Rings::arc_of(static_cast<Rings::Cell>(node));
    return !layout_.rings.is_outer(arc) || !layout_.stands(arc);
}

glm::vec2 RingNetwork::position(Node node) const {
    const Rings& rings = layout_.rings;
    const auto cell = static_cast<Rings::Cell>(node);
    if (rings.ring_of(cell) == rings.rim()) {
        return direction_at(doorway_turn(cell)) * rings.middle_radius(rings.rim()) * pitch_;
    }
    return rings.centre_of(cell) * pitch_;
}

std::vector<Door> RingNetwork::doors() const {
    const Rings& rings = layout_.rings;
    std::vector<Door> doors;
    for (int index = 0; index < rings.cells_in(rings.rim()); ++index) {
        if (const auto node = static_cast<Node>(rings.cell(rings.rim(), index)); is_floor(node)) {
            doors.push_back({node, {position(node), glm::normalize(position(node))}});
        }
    }
    return doors;
}

std::optional<Node> RingNetwork::nearest_floor(glm::vec2 point) const {
    // A point in an entrance is pushed outward, so that it finds that entrance's cell of the rim.
    const Rings& rings = layout_.rings;
    const float radius = glm::length(point) / pitch_;
    const float rim = rings.inner_radius(rings.rim());
    const Rings::Cell cell =
        rings.cell_at(radius > rim - 0.25F ? point / radius * rim * 2.0F / pitch_ : point / pitch_);
    return static_cast<Node>(is_floor(static_cast<Node>(cell)) ? cell : rings.inside(cell));
}

glm::vec2 RingNetwork::wall_between(Node a, Node b) const {
    const Rings& rings = layout_.rings;
    const auto inner = static_cast<Rings::Cell>(std::min(a, b));
    const auto outer = static_cast<Rings::Cell>(std::max(a, b));
    if (rings.ring_of(inner) == rings.ring_of(outer)) {
        return rings.point_on(Rings::spoke_of(rings.beside(inner, 1) == outer ? outer : inner),
                              0.5F) *
               pitch_;
    }
    return direction_at(doorway_turn(outer)) * rings.inner_radius(rings.ring_of(outer)) * pitch_;
}

Polyline RingNetwork::line_along(std::span<const Node> path) const {
    const Rings& rings = layout_.rings;
    Polyline line{position(path.front())};
    // Goes round the present ring to `turn`, the short way, and then straight to `ring`.
    const auto travel = [&](float turn, int ring) {
        if (const float radius = glm::length(line.back()) / pitch_; radius > 0.0F) {
            const float from = turns_of(line.back());
            const Polyline bend = arc(radius, from, turn - std::round(turn - from));
            for (const glm::vec2 point : std::span(bend).subspan(1)) {
                line.push_back(point * pitch_);
            }
        }
        line.push_back(direction_at(turn) * rings.middle_radius(ring) * pitch_);
    };
    for (std::size_t i = 1; i < path.size(); ++i) {
        const auto from = static_cast<Rings::Cell>(path[i - 1]);
        const auto to = static_cast<Rings::Cell>(path[i]);
        if (rings.ring_of(from) == rings.ring_of(to)) {
            travel(rings.turn_of(from, rings.beside(from, 1) == to ? 1.0F : 0.0F),
                   rings.ring_of(to));
        } else {
            travel(doorway_turn(std::max(from, to)), rings.ring_of(to));
        }
    }
    travel(turns_of(position(path.back())), rings.ring_of(static_cast<Rings::Cell>(path.back())));
    line.back() = position(path.back());
    return simplified(line, 0.002F * pitch_);
}

Survey survey(const CircularLayout& layout, const WallSettings& walls,
              const SurveyRequest& request) {
    const RingNetwork network(layout, walls.pitch());
    return survey_network(network, network, network.doors(), walls.corridor, request);
}

std::vector<Stroke> breach(const CircularLayout& layout, const WallSettings& walls, glm::vec2 from,
                           glm::vec2 to) {
    return breach_network(RingNetwork(layout, walls.pitch()), from, to);
}

}  // namespace wend
