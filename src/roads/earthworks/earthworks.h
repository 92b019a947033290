#pragma once

#include "wend/roads/roadworks.h"

namespace wend {

/// Shapes the ground for one road after another. It never moves what holds water in, what a maze
/// stands on, or what an earlier road does.
class Earthworks {
public:
    Earthworks(Heightfield& ground, const Water& water, std::span<const Plot> plots);

    /// The same works so far, on a copy of their ground.
    Earthworks(const Earthworks& other, Heightfield& ground)
        : ground_(ground), fixed_(other.fixed_) {}

    /// Levels the ground under the surface road, keeps it below the bridges, and banks it up or
    /// down to where it was, within `shoulder` metres.
    void build(const Roadway& way, float shoulder);

private:
    /// The metres from `sample` to the nearest that may not move, if less than `reach`.
    [[nodiscard]] float freedom_at(glm::ivec2 sample, float reach) const;

    /// Between samples far apart the ground is flat where a bend is not. This shares out the
    /// difference (Kaczmarz, 1937).
    void settle(const Roadway& way);

    Heightfield& ground_;
    Grid<std::uint8_t> fixed_;
};

}  // namespace wend
