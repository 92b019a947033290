#pragma once

#include "search/graph.h"
#include "search/lattice.h"

namespace wend {

/// Prices the straight roads between columns, by what lies along each.
class LinkPricer {
public:
    enum class Kind : std::uint8_t {
        step,    ///< It runs on the surface, except where it crosses water or a road.
        access,  ///< It is like a step, but begins at a point that is off the lattice.
        span,    ///< It is a bridge or a tunnel, with both its ends on the ground.
    };

    /// The edges are added to `edges`.
    LinkPricer(const Lattice& lattice, const std::vector<Place>& places, std::vector<Edge>& edges);

    /// Adds an edge for each pair of places that a road can join.
    void join(const Column& from, const Column& to, Kind kind);

private:
    struct Probe {
        float share;  ///< This is how far along the line it lies, from 0 to 1.
        float ground;
        float cut;
        float surcharge;
        const Hazard* hazard;
    };

    struct Line {
        float length;
        float run;  ///< This is the part of the length over which the road may climb.
        bool is_span;
    };

    struct Price {
        float cost = infinite;  ///< It stays infinite where there can be no road.
        Needs needs{};
    };

    [[nodiscard]] bool is_worth_spanning(const Column& from, const Column& to) const;
    [[nodiscard]] bool probe(const Column& from, const Column& to, Kind kind);
    [[nodiscard]] Price price(const Line& line, float from, float to) const;

    const Lattice& lattice_;
    const RoutingContext& context_;
    const RoadCosts& costs_;
    const std::vector<Place>& places_;
    std::vector<Edge>& edges_;
    float grade_;
    std::vector<Probe> probes_;
};

}  // namespace wend
