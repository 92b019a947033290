#pragma once

#include "search/routing_context.h"

namespace wend {

/// A selection of the points of a square lattice. They lie `step` metres apart, starting from the
/// map's north-west corner.
struct Corridor {
    float step;
    glm::ivec2 first;  ///< This is counted in steps.
    Grid<std::uint8_t> chosen;

    [[nodiscard]] glm::vec2 point_of(glm::ivec2 at) const { return glm::vec2(first + at) * step; }
    [[nodiscard]] glm::vec2 place_of(glm::vec2 point) const {
        return point / step - glm::vec2(first);
    }
};

/// What a road would meet round one lattice point.
struct Cell {
    float ground = 0.0F;

    /// The deepest cut or fill, in metres. It is negative where there can be no road.
    float cut = 0.0F;

    /// Forest, water, hillside and nearby roads add this to the cost of a metre of surface road.
    float surcharge = 0.0F;

    Hazard water;
    Hazard all;  ///< This combines the water and the roads.
};

/// The land, sampled for the search over a corridor's rectangle.
class Lattice {
public:
    /// With a `coarseness` above 1, it stands in for a lattice that is that many times finer. It
    /// allows deeper cuts in proportion, so that it refuses no road that the finer one would find.
    Lattice(const RoutingContext& seen, const Corridor& sampled, float coarseness);

    const RoutingContext& context;
    const Corridor& corridor;
    const float cut;

    [[nodiscard]] const Cell& operator[](glm::ivec2 at) const { return cells_[at]; }

    /// Returns the cell nearest to `place`, which is in steps from the corridor's first point.
    [[nodiscard]] const Cell& cell_at(glm::vec2 place) const {
        return cells_.nearest(glm::ivec2(place + 0.5F));
    }

    /// `place` must lie among the lattice's points, so this can skip the edge tests that `bilinear`
    /// makes.
    [[nodiscard]] float ground_at(glm::vec2 place) const {
        const glm::ivec2 first = place;
        const glm::vec2 within = place - glm::vec2(first);
        const auto along = [&](int y) {
            return glm::mix(ground_[{first.x, y}], ground_[{first.x + 1, y}], within.x);
        };
        return glm::mix(along(first.y), along(first.y + 1), within.y);
    }

    /// The deepest cut or fill at a point that is off the lattice.
    [[nodiscard]] float cut_beside(const PlotEdge& plot_edge) const {
        return cut * context.cut_beside(plot_edge) / context.shape.max_cut;
    }

    /// The heights at which a road may pass `cell`. Any that is on the ground comes first.
    [[nodiscard]] std::vector<float> heights_at(const Cell& cell) const;

private:
    Grid<Cell> cells_;
    Grid<float> ground_;  ///< It has an extra row and column, for interpolation.
    std::vector<float> lifts_;
};

}  // namespace wend
