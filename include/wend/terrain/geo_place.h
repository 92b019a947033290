#pragma once

#include <string>

#include <glm/glm.hpp>

namespace wend {

/// Where a map lies on the Earth. Points are in the units of the coordinate system, easting or
/// longitude first.
struct GeoPlace {
    std::string system;  ///< The coordinate system, as well-known text (WKT).
    glm::dvec2 north_west;
    glm::dvec2 across;  ///< From there to the north-east corner.
    glm::dvec2 down;    ///< From there to the south-west corner.

    /// Returns the point that lies at those shares of the map's width and depth.
    [[nodiscard]] glm::dvec2 point_at(glm::dvec2 shares) const {
        return north_west + shares.x * across + shares.y * down;
    }

    bool operator==(const GeoPlace&) const = default;
};

}  // namespace wend
