#include "structures.h"

#include <algorithm>
#include <cmath>

namespace wend {
namespace {

constexpr float kerb = 0.6F;  ///< Metres that a body steps up or down without noticing.
constexpr float body_height = 1.9F;

bool is_in_the_way(const Roadside& side, float feet, float radius) {
    const Roadway& way = *side.way;
    const CrossSection& section = way.section;
    const float above = feet - side.height();
    if (is_on_surface(side) || std::abs(side.ahead) > way.pitch) {
        return false;
    }
    if (side.station().structure == Structure::tunnel) {
        return std::abs(side.right) < section.clear_half() + CrossSection::lining + radius &&
               above > -body_height && above < section.headroom() + CrossSection::lining;
    }
    const bool at_deck = std::abs(side.right) < section.clear_half() + radius &&
                         above > -body_height - section.deck_depth() &&
                         above < CrossSection::railing;
    const bool at_pier = above < 0.0F && std::abs(side.right) < section.pier_half() + radius &&
                         std::ranges::binary_search(way.piers, side.index);
    return at_deck || at_pier;
}

bool is_blocked_at(const World& world, glm::vec2 position, float radius) {
    const float ground = world.ground().height_at(position);
    const auto blocks = [&](const Roadside& side) { return is_in_the_way(side, ground, radius); };
    return world.land->roads().nearest(position, CrossSection::lining + 1.0F, blocks).has_value();
}

std::optional<Roadside> road_at(const World& world, glm::vec2 position, float height,
                                float within) {
    return world.land->roads().nearest(position, 0.5F, [&](const Roadside& side) {
        return std::abs(side.height() - height) < within;
    });
}

}  // namespace

std::optional<Roadside> road_bridge_at(const World& world, glm::vec2 point) {
    return world.land->roads().nearest(point, 0.0F, [](const Roadside& side) {
        return side.station().structure == Structure::bridge;
    });
}

std::optional<Roadside> structure_under(const World& world, const Body& body) {
    return body.storey ? road_at(world, body.position, *body.storey, body_height) : std::nullopt;
}

std::optional<Body> step_among_structures(const World& world, Body body, glm::vec2 next,
                                          float radius) {
    const float feet = feet_of(world, body).y;
    const bool was_on = structure_under(world, body).has_value();
    const auto from = road_at(world, body.position, feet, kerb);
    const auto side = road_at(world, next, feet, kerb);
    // Whoever is inside something already, as after an edit, may walk out of it.
    const bool was_stuck = !from && is_blocked_at(world, body.position, radius);
    body.position = next;
    body.storey.reset();
    if (from && side && !is_on_surface(*side)) {
        const float room = side->way->section.half() + 0.1F - radius;
        if (was_on || (is_on_surface(*from) && std::abs(side->right) < room + radius)) {
            body.position += quarter_turn(side->station().heading) *
                             (std::clamp(side->right, -room, room) - side->right);
            body.storey = side->height();
            return body;
        }
    }
    const bool is_on_road =
        side && is_on_surface(*side) && std::abs(side->right) < side->way->section.half();
    return !is_on_road && is_blocked_at(world, next, radius) && !was_stuck ? std::nullopt
                                                                           : std::optional(body);
}

}  // namespace wend
