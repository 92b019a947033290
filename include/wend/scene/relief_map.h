#pragma once

#include "wend/world/land.h"

namespace wend {

/// Returns the metres between contours, chosen so that on most of `land` they lie well apart at
/// this scale.
[[nodiscard]] float contour_interval_of(const Land& land, float metres_a_pixel);

/// Draws `area` as a map of its cover, its trees and its water, lit from the north-west, with every
/// fifth contour heavier. What lies off the land is transparent.
[[nodiscard]] Picture relief_map(const Land& land, const Bounds& area, glm::ivec2 size);

/// A place on a heavy contour at which to write its height.
struct ContourLabel {
    glm::vec2 at;
    glm::vec2 along;
    float height;
};

/// Returns the labels in `area`. Each keeps its place on the map while `area` pans.
[[nodiscard]] std::vector<ContourLabel> contour_labels_of(const Land& land, const Bounds& area,
                                                          float metres_a_pixel);

}  // namespace wend
