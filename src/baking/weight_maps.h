#pragma once

#include "wend/scene/terrain_making.h"

namespace wend {

/// Reads the maps of the ground that the renderer is given.
class WeightMaps {
public:
    explicit WeightMaps(const Land& land);

    [[nodiscard]] GroundWeights weights_at(glm::vec2 point) const;

    /// Returns the metres of river or lake over the ground. It is negative on a bank.
    [[nodiscard]] float fresh_depth_at(glm::vec2 point) const;

private:
    [[nodiscard]] glm::vec4 at(glm::vec2 point, int layer) const;

    float spacing_;
    Picture stack_;
    glm::ivec2 size_;
};

}  // namespace wend
