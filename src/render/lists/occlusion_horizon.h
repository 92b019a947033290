#pragma once

#include "projection.h"

namespace wend {

/// How high the walls and the hills rise round an eye, by bearing and by distance. Whatever lies
/// behind them and below that cannot be seen, and need not be drawn.
class OcclusionHorizon {
public:
    OcclusionHorizon(const Scene& scene, const View& view);

    /// Returns true only if all of `box` is hidden.
    [[nodiscard]] bool hides(const PartBox& box) const;

private:
    void add_walls(const Part& part);
    void add_hills(const Terrain& terrain, const View& view);
    void open_tunnel(const Bore& bore);
    void raise(int sector, float distance, float slope);

    glm::vec3 eye_;

    /// For each sector and ring, the steepest slope up to what lies within that ring.
    Grid<float> slopes_;
};

}  // namespace wend
