#pragma once

#include <vector>

#include <glm/vec3.hpp>

#include "wend/base/geometry.h"
#include "wend/base/point_index.h"
#include "wend/footprint/walls.h"

namespace wend {

/// A deck over one passage, with a flight of steps at each end. Lengths are in metres, and places
/// are from the centre of its maze.
struct Footbridge {
    static constexpr float headroom = 2.1F;
    static constexpr float rise = headroom + 0.15F;  ///< To the top of the deck.
    static constexpr int steps = 13;                 ///< In each flight.
    static constexpr float railing_height = 1.05F;
    static constexpr float railing_width = 0.1F;

    glm::vec2 centre;
    glm::vec2 along;   ///< A unit vector.
    float half_width;  ///< It includes a railing.
    float half_span;
    float run;  ///< The length of each flight.

    /// From its centre to the foot of either flight.
    [[nodiscard]] float reach() const { return half_span + run; }

    /// Game engines let a character climb 45 degrees.
    [[nodiscard]] bool is_too_steep_over(float rise_of_ground) const {
        return run < 1.05F * (rise + rise_of_ground);
    }
    [[nodiscard]] bool is_too_steep() const { return is_too_steep_over(0.0F); }

    /// In its own frame, x runs along it and y across it.
    [[nodiscard]] glm::vec2 to_own(glm::vec2 point) const {
        return {glm::dot(point - centre, along), cross(along, point - centre)};
    }
    [[nodiscard]] glm::vec2 from_own(glm::vec2 own) const {
        return centre + own.x * along + own.y * quarter_turn(along);
    }

    /// The height of a walker's feet, which glide up the middle of the steps.
    [[nodiscard]] float height_at(float own_x) const;

    /// How far from its centre a step begins. They are counted from 0 at the foot.
    [[nodiscard]] float riser_at(int step) const;

    [[nodiscard]] Ring outline() const;

    /// Returns its railings and its steps as a plan draws them, with a pen of `width`.
    [[nodiscard]] Outlines symbol(float width) const;

    bool operator==(const Footbridge&) const = default;
};

/// The number of cells that a flight needs in order to be easy to climb, where their centres are
/// `spacing` pitches apart.
[[nodiscard]] int cells_in_a_flight(float spacing, const WallSettings& walls);

/// `centre` is that of the cell under the deck, and `step` leads to the next cell along the bridge.
/// Both are in pitches.
[[nodiscard]] Footbridge footbridge_over(glm::vec2 centre, glm::vec2 step, int flight,
                                         const WallSettings& walls);

/// The footbridges of one maze. A line goes over one if it runs along its middle, and otherwise
/// passes under it.
class Footbridges {
public:
    explicit Footbridges(std::vector<Footbridge> bridges = {});

    [[nodiscard]] const std::vector<Footbridge>& all() const { return all_; }

    /// Calls `visit` with each whose outline is within `margin` of `point`, and with that point in
    /// its own frame.
    template <typename Visit>
    void for_each_at(glm::vec2 point, float margin, Visit&& visit) const {
        index_.for_each_near(point, farthest_corner_ + 2.0F * margin,
                             [&](std::size_t index, float) {
                                 const Footbridge& bridge = all_[index];
                                 const glm::vec2 own = bridge.to_own(point);
                                 if (std::abs(own.x) <= bridge.reach() + margin &&
                                     std::abs(own.y) <= bridge.half_width + margin) {
                                     visit(bridge, own);
                                 }
                             });
    }

    /// Gives each point its height above the floor, as y. It adds points where flights begin and
    /// end.
    [[nodiscard]] std::vector<glm::vec3> lifted(const Polyline& line) const;

    /// Returns the parts of `line` that no deck hides.
    [[nodiscard]] std::vector<Polyline> seen_from_above(const Polyline& line) const;

    bool operator==(const Footbridges& other) const { return all_ == other.all_; }

private:
    [[nodiscard]] std::vector<const Footbridge*> along(glm::vec2 from, glm::vec2 to) const;

    std::vector<Footbridge> all_;
    PointIndex<std::size_t> index_{16.0F};
    float farthest_corner_ = 0.0F;
};

}  // namespace wend
