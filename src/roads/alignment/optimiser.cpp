#include "alignment/optimiser.h"

// This is the Gauss-Newton method, with two unknowns for each knot: how far it moves to the right,
// and how far up. Each limit is a steep penalty that begins a little inside it.

#include <cmath>

#include "alignment/clothoid.h"
#include "alignment/knots.h"
#include "alignment/least_squares.h"

namespace wend {
namespace {

constexpr int optimiser_rounds = 26;
constexpr double unbounded = std::numeric_limits<double>::infinity();

constexpr double grade_share = 0.975;
constexpr double curvature_share = 0.96;

// These are weights. For comparison, a metre of road that is at any of its limits costs about 1.
constexpr double firm_limit = 6000.0;  ///< It weighs an excess measured as a share of its limit.
constexpr double firm_metre = 150.0;
constexpr double pinned = 1e8;
constexpr double tension = 0.6;

int right_of(std::size_t knot) {
    return 2 * static_cast<int>(knot);
}

int up_of(std::size_t knot) {
    return right_of(knot) + 1;
}

/// One Gauss-Newton iteration. It linearises the road's costs and limits about the knots' present
/// positions.
class GaussNewtonStep {
public:
    GaussNewtonStep(const Route& route, const RoutingContext& context, float step,
                    const Knots& knots)
        : route_(route),
          context_(context),
          step_(step),
          knots_(knots),
          pitch_(knots.pitch()),
          sum_(right_of(knots.size())),
          index_(4.0F * context.level_half) {
        for (std::size_t i = 0; i < knots.size(); ++i) {
            index_.add(knots.point(i), i);
        }
    }

    /// Solves for the knots' moves. A larger `damping` gives smaller moves to the side.
    std::vector<double> moves(double damping) {
        for (std::size_t i = 0; i < knots_.size(); ++i) {
            const bool is_end = i == 0 || i + 1 == knots_.size();
            sum_.add(is_end ? pinned : damping, 0.0, {{right_of(i), 1.0}});
            sum_.add(is_end ? pinned : 1e-4, 0.0, {{up_of(i), 1.0}});
            if (i > 0) {
                add_grade(i);
            }
            if (!is_end) {
                add_bends(i);
                add_place(i);
            }
        }
        for (const glm::vec2 waypoint : route_.waypoints) {
            const std::size_t i = knots_.nearest_to(waypoint);
            sum_.add(firm_metre, glm::dot(knots_.point(i) - waypoint, knots_.right(i)),
                     {{right_of(i), 1.0}});
        }
        return sum_.solve(6);
    }

private:
    void add_grade(std::size_t i) {
        // Moving toward the inside of a bend shortens it.
        const double limit = context_.grade;
        const double grade = (knots_.height(i) - knots_.height(i - 1)) / (pitch_ * limit);
        const std::initializer_list<LeastSquares::Slope> slopes{
            {right_of(i - 1), grade * knots_.curvature(i - 1) / 2.0},
            {up_of(i - 1), -1.0 / (pitch_ * limit)},
            {right_of(i), grade * knots_.curvature(i) / 2.0},
            {up_of(i), 1.0 / (pitch_ * limit)}};
        sum_.add(0.15, grade, slopes);
        sum_.add(firm_limit, grade, slopes, {-grade_share, grade_share});

        // Length has a cost too, which pulls the road straight.
        sum_.add(tension, 0.0, {{right_of(i - 1), -1.0 / pitch_}, {right_of(i), 1.0 / pitch_}});
        sum_.add(tension, 1.0,
                 {{right_of(i - 1), -knots_.curvature(i - 1) / 2.0},
                  {right_of(i), -knots_.curvature(i) / 2.0}});
    }

    void add_bends(std::size_t i) {
        const double radius = context_.radius;
        const double curvature = knots_.curvature(i);
        const double second = radius / (pitch_ * pitch_);
        const std::initializer_list<LeastSquares::Slope> slopes{
            {right_of(i - 1), second},
            {right_of(i), radius * curvature * curvature - 2.0 * second},
            {right_of(i + 1), second}};
        const RoadCosts& costs = context_.shape.costs;
        const double curve_cost = knots_.needs(i).bridge ? costs.bridge_curve : costs.curve;
        sum_.add(0.5 + std::min(curve_cost, 20.0), radius * curvature, slopes);
        const double sharpest =
            sharpened(knots_.curvature(i - 1), curvature, knots_.curvature(i + 1));
        sum_.add(firm_limit, radius * sharpest, slopes, {-curvature_share, curvature_share});

        // This term spreads a bend's change of curvature over a length of about its radius.
        if (i + 2 < knots_.size()) {
            sum_.add(1.5 * radius * second, radius * (knots_.curvature(i + 1) - curvature),
                     {{right_of(i - 1), -second},
                      {right_of(i), 3.0 * second},
                      {right_of(i + 1), -3.0 * second},
                      {right_of(i + 2), second}});
        }
        // This term spreads the change from level to the steepest grade over about twice the
        // radius.
        const double crest =
            std::clamp(2.0 * radius, 8.0, 60.0) / (context_.grade * pitch_ * pitch_);
        sum_.add(1.0,
                 crest * (knots_.height(i - 1) - 2.0 * knots_.height(i) + knots_.height(i + 1)),
                 {{up_of(i - 1), crest}, {up_of(i), -2.0 * crest}, {up_of(i + 1), crest}});
    }

