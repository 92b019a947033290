#pragma once

#include "search/router.h"

namespace wend {

/// Optimises the alignment of `route`, and returns it as evenly spaced knots. In one solve it
/// rounds the corners, smooths the profile and lessens the earthworks, while keeping near the route
/// and as far as possible within the limits. `step` is the spacing of the lattice that the route
/// was found on.
[[nodiscard]] std::vector<glm::dvec3> optimised_alignment(const Route& route,
                                                          const RoutingContext& context, float step,
                                                          const Task& task);

/// Whether `point` is so near one of the route's junctions that the other road is no hazard.
[[nodiscard]] bool is_at_junction(const Route& route, const RoutingContext& context,
                                  glm::vec2 point);

/// Stations of one road that are this far apart along it must keep out of each other's way.
[[nodiscard]] inline float doubling_back(const RoutingContext& context) {
    return 3.4F * context.level_half + 2.0F;
}

}  // namespace wend
