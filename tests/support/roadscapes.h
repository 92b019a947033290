#pragma once

#include <cmath>

#include "wend/base/parallel.h"
#include "wend/world/world.h"

// Small made-up lands, each of which asks one thing of a road that runs from west to east.

namespace wend {

template <typename HeightAt>
Project land_of(const HeightAt& height_at, int samples = 201) {
    return {landscape_of(
        {grid_of(glm::ivec2(samples),
                 [&](glm::ivec2 at) { return float{height_at(2.0F * glm::vec2(at))}; }),
         2.0F})};
}

/// From 1 within `half` of zero, to 0 at `half + side`.
inline float plateau(float x, float half, float side) {
    return 1.0F - glm::smoothstep(half, half + side, std::abs(x));
}

inline Project gorge() {
    return land_of([](glm::vec2 at) { return 50.0F - 30.0F * plateau(at.x - 200, 14, 16); });
}

inline Project ridge() {
    return land_of([](glm::vec2 at) { return 10.0F + 60.0F * plateau(at.x - 200, 4, 55); });
}

inline Project plain() {
    return land_of([](glm::vec2) { return 10.0F; });
}

inline Project with_road(Project project, Road::Shape shape = {}) {
    if (shape.stops.empty()) {
        shape.stops = {{40, 200}, {360, 200}};
    }
    return with_added(std::move(project), Road{.shape = std::move(shape)});
}

}  // namespace wend
