#pragma once

#include "search/link_pricer.h"

namespace wend {

/// Gathers the places and links of a road's legs. Legs meet only at the stop between them, so
/// that every way from the first stop to the last passes the others in order.
class GraphBuilder {
public:
    /// Adds a place on the ground. Near another road it adds more, cut or filled toward that road's
    /// level, so that the last few metres of height need no long ramp beside it.
    Column add_end(const Lattice& lattice, glm::vec2 at);

    /// Adds a place at each height at which a road may pass.
    Column add_waypoint(const Lattice& lattice, glm::vec2 at);

    /// Adds the corridor's points, the roads that are already there, and all links among them and
    /// the two stops. Returns the column at each point.
    Grid<Column> add_leg(const Lattice& lattice, const Column& from, const Column& to, int mask,
                         const Task& task);

    [[nodiscard]] Graph finish() &&;

private:
    /// Where a new road may leave one that is already there.
    struct JunctionSite {
        Column column;
        const Roadway* way;
        std::size_t station;
    };

    Column add_column(glm::vec2 at, const std::vector<float>& heights, bool is_junction);
    std::vector<JunctionSite> add_junction_sites(const Lattice& lattice, const Column& from,
                                                 const Column& to);
    void add_sharing(const Column& from, const Column& to, float cost);
    void join_stop(const Lattice& lattice, const Column& stop, std::span<const JunctionSite> sites);
    void join_to_lattice(const Lattice& lattice, const Grid<Column>& columns, const Column& from,
                         const JunctionSite* site);

    std::vector<Place> places_;
    std::vector<std::vector<Edge>> edges_;
    float step_ = infinite;
};

}  // namespace wend
