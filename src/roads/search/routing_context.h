#pragma once

#include <limits>

#include "wend/roads/roadworks.h"

namespace wend {

inline constexpr float infinite = std::numeric_limits<float>::infinity();

/// Water or another road, as it concerns a road that passes.
struct Hazard {
    float low = infinite;  ///< The road may not lie between these heights.
    float high = -infinite;
    bool must_span = false;  ///< The ground here may not be moved, so there is no surface road.
    float water_depth = 0.0F;

    /// These metres are left before the road must bridge or tunnel. It is negative where it already
    /// must.
    float room = infinite;

    glm::vec2 nearest{0.0F};

    [[nodiscard]] bool bars(float height) const { return height > low && height < high; }
    [[nodiscard]] bool exists() const { return low < high; }
    void include(const Hazard& other);
};

/// The nearest edge of a maze's plot.
struct PlotEdge {
    float distance = infinite;  ///< Negative inside the plot.

    /// This is the distance, less the clearance that the road must keep from the plot.
    float room = infinite;

    glm::vec2 outward{0.0F};
};

/// The land and the roads already in it, as seen by one new road.
class RoutingContext {
public:
    RoutingContext(const Countryside& countryside, const RoadNetwork& earlier,
                   const Road::Shape& asked);

    const Countryside& land;
    const Heightfield& ground;
    const RoadNetwork& roads;
    const Road::Shape& shape;

    CrossSection section;
    float level_half;
    float grade;  ///< The steepest, as rise over run.

    /// The tightest bend, in metres. It is wider than was asked if the ground is too coarse.
    float radius;

    float lowest;  ///< No cutting goes below this height, where the sea would fill it.

    /// The depth that a tunnel must somewhere reach, to be worth its portals.
    [[nodiscard]] float buried() const {
        return std::max(section.headroom(), shape.max_cut) + 4.5F;
    }

    /// How far from a junction the two roads may still share their level ground.
    [[nodiscard]] float junction_reach() const {
        return 1.4F * (widest_level_half_ + level_half) + 2.0F;
    }

    /// How far from a junction a road keeps the other's level.
    [[nodiscard]] float level_reach() const { return widest_level_half_; }

    /// Returns whether the new road may run along `way`, which is one of `roads`.
    [[nodiscard]] bool may_share(const Roadway& way) const {
        return may_share_[&way - roads.ways().data()];
    }

    // `margin` adds that many metres to the distance at which water or a road counts as near.
    [[nodiscard]] Hazard water_near(glm::vec2 point, float margin) const;
    [[nodiscard]] Hazard roads_near(glm::vec2 point, float margin) const;

    [[nodiscard]] PlotEdge plot_edge_near(glm::vec2 point) const;

    /// Returns the deepest cut or fill allowed. It dwindles toward a maze, so as to leave the
    /// maze's ground alone.
    [[nodiscard]] float cut_beside(const PlotEdge& plot_edge) const;

private:
    Grid<std::uint8_t> wet_blocks_;
    std::vector<Bounds> plot_bounds_;
    std::vector<bool> may_share_;

    /// This is the widest among the roads that are already there.
    float widest_level_half_ = 0.0F;
};

/// Whether a sample is under water, or holds a river or a lake in.
[[nodiscard]] inline bool is_waterside(const Heightfield& ground, const Water& water,
                                       glm::ivec2 sample) {
    return water.levels.value_or(sample, Water::dry) != Water::dry ||
           ground.heights[sample] < water.sea_level.value_or(Water::dry);
}

/// The height that a road over another must keep above it.
[[nodiscard]] float separation_of(const CrossSection& upper, const CrossSection& lower);

}  // namespace wend
