#include "stops.h"

#include <fmt/format.h>

namespace wend {
namespace {

constexpr float shortest_leg = 3.0F;

bool is_an_end(const Polyline& stops, std::size_t stop) {
    return stop == 0 || stop + 1 == stops.size();
}

/// Returns why that stop could not be at `point` with `margin` metres to spare, or an empty string
/// if it could.
std::string objection_to(const RoutingContext& context, std::size_t stop, glm::vec2 point,
                         float margin) {
    const Polyline& stops = context.shape.stops;
    if (!context.ground.bounds().grown(-margin).contains(point)) {
        return phrase("off the map");
    }
    if (context.plot_edge_near(point).room < margin) {
        return phrase("in a maze");
    }
    if ((is_an_end(stops, stop) || context.shape.no_bridges) &&
        context.water_near(point, margin).exists()) {
        return phrase("in water or too near its bank");
    }
    if (stop > 0 && glm::distance(stops[stop - 1], point) < shortest_leg + margin) {
        return phrase("within {} m of the stop before", shortest_leg);
    }
    return {};
}

/// Searches ever wider rings for a place, in whole metres, where the stop could be. Within a ring
/// it prefers the place nearest to the neighbouring stop.
std::optional<glm::vec2> nearest_place_for(const RoutingContext& context, std::size_t stop) {
    constexpr int directions = 32;
    const Polyline& stops = context.shape.stops;
    const Bounds map = context.ground.bounds();
    const glm::vec2 centre = glm::clamp(stops[stop], map.low, map.high);
    const glm::vec2 neighbour = stops[stop == 0 ? 1 : stop - 1];
    for (int ring = 1; static_cast<float>(ring) < map.longest_side(); ring += 1 + ring / 8) {
        Polyline places;
        for (int direction = 0; direction < directions; ++direction) {
            const glm::vec2 way = direction_at(static_cast<float>(direction) / directions);
            const glm::vec2 place = glm::round(centre + static_cast<float>(ring) * way);
            if (objection_to(context, stop, place, context.section.clear_half()).empty()) {
                places.push_back(place);
            }
        }
        if (!places.empty()) {
            return std::ranges::min(
                places, {}, [&](glm::vec2 place) { return glm::distance(place, neighbour); });
        }
    }
    return std::nullopt;
}

}  // namespace

std::string text_of(glm::vec2 stop) {
    return fmt::format("{:.7g},{:.7g}", stop.x, stop.y);
}

glm::vec2 clear_of_mazes(const RoutingContext& context, glm::vec2 stop) {
    constexpr float deepest_doorway = 3.0F;
    const PlotEdge plot_edge = context.plot_edge_near(stop);
    const float lacking = 0.3F - plot_edge.room;
    return lacking > 0.0F && plot_edge.distance > -deepest_doorway
               ? stop + lacking * plot_edge.outward
               : stop;
}

std::optional<glm::vec2> threshold_by(const RoutingContext& context, glm::vec2 end) {
    const PlotEdge plot_edge = context.plot_edge_near(end);
    const bool is_there = plot_edge.room < 1.0F && std::ranges::count(context.shape.stops, end) > 0;
    return is_there ? std::optional(end - plot_edge.distance * plot_edge.outward) : std::nullopt;
}

std::optional<Refusal> bad_stop(const RoutingContext& context, const Road::Shape& asked) {
    const Polyline& stops = context.shape.stops;
    for (std::size_t stop = 0; stop < stops.size(); ++stop) {
        const std::string why = objection_to(context, stop, stops[stop], 0.0F);
        if (why.empty()) {
            continue;
        }
        const std::string place = text_of(asked.stops[stop]);
        Refusal refusal{asked.stops[stop],
                        is_an_end(stops, stop)
                            ? phrase("No road can end at {}, which is {}.", place, why)
                            : phrase("No road can call at {}, which is {}.", place, why)};
        if (const std::optional<glm::vec2> better = nearest_place_for(context, stop)) {
            refusal.reason += ' ' + phrase("Move it to {}.", text_of(*better));
            refusal.relaxed.emplace(asked).stops[stop] = *better;
        }
        return refusal;
    }
    return std::nullopt;
}

}  // namespace wend
