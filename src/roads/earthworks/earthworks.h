#pragma once

#include "wend/roads/roadworks.h"

namespace wend {

/// Shapes the ground for one road after another. It never moves ground that holds water in, or that
/// lies under a maze or an earlier road.
class Earthworks {
public:
    Earthworks(Heightfield& ground, const Water& water, std::span<const Plot> plots);

    /// Continues the work of `other` on `ground`, which is a copy of its ground.
    Earthworks(const Earthworks& other, Heightfield& ground)
        : ground_(ground), fixed_(other.fixed_) {}

    /// Levels the ground under the surface road, keeps it below the bridges, and banks it up or
    /// down to where it was, within `shoulder` metres.
    void build(const Roadway& way, float shoulder);

private:
    /// Returns the metres from `sample` to the nearest fixed sample, or `reach` if that is less.
    [[nodiscard]] float distance_to_fixed(glm::ivec2 sample, float reach) const;

    /// Between widely spaced samples the ground is planar, but a bend in the road is not. This
    /// spreads the difference over the samples (Kaczmarz, 1937).
    void settle(const Roadway& way);

    Heightfield& ground_;
    Grid<std::uint8_t> fixed_;
};

}  // namespace wend
