#pragma once

#include <set>

#include "corridors.h"

namespace wend {

/// Says where there is room for a prop. A prop is admitted if it leaves every corridor's centre
/// line clear, or else has a clear ring all round it. A walker who follows the centre lines, and
/// goes round those rings, can then still get everywhere.
class Clearance {
public:
    /// The ground that a prop asks for, on the map.
    struct Claim {
        std::vector<Capsule> plans;
        bool is_solid = true;
        bool is_built_in = false;  ///< It may overlap a wall, and may stand on a road's edge.
        bool is_aside = false;     ///< It leaves the ways clear.
    };

    explicit Clearance(const World& world);

    /// Returns null for a maze that is too large to have props.
    [[nodiscard]] const Corridors* corridors_of(const Site& site) const;

    [[nodiscard]] bool admits(const Claim& claim) const;
    void add(const Claim& claim);
    /// Returns the claim, with `is_aside` worked out. That must be done before it is added.
    [[nodiscard]] Claim judged(Claim claim) const;

    /// Whether a body can pass `plan` along every centre line that comes near it.
    [[nodiscard]] bool leaves_ways_clear(const Capsule& plan) const;
    /// Returns the centre lines that come within `reach` of `point`, and maybe some more.
    [[nodiscard]] std::vector<Capsule> ways_near(glm::vec2 point, float reach) const;

private:
    struct Occupant {
        Capsule plan;
        bool is_solid;
        bool needs_ring;
    };

    void index_ways_in(glm::ivec2 square) const;
    [[nodiscard]] bool suits_the_land(const Capsule& plan) const;
    [[nodiscard]] float gap_to_walls(const Capsule& plan) const;

    const World& world_;
    std::vector<std::optional<Corridors>> corridors_;  ///< By site.
    // The ways are indexed a square at a time, since after an edit only a few are asked for.
    mutable PointIndex<Capsule> ways_{8.0F};
    mutable std::set<std::pair<int, int>> indexed_squares_;
    PointIndex<Occupant> occupants_{8.0F};
    float widest_ = 0.0F;  ///< The greatest reach of an occupant.
};

}  // namespace wend
