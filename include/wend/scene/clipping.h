#pragma once

#include <vector>

#include <glm/common.hpp>

#include "wend/models/mesh.h"

namespace wend {

[[nodiscard]] inline Vertex between(Vertex from, const Vertex& to, float share) {
    from.position += share * (to.position - from.position);
    from.normal += share * (to.normal - from.normal);
    from.uv += share * (to.uv - from.uv);
    from.colour.a = glm::mix(from.colour.a, to.colour.a, share);
    return from;
}

/// Returns the part of a convex face where `beyond`, which is linear over it, is not negative
/// (Sutherland and Hodgman, 1974). It has fewer than three corners if there is none.
template <typename Corner, typename Beyond>
[[nodiscard]] std::vector<Corner> clipped(const std::vector<Corner>& face, const Beyond& beyond) {
    std::vector<Corner> part;
    for (std::size_t i = 0; i < face.size(); ++i) {
        const Corner& from = face[i];
        const Corner& to = face[(i + 1) % face.size()];
        const float from_beyond = beyond(from);
        const float to_beyond = beyond(to);
        if (from_beyond >= 0.0F) {
            part.push_back(from);
        }
        if (from_beyond * to_beyond < 0.0F) {
            part.push_back(between(from, to, from_beyond / (from_beyond - to_beyond)));
        }
    }
    return part;
}

}  // namespace wend
