#include "search/link_pricer.h"

#include <bit>
#include <cmath>
#include <numbers>

namespace wend {
namespace {

/// Rounding the corners shortens a road, and so steepens it.
constexpr float unrounded_share = 0.95F;

/// A span's abutments or portals cost as much as this many metres of the span itself.
constexpr float ends_of_a_span = 12.0F;

constexpr float radians_a_heading = 2.0F * std::numbers::pi_v<float> / heading_count;

}  // namespace

LinkPricer::LinkPricer(const Lattice& lattice, const std::vector<Place>& places,
                       std::vector<Edge>& edges)
    : lattice_(lattice),
      context_(lattice.context),
      costs_(context_.shape.costs),
      places_(places),
      edges_(edges),
      grade_(unrounded_share * context_.grade) {}

void LinkPricer::join(const Column& from, const Column& to, Kind kind) {
    if (from.count == 0 || to.count == 0) {
        return;
    }
    const bool is_span = kind == Kind::span;
    const float length = glm::distance(from.at, to.at);
    // A road is level with another until it has left it.
    const bool leaves_road = from.is_junction || to.is_junction;
    const Line line{length,
                    leaves_road ? std::max(length - context_.level_reach(), 0.3F * length) : length,
                    is_span};
    if (std::abs(to.height - from.height) >
            grade_ * line.run + (is_span ? 0.0F : 2.0F * lattice_.cut) ||
        (is_span && !is_worth_spanning(from, to)) || !probe(from, to, kind)) {
        return;
    }

    // A turn is spread over the length of the link that it leads onto.
    const float bends = length / (1.1F * context_.radius * radians_a_heading);
    const int sharpest =
        context_.radius < 2.0F * lattice_.corridor.step ? sharpest_turn : sharpest_turn - 1;
    const auto most_turn =
        static_cast<std::uint8_t>(std::min(bends + 0.25F, static_cast<float>(sharpest)));
    const float arc = context_.radius * radians_a_heading;
    const float stiffness = arc * arc / std::min(length, 3.0F * context_.radius);
    const auto heading = static_cast<std::uint8_t>(heading_of(to.at - from.at));

    const std::span ends(&places_[to.first], is_span ? 1 : to.count);
    const float most_climb = grade_ * line.run;
    // A step that is longer than any turn needs is useful only to keep a direction along the
    // ground, or to hold the steepest grade across a hillside. Shorter steps do everything else
    // equally well.
    const bool is_long = kind == Kind::step &&
                         length > std::max(3.5F * context_.radius, 2.5F * lattice_.corridor.step);
    const float least_climb = is_long ? 0.7F * most_climb : 0.0F;
    for (PlaceId a = from.first; a < from.first + (is_span ? 1 : from.count); ++a) {
        const float height = places_[a].at.y;
        // Which ends are in reach is hard to predict, so they are all compared before any branch.
        unsigned in_reach = 0;
        unsigned of_use = a == from.first ? 1 : 0;
        for (unsigned b = 0; b < ends.size(); ++b) {
            const float climb = std::abs(ends[b].at.y - height);
            in_reach |= static_cast<unsigned>(climb <= most_climb) << b;
            of_use |= static_cast<unsigned>(climb >= least_climb) << b;
        }
        for (in_reach &= of_use; in_reach != 0; in_reach &= in_reach - 1) {
            const int b = std::countr_zero(in_reach);
            if (const auto [cost, needs] = price(line, height, ends[b].at.y); cost != infinite) {
                // The edge is built in place, because copying it would stall on each of its small
                // stores.
                const float curve_cost = needs.bridge ? costs_.bridge_curve : costs_.curve;
                edges_.emplace_back() = {
                    a, heading, {to.first + b, cost, stiffness * curve_cost, most_turn, needs}};
            }
        }
    }
}

/// This quick test of the middle saves probing most spans along their whole length.
bool LinkPricer::is_worth_spanning(const Column& from, const Column& to) const {
    const Cell& cell = lattice_.cell_at(lattice_.corridor.place_of((from.at + to.at) / 2.0F));
    return cell.all.must_span ||
           std::abs((from.height + to.height) / 2.0F - cell.ground) > lattice_.cut;
}

/// Samples the land along the line. Returns false if the line is blocked whatever its height.
bool LinkPricer::probe(const Column& from, const Column& to, Kind kind) {
    const float length = glm::distance(from.at, to.at);
    const bool is_access = kind == Kind::access;
    const int count =
        1 + static_cast<int>((is_access ? 3.0F : 1.1F) * length / lattice_.corridor.step);
    const glm::vec2 start = lattice_.corridor.place_of(from.at);
    const glm::vec2 course = lattice_.corridor.place_of(to.at) - start;
    const float stride = 1.0F / static_cast<float>(count);
    probes_.resize(count);
    for (int i = 0; i < count; ++i) {
        const float share = (static_cast<float>(i) + 0.5F) * stride;
        const glm::vec2 place = start + share * course;
        const Cell& cell = lattice_.cell_at(place);
        Probe& probe = probes_[i];
        probe = {share, is_access ? 0.0F : lattice_.ground_at(place), cell.cut, cell.surcharge,
                 &cell.all};
        // The lattice is too coarse for a road that ends at a maze, a shore or another road, so the
        // land itself is sampled.
        if (is_access) {
            static constexpr Hazard none;
            const glm::vec2 point = glm::mix(from.at, to.at, share);
            const PlotEdge plot_edge = context_.plot_edge_near(point);
            const auto is_at_junction = [&](const Column& end) {
                return end.is_junction &&
                       glm::distance(point, end.at) <
                           context_.junction_reach() + 0.5F * lattice_.corridor.step;
            };
            probe.ground = context_.ground.height_at(point);
            probe.cut = plot_edge.room < 0.0F ? -1.0F : lattice_.cut_beside(plot_edge) + 0.2F;
            if (is_at_junction(from) || is_at_junction(to) ||
                !context_.roads_near(point, 0.5F).exists()) {
                probe.hazard = cell.water.exists() && context_.water_near(point, 0.5F).exists()
                                   ? &cell.water
                                   : &none;
            }
        }
        if (probe.cut < 0.0F) {
            return false;
        }
    }
    return true;
}

/// The cost and the needs of the probed line between two heights.
LinkPricer::Price LinkPricer::price(const Line& line, float from, float to) const {
    const float steepness = (to - from) / (line.run * context_.grade);
    const float slope = steepness * steepness;
    const float earthwork = costs_.earthwork / (lattice_.cut * lattice_.cut);
    Needs needs{};
    float sum = 0.0F;
    float deepest = 0.0F;
    for (const Probe& probe : probes_) {
        const Hazard& hazard = *probe.hazard;
        const float height = from + (to - from) * probe.share;
        const float lift = height - probe.ground;
        if (hazard.bars(height)) {
            return {};
        }
        if (!hazard.must_span && std::abs(lift) <= probe.cut) {
            sum += costs_.slope * slope + earthwork * lift * lift + probe.surcharge;
        } else if (hazard.must_span ? height >= hazard.high : lift > 0.0F) {
            if (context_.shape.no_bridges || !(line.is_span || hazard.must_span) ||
                lift < -probe.cut) {
                return {};
            }
            needs.bridge = true;
            sum += costs_.bridge + costs_.bridge_slope * slope +
                   costs_.bridge_height * std::max(lift, 0.0F) +
                   costs_.bridge_depth * hazard.water_depth;
        } else {
            if (context_.shape.no_tunnels || !line.is_span) {
                return {};
            }
            needs.tunnel = true;
            deepest = std::max(deepest, -lift);
            sum +=
                costs_.tunnel + costs_.tunnel_slope * slope + costs_.tunnel_depth * std::abs(lift);
        }
    }
    float cost = line.length * (1.0F + sum / static_cast<float>(probes_.size()));
    if (line.is_span) {
        if (needs.tunnel ? deepest < context_.buried() : !needs.bridge) {
            return {};
        }
        cost += ends_of_a_span *
                ((needs.bridge ? costs_.bridge : 0.0F) + (needs.tunnel ? costs_.tunnel : 0.0F));
    }
    return {cost, needs};
}

}  // namespace wend