    void add_place(std::size_t i) {
        const glm::vec2 point = knots_.point(i);
        const bool at_junction = is_at_junction(route_, context_, point);
        sum_.add((at_junction ? 6.0 : 0.06) / (step_ * step_),
                 glm::dot(point - knots_.origin(i), knots_.right(i)), {{right_of(i), 1.0}});

        const PlotEdge plot_edge = context_.plot_edge_near(point);
        if (plot_edge.distance != infinite) {
            keep_off(i, plot_edge.room - 0.2F, plot_edge.outward);
        }
        const Bounds map = context_.ground.bounds();
        const float from_end =
            static_cast<float>(pitch_) * static_cast<float>(std::min(i, knots_.size() - 1 - i));
        for (const glm::vec2 inward : grid_sides) {
            const float room =
                glm::dot(point - (inward.x + inward.y > 0.0F ? map.low : map.high), inward);
            keep_off(i, room - std::min(context_.section.clear_half(), 0.05F * from_end), inward);
        }

        const auto margin = static_cast<float>(pitch_);
        Hazard hazard = context_.water_near(point, margin);
        if (at_junction) {
            meet_road(i);
        } else {
            hazard.include(context_.roads_near(point, margin));
        }
        add_hazard(i, hazard);
        add_earthwork(i, context_.cut_beside(plot_edge));
        keep_off_itself(i);
    }

    /// Keeps a knot clear of an obstacle. `room` is the clearance in metres, which grows in the
    /// direction `away`.
    void keep_off(std::size_t i, float room, glm::vec2 away) {
        if (room < 2.0 * pitch_) {
            sum_.add(firm_metre, room, {{right_of(i), glm::dot(away, knots_.right(i))}},
                     {0.0, unbounded});
        }
    }

    void keep_between(std::size_t i, double low, double high) {
        sum_.add(firm_metre, knots_.height(i), {{up_of(i), 1.0}}, {low, high});
    }

    void meet_road(std::size_t i) {
        // The curve between knots must be level with the other road too, so the reach takes in the
        // first knot beyond it.
        const float reach =
            square_diagonal * context_.ground.spacing + 0.7F * static_cast<float>(pitch_);
        if (const auto side = context_.roads.nearest(knots_.point(i), reach, is_on_surface)) {
            const double out = side->distance / (side->way->section.clear_half() + reach);
            const double slack = 0.06 * out * out;
            const double tilt =
                side->station().grade * glm::dot(side->station().heading, knots_.right(i));
            sum_.add(8.0 * firm_metre, knots_.height(i) - side->height(),
                     {{right_of(i), -tilt}, {up_of(i), 1.0}}, {-slack, slack});
        }
    }

    void add_hazard(std::size_t i, const Hazard& hazard) {
        if (!hazard.exists()) {
            return;
        }
        const Needs needs = knots_.needs(i);
        const double height = knots_.height(i);
        const bool is_over = height > (hazard.low + hazard.high) / 2.0F;
        if (hazard.must_span ? needs.bridge && (is_over || !needs.tunnel)
                             : height > hazard.high - 1.0F) {
            keep_between(i, hazard.high + 0.1, unbounded);
        } else if (hazard.must_span ? needs.tunnel : height < hazard.low + 1.0F) {
            keep_between(i, -unbounded, hazard.low - 0.1);
        } else if (const glm::vec2 away = knots_.point(i) - hazard.nearest;
                   away != glm::vec2(0.0F)) {
            keep_off(i, hazard.room - 0.6F, glm::normalize(away));
        }
    }

    /// Returns whether the road runs deep at or near this knot. A tunnel with little hill over it
    /// is better made a cutting.
    [[nodiscard]] bool is_by_a_deep_place(std::size_t i) const {
        const auto depth_at = [&](std::size_t knot) {
            return context_.ground.height_at(knots_.point(knot)) - knots_.height(knot);
        };
        const double cut = context_.shape.max_cut;
        for (const bool onward : {false, true}) {
            for (std::size_t knot = i, gone = 0;
                 knot < knots_.size() && (gone < 2 || depth_at(knot) > 0.8 * cut);
                 onward ? ++knot : --knot, ++gone) {
                if (depth_at(knot) > context_.buried() - 1.0F) {
                    return true;
                }
            }
        }
        return false;
    }

