#include "alignment/inspection.h"

#include <cmath>

#include "alignment/optimiser.h"

namespace wend {
namespace {

constexpr float shortest_structure = 8.0F;

/// A bridge is lengthened by up to this many metres, so that it does not end on an embankment
/// higher than a person.
constexpr float longest_approach = 14.0F;
constexpr float abutment_height = 2.0F;

Hazard hazard_at(const Route& route, const RoutingContext& context, glm::vec2 point) {
    Hazard hazard = context.water_near(point, 0.0F);
    if (!is_at_junction(route, context, point)) {
        hazard.include(context.roads_near(point, 0.0F));
    }
    return hazard;
}

float lift_of(const Station& station, const RoutingContext& context) {
    return station.height() - context.ground.height_at(station.on_map());
}

/// Lengthens a bridge or a tunnel at both ends, to where it meets the ground well.
void extend(Roadway& way, const Roadway::Run& run, const RoutingContext& context) {
    const bool is_bridge = run.structure == Structure::bridge;
    const std::size_t length = run.end - run.first;
    const std::size_t least = way.stations_in(shortest_structure);
    const std::size_t needed = length < least ? (least - length + 1) / 2 : 0;
    for (const bool onward : {false, true}) {
        const std::size_t room = onward ? way.stations.size() - run.end : run.first;
        for (std::size_t gone = 0; gone + 2 < room && gone < way.stations_in(longest_approach);
             ++gone) {
            Station& station = way.stations[onward ? run.end + gone : run.first - 1 - gone];
            const float lift = lift_of(station, context);
            const bool is_wanted =
                is_bridge ? lift > abutment_height
                          : -lift > context.section.headroom() + 2.0F * CrossSection::lining;
            if (station.structure != Structure::surface || (!is_wanted && gone >= needed)) {
                break;
            }
            station.structure = run.structure;
        }
    }
}

class Inspection {
public:
    Inspection(std::span<const Roadway> ways, const Route& route, const RoutingContext& context)
        : way_(ways.back()), route_(route), context_(context), index_(4.0F * context.level_half) {
        for (const Roadway& way : ways) {
            for (std::size_t i = 0; i < way.stations.size(); ++i) {
                index_.add(way.stations[i].on_map(), {&way, i});
            }
        }
    }

    [[nodiscard]] bool passes(std::size_t i) const {
        const Station& station = way_.stations[i];
        const glm::vec2 point = station.on_map();
        // These are in the order of `Structure`.
        const std::array allowed{station.height() > context_.lowest - 0.3F,
                                 !context_.shape.no_bridges, !context_.shape.no_tunnels};
        const bool is_allowed = allowed.at(static_cast<std::size_t>(station.structure));
        const PlotEdge plot_edge = context_.plot_edge_near(point);
        return is_allowed && std::abs(station.grade) < 0.998F * context_.grade &&
               std::abs(station.curvature) * context_.radius < 0.995F &&
               context_.ground.bounds().grown(0.01F).contains(point) &&
               plot_edge.distance > context_.section.half() &&
               (station.structure != Structure::surface ||
                std::abs(lift_of(station, context_)) < context_.cut_beside(plot_edge) + 0.02F) &&
               !hazard_at(route_, context_, point).bars(station.height()) &&
               meets_roads_level(station) && is_clear_of_itself(i);
    }

private:
    using Entry = std::pair<const Roadway*, std::size_t>;

    [[nodiscard]] bool meets_roads_level(const Station& station) const {
        if (!is_at_junction(route_, context_, station.on_map())) {
            return true;
        }
        const auto side =
            context_.roads.nearest(station.on_map(), square_diagonal * context_.ground.spacing);
        const float apart = side ? std::abs(side->height() - station.height()) : 0.0F;
        return apart < 0.1F || (!is_on_surface(*side) &&
                                apart > separation_of(side->way->section, context_.section));
    }

    [[nodiscard]] bool is_clear_of_itself(std::size_t i) const {
        const Station& station = way_.stations[i];
        const std::size_t turning_stations = way_.stations_in(doubling_back(context_));
        bool is_clear = true;
        index_.for_each_near(
            station.on_map(), 1.8F * context_.level_half, [&](Entry entry, float distance) {
                const auto [way, j] = entry;
                const Station& other = way->stations[j];
                const float above = station.height() - other.height();
                const Structure upper = (above > 0.0F ? station : other).structure;
                const Structure lower = (above > 0.0F ? other : station).structure;
                const bool passes_over =
                    std::abs(above) > separation_of(way_.section, way_.section) &&
                    (upper == Structure::bridge || lower == Structure::tunnel);
                const bool meets = std::abs(above) < 0.05F + context_.grade * distance &&
                                   is_at_junction(route_, context_, station.on_map());
                is_clear =
                    is_clear && (passes_over || (way == &way_ ? j < i + turning_stations : meets));
            });
        return is_clear;
    }

    const Roadway& way_;
    const Route& route_;
    const RoutingContext& context_;
    PointIndex<Entry> index_;
};

}  // namespace

void classify_structures(Roadway& way, const Route& route, const RoutingContext& context) {
    for (Station& station : way.stations) {
        const Hazard hazard = hazard_at(route, context, station.on_map());
        const float lift = lift_of(station, context);
        if (hazard.must_span) {
            station.structure =
                station.height() > hazard.low ? Structure::bridge : Structure::tunnel;
        } else if (std::abs(lift) > context.shape.max_cut) {
            station.structure = lift > 0.0F ? Structure::bridge : Structure::tunnel;
        }
    }
    for (const Roadway::Run& run : way.runs()) {
        if (run.structure != Structure::surface) {
            extend(way, run, context);
        }
    }
    // Two bridges, or two tunnels, are merged if there is hardly any road between them.
    const std::vector<Roadway::Run> runs = way.runs();
    for (std::size_t i = 1; i + 1 < runs.size(); ++i) {
        const auto [structure, first, end] = runs[i];
        if (structure == Structure::surface && runs[i - 1].structure == runs[i + 1].structure &&
            end - first < way.stations_in(1.5F * shortest_structure)) {
            for (Station& station : std::span(way.stations).subspan(first, end - first)) {
                station.structure = runs[i - 1].structure;
            }
        }
    }
}

Polyline shallow_tunnels_of(const Roadway& way, const RoutingContext& context) {
    Polyline stubs;
    for (const auto& [structure, first, end] : way.runs()) {
        const auto is_buried = [&](const Station& station) {
            return -lift_of(station, context) > (context.shape.max_cut + context.buried()) / 2.0F ||
                   context.water_near(station.on_map(), 0.0F).exists() ||
                   context.roads_near(station.on_map(), 0.0F).exists();
        };
        if (structure == Structure::tunnel &&
            std::ranges::none_of(std::span(way.stations).subspan(first, end - first), is_buried)) {
            stubs.push_back(way.stations[(first + end) / 2].on_map());
        }
    }
    return stubs;
}

Polyline faults_of(std::span<const Roadway> ways, const Route& route,
                   const RoutingContext& context) {
    const Roadway& way = ways.back();
    const Inspection inspection(ways, route, context);
    Polyline faults;
    for (std::size_t i = 0; i < way.stations.size(); ++i) {
        if (!inspection.passes(i)) {
            faults.push_back(way.stations[i].on_map());
            i += way.stations_in(2.0F * context.radius);
        }
    }
    return faults;
}

}  // namespace wend
