#pragma once

#include <cstdint>
#include <optional>

#include "wend/base/geometry.h"
#include "wend/footprint/raster.h"

namespace wend {

/// A maze as shapes on the ground, in metres from its own centre, whichever editor made it.
class Footprint {
public:
    struct Nearest {
        glm::vec2 point;  ///< It lies on a wall's face.
        float distance;   ///< Negative inside a wall.
    };

    /// `ground` is all that the maze covers: its walls and the corridors between them.
    Footprint(Outlines walls, Outlines ground);

    [[nodiscard]] const Outlines& walls() const { return walls_; }
    [[nodiscard]] const Outlines& ground() const { return ground_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

    /// The nearest wall face, if the maze has walls at all. The cost grows with the square of the
    /// distance, so keep far points away with `bounds`.
    [[nodiscard]] std::optional<Nearest> nearest_wall(glm::vec2 point) const;

    [[nodiscard]] bool in_wall(glm::vec2 point) const;

private:
    struct Segment {
        glm::vec2 from;
        glm::vec2 to;
    };

    void index_segments();

    /// Counts the faces that a ray crosses east of `point`, which is slow but always right.
    [[nodiscard]] bool enclosed(glm::vec2 point) const;

    Outlines walls_;
    Outlines ground_;
    Bounds bounds_;

    PixelFrame buckets_;

    /// Each bucket's first index in `segments_`, followed by the total count.
    std::vector<std::uint32_t> bucket_starts_;

    std::vector<Segment> segments_;  ///< These are sorted by bucket.
};

}  // namespace wend