    void add_earthwork(std::size_t i, float cut) {
        const Heightfield& ground = context_.ground;
        const glm::vec2 point = knots_.point(i);
        const double middle = ground.height_at(point);
        const glm::vec2 aside = knots_.right(i) * std::max(1.0F, ground.spacing / 2.0F);
        const double tilt = (ground.height_at(point + aside) - ground.height_at(point - aside)) /
                            (2.0F * glm::length(aside));
        const double lift = knots_.height(i) - middle;
        const std::initializer_list<LeastSquares::Slope> slopes{{right_of(i), -tilt},
                                                                {up_of(i), 1.0}};

        // The limit on cut and fill must also hold between the knots.
        LeastSquares::Range range{-unbounded, unbounded};
        const double most = 0.96 * cut - 0.03;
        for (const double share : {-0.5, -0.25, 0.0, 0.25, 0.5}) {
            const glm::dvec3 on_curve = knots_.between(static_cast<double>(i) + share);
            const double extra = on_curve.y - ground.height_at({on_curve.x, on_curve.z}) - lift;
            range = {std::max(range.low, -most - extra), std::min(range.high, most - extra)};
        }
        Needs needs = knots_.needs(i);
        needs.tunnel = needs.tunnel && is_by_a_deep_place(i);
        range = {needs.tunnel ? -unbounded : range.low, needs.bridge ? unbounded : range.high};
        // Beside a maze the allowed cut is only a hand's breadth, so the weight rises as the cut
        // shrinks.
        sum_.add(firm_metre / std::min(cut * cut, 1.0F), lift, slopes,
                 {std::min(range.low, range.high), range.high});
        if (!needs.tunnel && context_.lowest != -infinite) {
            keep_between(i, context_.lowest, unbounded);
        }

        // Deep in a hill or high over a valley, the road's pull toward the ground fades away.
        const double depth = lift / context_.shape.max_cut;
        const double fading =
            needs.bridge || needs.tunnel ? 1.0 + depth * depth * depth * depth : 1.0;
        const double scale = std::min(context_.shape.max_cut, 6.0F);
        sum_.add((0.3 + std::min(context_.shape.costs.earthwork, 20.0F)) / (scale * scale * fading),
                 lift, slopes);
    }

    void keep_off_itself(std::size_t i) {
        const float apart = 2.0F * context_.level_half;
        const float separation = separation_of(context_.section, context_.section);
        std::optional<std::pair<float, std::size_t>> nearest;
        index_.for_each_near(
            knots_.point(i), apart + static_cast<float>(pitch_),
            [&](std::size_t other, float distance) {
                const auto is_spanned = [&](std::size_t knot) {
                    return knots_.needs(knot).bridge || knots_.needs(knot).tunnel;
                };
                const bool passes_over =
                    std::abs(knots_.height(other) - knots_.height(i)) > separation &&
                    (is_spanned(i) || is_spanned(other));
                if (std::abs(static_cast<double>(other) - static_cast<double>(i)) * pitch_ >
                        doubling_back(context_) &&
                    !passes_over && distance > 0.0F && (!nearest || distance < nearest->first)) {
                    nearest = {distance, other};
                }
            });
        if (nearest) {
            // The other knot moves too, so each goes half the way.
            const glm::vec2 away =
                (knots_.point(i) - knots_.point(nearest->second)) / nearest->first;
            keep_off(i, (nearest->first - apart) / 2.0F, away);
        }
    }

    const Route& route_;
    const RoutingContext& context_;
    double step_;
    const Knots& knots_;
    double pitch_;
    LeastSquares sum_;
    PointIndex<std::size_t> index_;
};

}  // namespace

bool is_at_junction(const Route& route, const RoutingContext& context, glm::vec2 point) {
    return std::ranges::any_of(route.junctions, [&](glm::vec2 junction) {
        return glm::distance(junction, point) < context.junction_reach();
    });
}

std::vector<glm::dvec3> optimised_alignment(const Route& route, const RoutingContext& context,
                                            float step, const Task& task) {
    const double pitch =
        std::clamp(context.radius / 3.5, 1.3, std::max(4.0, context.radius / 15.0));
    Knots knots(route, pitch, step);
    double damping = 0.01;
    for (int round = 0; round < optimiser_rounds; ++round) {
        throw_if_cancelled(task.stop());
        const std::vector<double> moves =
            GaussNewtonStep(route, context, step, knots).moves(damping);
        // The linearisation does not hold over a long move, so such a move is scaled down.
        double longest = 0.0;
        for (std::size_t i = 0; i < knots.size(); ++i) {
            longest = std::max(longest, std::abs(moves[right_of(i)]));
        }
        const double share = std::min(1.0, 0.25 * context.radius / (longest + 1e-9));
        std::vector<glm::dvec2> shifts(knots.size());
        for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
            shifts[i] = share * glm::dvec2(moves[right_of(i)], moves[up_of(i)]);
        }
        knots.move(shifts);
        damping *= 1.35;
    }
    return knots.points();
}

}  // namespace wend
