#include "search/routing_context.h"

#include "wend/base/parallel.h"

namespace wend {
namespace {

constexpr float freeboard = 0.9F;  ///< Metres between the water and a deck's underside.
constexpr float rock_under_water = 3.0F;

/// Dry land is skipped in square blocks of this many samples a side.
constexpr int block_side = 8;

Grid<std::uint8_t> wet_blocks_of(const Heightfield& ground, const Water& water) {
    return grid_of(ground.heights.size() / block_side + 1, [&](glm::ivec2 block) {
        bool is_wet = false;
        for_each_place(
            block * block_side, glm::min((block + 1) * block_side, ground.heights.size()),
            [&](glm::ivec2 sample) { is_wet = is_wet || is_waterside(ground, water, sample); });
        return static_cast<std::uint8_t>(is_wet);
    });
}

}  // namespace

void Hazard::include(const Hazard& other) {
    low = std::min(low, other.low);
    high = std::max(high, other.high);
    must_span = must_span || other.must_span;
    water_depth = std::max(water_depth, other.water_depth);
    if (other.room < room) {
        room = other.room;
        nearest = other.nearest;
    }
}

float separation_of(const CrossSection& upper, const CrossSection& lower) {
    return lower.headroom() + CrossSection::lining + upper.deck_depth();
}

RoutingContext::RoutingContext(const Countryside& countryside, const RoadNetwork& earlier,
                               const Road::Shape& asked)
    : land(countryside),
      ground(land.ground),
      roads(earlier),
      shape(asked),
      section{shape.width},
      level_half(section.level_half(ground.spacing)),
      grade(shape.max_grade / 100.0F),
      radius(std::max(shape.min_radius, level_half + 0.5F)),
      lowest(land.water.sea_level ? *land.water.sea_level + 0.5F : -infinite),
      wet_blocks_(wet_blocks_of(ground, land.water)) {
    for (const glm::vec2 end : {shape.stops.front(), shape.stops.back()}) {
        lowest = std::min(lowest, ground.height_at(end));
    }
    const float influence = 3.0F * ground.spacing + 2.0F * shape.max_cut + radius;
    for (const Plot& plot : land.plots) {
        plot_bounds_.push_back(
            bounds_of(plot.outline).grown(berth_of(plot, section, ground.spacing) + influence));
    }
    for (const Roadway& way : roads.ways()) {
        may_share_.push_back(way.will_do_for(shape));
        widest_level_half_ = std::max(widest_level_half_, way.section.level_half(ground.spacing));
    }
}

Hazard RoutingContext::water_near(glm::vec2 point, float margin) const {
    Hazard hazard;
    const float reach = level_half + margin;
    const auto [first, end] = ground.samples_in(Bounds{point, point}.grown(reach));
    bool is_wet = false;
    for_each_place(first / block_side, (end + block_side - 1) / block_side,
                   [&](glm::ivec2 block) { is_wet = is_wet || wet_blocks_.nearest(block) != 0; });
    if (!is_wet) {
        return hazard;
    }
    for_each_place(first, end, [&](glm::ivec2 sample) {
        if (!is_waterside(ground, land.water, sample)) {
            return;
        }
        const glm::vec2 at = ground.point_of(sample);
        if (const float distance = glm::distance(at, point); distance <= reach) {
            const float bed = ground.heights[sample];
            const float level = land.water.level_at(sample);
            hazard.include({bed - section.headroom() - rock_under_water,
                            std::max(level + section.deck_depth() + freeboard, bed + 0.2F), true,
                            level - bed, distance - level_half, at});
        }
    });
    return hazard;
}

Hazard RoutingContext::roads_near(glm::vec2 point, float margin) const {
    Hazard hazard;
    // The other road's level ground may lie beside our paving, but not under it.
    const float reach = level_half + square_diagonal * ground.spacing;
    roads.for_each_near(point, reach + margin, [&](const Roadside& side) {
        const CrossSection& other = side.way->section;
        const float height = side.station().height();
        hazard.include({.low = height - separation_of(other, section),
                        .high = height + separation_of(section, other),
                        .must_span = is_on_surface(side),
                        .room = side.distance - other.clear_half() - reach,
                        .nearest = side.station().on_map()});
    });
    return hazard;
}

PlotEdge RoutingContext::plot_edge_near(glm::vec2 point) const {
    PlotEdge plot_edge;
    for (std::size_t i = 0; i < plot_bounds_.size(); ++i) {
        if (plot_bounds_[i].contains(point)) {
            const Ring& outline = land.plots[i].outline;
            const glm::vec2 edge = nearest_on_ring(outline, point);
            const float distance =
                glm::distance(edge, point) * (encloses(outline, point) ? -1.0F : 1.0F);
            if (const float room = distance - berth_of(land.plots[i], section, ground.spacing);
                room < plot_edge.room) {
                const bool on_edge = std::abs(distance) < 0.01F;
                plot_edge = {distance, room,
                             on_edge ? glm::normalize(point - plot_bounds_[i].centre())
                                     : (point - edge) / distance};
            }
        }
    }
    return plot_edge;
}

float RoutingContext::cut_beside(const PlotEdge& plot_edge) const {
    const float beyond =
        std::max(plot_edge.distance - std::max(section.half(), 1.7F * ground.spacing), 0.0F);
    return plot_edge.distance == infinite
               ? shape.max_cut
               : std::min(shape.max_cut,
                          0.12F + 0.8F * beyond * beyond / (beyond + 2.0F * ground.spacing));
}

}  // namespace wend
