#pragma once

#include <limits>

#include "wend/roads/roadworks.h"

namespace wend {

inline constexpr float endless = std::numeric_limits<float>::infinity();

/// Water or another road, as it concerns a road that passes.
struct Hazard {
    float low = endless;  ///< The road may not lie between these heights.
    float high = -endless;
    bool must_span = false;  ///< The ground here may not be moved, so there is no surface road.
    float water_depth = 0.0F;
    float room = endless;  ///< Metres to spare before it must be spanned. Negative where it must.
    glm::vec2 nearest{0.0F};

    [[nodiscard]] bool bars(float height) const { return height > low && height < high; }
    [[nodiscard]] bool exists() const { return low < high; }
    void include(const Hazard& other);
};

/// The nearest edge of a maze's plot.
struct Fence {
    float distance = endless;  ///< Negative inside the plot.
    float room = endless;      ///< What is left of that beyond the road's berth.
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
    float grade;   ///< The steepest, as rise over run.
    float radius;  ///< The tightest, which is wider than was asked if the ground is too coarse.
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

    /// Whether one of `roads` will do as a part of this one.
    [[nodiscard]] bool may_share(const Roadway& way) const {
        return may_share_[&way - roads.ways().data()];
    }

    // Each takes in what is within `margin` of mattering.
    [[nodiscard]] Hazard water_near(glm::vec2 point, float margin) const;
    [[nodiscard]] Hazard roads_near(glm::vec2 point, float margin) const;

    [[nodiscard]] Fence fence_near(glm::vec2 point) const;

    /// The deepest cut or fill, which dwindles toward a maze so as to leave its ground alone.
    [[nodiscard]] float cut_beside(const Fence& fence) const;

private:
    Grid<std::uint8_t> wet_blocks_;
    std::vector<Bounds> plot_bounds_;
    std::vector<bool> may_share_;
    float widest_level_half_ = 0.0F;  ///< Of the roads that are already there.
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
