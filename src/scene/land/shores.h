#pragma once

#include "wend/base/point_index.h"
#include "wend/world/land.h"

namespace wend {

/// A steep river's surface meets the triangles of its bed in a zigzag. This gives it a shore that
/// runs beside its course instead.
class Shores {
public:
    explicit Shores(const Land& land);

    /// Returns the depth of water to show at a sample that has `depth` over it. Either is negative
    /// on a bank.
    [[nodiscard]] float shown_depth(glm::ivec2 sample, float depth) const;

private:
    struct Reach {
        glm::vec2 from;
        glm::vec2 to;
        float half_width;
        float shelving;  ///< The metres of depth that each metre from its shore adds.
    };

    const Land& land_;
    PointIndex<Reach> index_;
    float farthest_ = 0.0F;
};

}  // namespace wend
