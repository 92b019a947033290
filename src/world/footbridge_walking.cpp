#include "footbridge_walking.h"

#include <algorithm>
#include <cmath>

#include "wend/world/world.h"

namespace wend {
namespace {

template <typename Visit>
void for_each_footbridge_at(const World& world, glm::vec2 position, float margin,
                            const Visit& visit) {
    for (const Site& site : world.sites) {
        site.bridges->for_each_at(
            site.frame.to_local(position), margin,
            [&](const Footbridge& bridge, glm::vec2 own) { visit(site, bridge, own); });
    }
}

float surface_of(const Site& site, const Footbridge& bridge, glm::vec2 own) {
    return site.to_world(bridge.from_own(own)).y + bridge.height_at(own.x);
}

bool carries(const Site& site, const Footbridge& bridge, glm::vec2 own,
             std::optional<float> storey) {
    return std::abs(own.x) > bridge.half_span ||
           (storey && *storey > surface_of(site, bridge, own) - Footbridge::rise / 2.0F);
}

/// From the ground, a flight is a back wall and two railings, and is open only at its foot.
glm::vec2 clear_of_flight(const Footbridge& bridge, glm::vec2 own, float radius) {
    constexpr float half_railing = Footbridge::railing_width / 2.0F;
    const glm::vec2 mirror(std::copysign(1.0F, own.x), std::copysign(1.0F, own.y));
    const glm::vec2 corner(bridge.half_span + half_railing, bridge.half_width - half_railing);
    own *= mirror;
    for (const glm::vec2 end :
         {glm::vec2(corner.x, 0.0F), {bridge.reach() - half_railing, corner.y}}) {
        const glm::vec2 nearest = nearest_on_segment(own, corner, end);
        if (const float apart = glm::distance(own, nearest);
            apart > 0.0F && apart < radius + half_railing) {
            own = nearest + (own - nearest) * (radius + half_railing) / apart;
        }
    }
    return own * mirror;
}

}  // namespace

std::optional<float> footbridge_height_under(const World& world, const Body& body) {
    std::optional<float> found;
    for_each_footbridge_at(world, body.position, 0.0F,
                           [&](const Site& site, const Footbridge& bridge, glm::vec2 own) {
                               if (carries(site, bridge, own, body.storey)) {
                                   found = surface_of(site, bridge, own);
                               }
                           });
    return found;
}

glm::vec2 kept_by_footbridges(const World& world, const Body& body, glm::vec2 next, float radius) {
    const float margin = radius + glm::distance(body.position, next);
    for_each_footbridge_at(
        world, body.position, margin,
        [&](const Site& site, const Footbridge& bridge, glm::vec2 from) {
            const glm::vec2 asked = bridge.to_own(site.frame.to_local(next));
            glm::vec2 own = asked;
            if (std::abs(from.x) <= bridge.reach() && std::abs(from.y) <= bridge.half_width &&
                carries(site, bridge, from, body.storey)) {
                const float room =
                    std::max(bridge.half_width - Footbridge::railing_width - radius, 0.0F);
                own.y = std::clamp(own.y, -room, room);
            } else {
                own = clear_of_flight(bridge, own, radius);
            }
            next = own == asked ? next : site.frame.to_map(bridge.from_own(own));
        });
    return next;
}

}  // namespace wend
