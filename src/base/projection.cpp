#include "wend/base/projection.h"

#include <utility>

#include <glm/matrix.hpp>

namespace wend {

bool is_convex(const Quad& quad) {
    for (std::size_t i = 0; i < 4; ++i) {
        const glm::vec2 corner = quad[(i + 1) % 4];
        // The test is negated so that NaN fails it too.
        if (!(cross(corner - quad[i], quad[(i + 2) % 4] - corner) > 1e-5F)) {
            return false;
        }
    }
    return true;
}

Projection Projection::onto(const Quad& quad) {
    // The fourth corner is a weighted sum of the other three, and the weights are their depths.
    const glm::dvec3 origin(quad[0], 1.0);
    const glm::dvec3 right(quad[1], 1.0);
    const glm::dvec3 down(quad[3], 1.0);
    const glm::dvec3 weights =
        glm::inverse(glm::dmat3(-origin, right, down)) * glm::dvec3(quad[2], 1.0);
    return {glm::mat3(glm::dmat3(weights.y / weights.x * right - origin,
                                 weights.z / weights.x * down - origin, origin))};
}

Projection Projection::scaling(glm::vec2 factors, glm::vec2 then_moving) {
    return {{{factors.x, 0.0F, 0.0F}, {0.0F, factors.y, 0.0F}, {then_moving, 1.0F}}};
}

glm::vec2 Projection::operator()(glm::vec2 point) const {
    const glm::vec3 seen = matrix * glm::vec3(point, 1.0F);
    return glm::vec2(seen) / glm::max(seen.z, 0.02F);
}

Polyline Projection::operator()(Polyline line) const {
    for (glm::vec2& point : line) {
        point = (*this)(point);
    }
    return line;
}

Outlines Projection::operator()(Outlines outlines) const {
    for (Ring& ring : outlines) {
        ring = (*this)(std::move(ring));
    }
    return outlines;
}

Projection Projection::inverse() const {
    return {glm::mat3(glm::inverse(glm::dmat3(matrix)))};
}

}  // namespace wend
