#include "search/graph_builder.h"

#include <cmath>

#include "wend/base/parallel.h"

#include "search/masks.h"
#include "stops.h"

namespace wend {
namespace {

/// The cosine of the sharpest angle at which one road may leave another.
constexpr float sharpest_fork = 0.62F;

/// A stop within this many metres of a road's verge is on that road.
constexpr float snapping = 4.0F;

/// An end at a maze's door may be cut or filled by only this many metres, because visitors must
/// step over the difference.
constexpr float doorstep = 0.15F;

/// Returns the road that a stop lies on, if any. A stop at a maze's door gets its own paving
/// however near the road is, unless the two differ in height by more than a doorstep.
std::optional<Roadside> road_under(const RoutingContext& context, glm::vec2 stop) {
    const auto side = context.roads.nearest(stop, snapping, is_on_surface);
    const bool wants_spur =
        side && side->distance > side->way->section.clear_half() && threshold_by(context, stop) &&
        std::abs(context.ground.height_at(stop) - side->height()) < doorstep + 0.05F;
    return wants_spur ? std::nullopt : side;
}

bool is_by_road(const RoutingContext& context, glm::vec2 stop) {
    return context.roads_near(stop, 1.0F).must_span;
}

bool may_leave(const Roadway& way, std::size_t station, glm::vec2 direction) {
    if (way.is_spur && station + way.stations_in(3.0F * way.section.width) >= way.stations.size()) {
        return false;
    }
    const float along = glm::dot(way.stations[station].heading, glm::normalize(direction));
    return (along < sharpest_fork || station + 1 == way.stations.size()) &&
           (along > -sharpest_fork || station == 0);
}

/// Whether there is only surface road within `reach` stations.
bool is_open(const Roadway& way, std::size_t station, std::size_t reach) {
    const std::size_t first = station - std::min(station, reach);
    const std::size_t end = std::min(station + reach + 1, way.stations.size());
    return std::ranges::all_of(
        std::span(way.stations).subspan(first, end - first),
        [](const Station& other) { return other.structure == Structure::surface; });
}

float access_reach(const Lattice& lattice, bool at_junction) {
    const float step = lattice.corridor.step;
    return at_junction ? lattice.context.junction_reach() + 2.0F * step : 3.5F * step;
}

}  // namespace

Column GraphBuilder::add_column(glm::vec2 at, const std::vector<float>& heights, bool is_junction) {
    const Column column{at, static_cast<PlaceId>(places_.size()),
                        static_cast<PlaceId>(heights.size()),
                        heights.empty() ? 0.0F : heights.front(), is_junction};
    for (const float height : heights) {
        places_.push_back({{at.x, height, at.y}, is_junction});
    }
    return column;
}

Column GraphBuilder::add_end(const Lattice& lattice, glm::vec2 at) {
    constexpr int grades = 3;
    const RoutingContext& context = lattice.context;
    const float ground = context.ground.height_at(at);
    std::vector heights{ground};
    if (const auto side = context.roads.nearest(at, access_reach(lattice, true), is_on_surface);
        side && !road_under(context, at)) {
        const float cut = std::min(lattice.cut_beside(context.plot_edge_near(at)),
                                   threshold_by(context, at) ? doorstep : infinite);
        const float level =
            std::clamp(std::max(side->height(), context.lowest), ground - cut, ground + cut);
        for (int grade = 1; grade <= grades; ++grade) {
            heights.push_back(glm::mix(ground, level, static_cast<float>(grade) / grades));
        }
    }
    return add_column(at, heights, is_by_road(context, at));
}

Column GraphBuilder::add_waypoint(const Lattice& lattice, glm::vec2 at) {
    const RoutingContext& context = lattice.context;
    if (is_by_road(context, at)) {
        return add_end(lattice, at);
    }
    const Cell cell{.ground = context.ground.height_at(at),
                    .cut = lattice.cut,
                    .all = context.water_near(at, 0.5F)};
    return add_column(at, lattice.heights_at(cell), false);
}

Grid<Column> GraphBuilder::add_leg(const Lattice& lattice, const Column& from, const Column& to,
                                   int mask, const Task& task) {
    const Corridor& corridor = lattice.corridor;
    const Road::Shape& shape = lattice.context.shape;
    step_ = std::min(step_, corridor.step);
    Grid<Column> columns(corridor.chosen.size());
    for_each_place(columns.size(), [&](glm::ivec2 at) {
        if (corridor.chosen[at] != 0) {
            columns[at] = add_column(corridor.point_of(at), lattice.heights_at(lattice[at]), false);
        }
    });

    std::vector<glm::ivec2> steps = steps_within(mask);
    std::erase_if(steps, std::not_fn(is_forward));
    const std::vector<glm::ivec2> spans = spans_between(
        3.5F, shape.no_bridges && shape.no_tunnels ? 0.0F : shape.longest_span / corridor.step);
    const std::size_t first_row = edges_.size();
    edges_.resize(first_row + columns.height());
    parallel_for(columns.height(), [&](int row) {
        throw_if_cancelled(task.stop());
        // Most pairs of points are joined at a few heights, or at none.
        const auto chosen =
            corridor.chosen.values().subspan(columns.index_of({0, row}), columns.width());
        edges_[first_row + row].reserve(4 * (steps.size() + spans.size()) *
                                        std::ranges::count(chosen, 1));
        LinkPricer pricer(lattice, places_, edges_[first_row + row]);
        for (glm::ivec2 at(0, row); at.x < columns.width(); ++at.x) {
            if (columns[at].count == 0) {
                continue;
            }
            for (const glm::ivec2 step : steps) {
                pricer.join(columns[at], columns.value_or(at + step, {}), LinkPricer::Kind::step);
            }
            for (const glm::ivec2 span : spans) {
                pricer.join(columns[at], columns.value_or(at + span, {}), LinkPricer::Kind::span);
            }
        }
    });

    edges_.emplace_back();
    const std::vector<JunctionSite> sites = add_junction_sites(lattice, from, to);
    for (const JunctionSite& site : sites) {
        throw_if_cancelled(task.stop());
        join_to_lattice(lattice, columns, site.column, &site);
    }
    const auto is_on_road = [&](const Column& stop) {
        return road_under(lattice.context, stop.at).has_value();
    };
    for (const Column& stop : {from, to}) {
        join_stop(lattice, stop, sites);
        if (!is_on_road(stop)) {
            join_to_lattice(lattice, columns, stop, nullptr);
        }
    }
    if (glm::distance(from.at, to.at) < 2.0F * access_reach(lattice, false) && !is_on_road(from) &&
        !is_on_road(to)) {
        LinkPricer(lattice, places_, edges_.back()).join(from, to, LinkPricer::Kind::access);
    }
    return columns;
}

std::vector<GraphBuilder::JunctionSite> GraphBuilder::add_junction_sites(const Lattice& lattice,
                                                                         const Column& from,
                                                                         const Column& to) {
    const RoutingContext& context = lattice.context;
    // Besides the sites that lie a step apart, there is one wherever two roads meet, and one
    // abreast of each stop.
    std::vector<std::pair<const Roadway*, std::size_t>> meetings;
    const auto note_meetings = [&](glm::vec2 point, const Roadway* own) {
        if (const auto side = context.roads.nearest(point, snapping, [&](const Roadside& other) {
                return other.way != own && is_on_surface(other);
            })) {
            meetings.emplace_back(side->way, side->index);
        }
    };
    const auto has_room = [&](const Roadway& way, std::size_t station) {
        return is_open(way, station, way.stations_in(context.level_half + 2.0F));
    };
    for (const glm::vec2 stop : {from.at, to.at}) {
        if (const auto side =
                context.roads.nearest(stop, access_reach(lattice, true), is_on_surface);
            side && (road_under(context, stop) || has_room(*side->way, side->index))) {
            meetings.emplace_back(side->way, side->index);
        }
    }
    for (const Roadway& way : context.roads.ways()) {
        note_meetings(way.stations.front().on_map(), &way);
        note_meetings(way.stations.back().on_map(), &way);
    }

    const float sharing = context.shape.costs.sharing;
    std::vector<JunctionSite> sites;
    PointIndex<std::size_t> index(16.0F);
    for (const Roadway& way : context.roads.ways()) {
        const std::size_t stride = way.stations_in(lattice.corridor.step);
        for (std::size_t i = 0; i < way.stations.size(); ++i) {
            const bool is_regular = i % stride == 0 && has_room(way, i);
            if (!is_regular && i != 0 && i + 1 != way.stations.size() &&
                std::ranges::count(meetings, std::pair(&way, i)) == 0) {
                continue;
            }
            const Station& station = way.stations[i];
            const Column column = add_column(station.on_map(), {station.height()}, true);
            if (i != 0 && context.may_share(way)) {
                add_sharing(sites.back().column, column,
                            sharing * (way.pitch * static_cast<float>(i - sites.back().station)));
            }
            index.for_each_near(
                column.at, way.section.clear_half(), [&](std::size_t other, float distance) {
                    if (sites[other].way != &way &&
                        std::abs(sites[other].column.height - station.height()) < 1.5F) {
                        add_sharing(sites[other].column, column, sharing * distance);
                    }
                });
            index.add(column.at, sites.size());
            sites.push_back({column, &way, i});
        }
    }
    return sites;
}

void GraphBuilder::add_sharing(const Column& from, const Column& to, float cost) {
    edges_.back().push_back({from.first, 0, {to.first, cost, 0.0F, 0, {.shared = true}}});
}

void GraphBuilder::join_stop(const Lattice& lattice, const Column& stop,
                             std::span<const JunctionSite> sites) {
    const auto under = road_under(lattice.context, stop.at);
    LinkPricer pricer(lattice, places_, edges_.back());
    for (const auto& [column, way, station] : sites) {
        if (under) {
            if (way == under->way && station == under->index) {
                add_sharing(stop, column, lattice.context.shape.costs.sharing * under->distance);
            }
        } else if (glm::distance(stop.at, column.at) < access_reach(lattice, true) &&
                   may_leave(*way, station, stop.at - column.at)) {
            pricer.join(column, stop, LinkPricer::Kind::access);
        }
    }
}

void GraphBuilder::join_to_lattice(const Lattice& lattice, const Grid<Column>& columns,
                                   const Column& from, const JunctionSite* site) {
    if (from.count == 0) {
        return;
    }
    const float step = lattice.corridor.step;
    const float reach = access_reach(lattice, from.is_junction);
    LinkPricer pricer(lattice, places_, edges_.back());
    const glm::ivec2 first = glm::max(lattice.corridor.place_of(from.at - reach), 0.0F);
    const glm::ivec2 last = lattice.corridor.place_of(from.at + reach);
    for_each_place(first, glm::min(last + 1, columns.size()), [&](glm::ivec2 at) {
        const glm::vec2 offset = lattice.corridor.point_of(at) - from.at;
        if (const float length = glm::length(offset);
            length > 0.7F * step && length < reach &&
            (!site || may_leave(*site->way, site->station, offset))) {
            pricer.join(from, columns[at], LinkPricer::Kind::access);
        }
    });
}

Graph GraphBuilder::finish() && {
    return {std::move(places_), edges_, step_};
}

}  // namespace wend
