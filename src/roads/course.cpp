#include "course.h"

#include <cctype>
#include <cmath>
#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alignment/clothoid.h"
#include "alignment/inspection.h"
#include "alignment/optimiser.h"
#include "stops.h"

namespace wend {
namespace {

/// A curve may break a limit that its route kept. Up to this many routes are tried, each avoiding
/// the places where those before it failed.
constexpr int most_routes = 6;

/// A road with a needlessly shallow tunnel is accepted once this many routes have been tried.
constexpr int most_routes_for_looks = 2;

std::optional<Roadways> attempt(const RoutingContext& context, Router::Thoroughness look, int tries,
                                const Task& task) {
    Router router(context, look, task);
    std::optional<Roadways> best;
    std::size_t fewest_stubs = 0;
    for (int tried = 0; tried < (best ? most_routes_for_looks : tries); ++tried) {
        const auto routes = router.routes();
        if (!routes) {
            break;
        }
        Roadways ways;
        Polyline faults;
        Polyline stubs;
        for (const Route& route : *routes) {
            Roadway& way = ways.emplace_back(
                clothoid_along(optimised_alignment(route, context, router.step(), task)));
            way.section = context.section;
            way.paving = context.shape.paving;
            const auto threshold = [&](glm::vec3 end) {
                return threshold_by(context, {end.x, end.z});
            };
            way.thresholds = {threshold(route.corners.front()), threshold(route.corners.back())};
            classify_structures(way, route, context);
            std::ranges::copy(faults_of(ways, route, context), std::back_inserter(faults));
            std::ranges::copy(shallow_tunnels_of(way, context), std::back_inserter(stubs));
        }
        if (faults.empty() && (!best || stubs.size() < fewest_stubs)) {
            best = std::move(ways);
            fewest_stubs = stubs.size();
        }
        if (best && fewest_stubs == 0) {
            break;
        }
        router.penalise(faults);
        router.penalise(stubs);
    }
    return best;
}

/// Tries one change after another, and names those that give a road.
class Diagnosis {
public:
    Diagnosis(const RoutingContext& context, const Road::Shape& asked, const Task& task)
        : context_(context), asked_(asked), task_(task) {}

    Refusal refusal() {
        try_structures();
        try_limits();
        const glm::vec2 end = asked_.stops.back();
        std::string advice = advice_.empty()
                                 ? phrase("move its ends or waypoints, or reshape the ground")
                                 : fmt::format("{}", fmt::join(advice_, phrase(", or ")));
        advice.front() =
            static_cast<char>(std::toupper(static_cast<unsigned char>(advice.front())));
        return {end,
                phrase("No road reaches {} with grades under {:.3g}%, bends wider than {:.4g} m "
                       "and cuts under {:.3g} m. {}.",
                       text_of(end), asked_.max_grade, context_.radius, asked_.max_cut, advice),
                relaxed_};
    }

private:
    void try_structures() {
        if (asked_.no_bridges &&
            works(phrase("allow bridges"), [](auto& road) { road.no_bridges = false; })) {
            return;
        }
        if (asked_.no_tunnels &&
            works(phrase("allow tunnels"), [](auto& road) { road.no_tunnels = false; })) {
            return;
        }
        if (asked_.no_bridges && asked_.no_tunnels) {
            works(phrase("allow bridges and tunnels"),
                  [](auto& road) { road.no_bridges = road.no_tunnels = false; });
        }
    }

    void try_limits() {
        const auto with_grade = [&](float grade) {
            return grade > asked_.max_grade && works(phrase("raise --max-grade to {}", grade),
                                                     [&](auto& road) { road.max_grade = grade; });
        };
        const auto grade_times = [&](float factor) {
            return std::min(std::ceil(factor * std::max(asked_.max_grade, 2.0F)),
                            Road::steepest_grade);
        };
        const float cut =
            std::min(std::ceil(2.0F * std::max(asked_.max_cut, 3.0F)), Road::deepest_cut);
        const float radius = std::min(std::floor(asked_.min_radius / 2.0F), 15.0F);
        const bool can_tighten = radius >= 1.0F && context_.radius == asked_.min_radius;
        if (with_grade(grade_times(1.5F)) || with_grade(grade_times(2.5F)) || !advice_.empty() ||
            works(phrase("raise --max-cut to {}", cut), [&](auto& road) { road.max_cut = cut; }) ||
            (can_tighten && works(phrase("lower --min-radius to {}", radius),
                                  [&](auto& road) { road.min_radius = radius; })) ||
            with_grade(grade_times(5.0F)) || (grade_times(5.0F) < 20.0F && with_grade(20.0F))) {
            return;
        }
        const float grade = std::max(grade_times(2.5F), 30.0F);
        const std::string raise = phrase("raise --max-grade to {} and --max-cut to {}", grade, cut);
        const bool lacks_either = asked_.no_bridges || asked_.no_tunnels;
        works(lacks_either ? phrase("allow bridges and tunnels, and {}", raise) : raise,
              [&](auto& road) {
                  road.max_grade = grade;
                  road.max_cut = cut;
                  road.no_bridges = road.no_tunnels = false;
              });
    }

    bool works(std::string advice, const std::function<void(Road::Shape&)>& change) {
        Road::Shape changed = context_.shape;
        change(changed);
        if (!attempt(RoutingContext(context_.land, context_.roads, changed),
                     Router::Thoroughness::quick, most_routes / 2, task_)) {
            return false;
        }
        changed.stops = asked_.stops;
        relaxed_ = relaxed_.value_or(changed);
        advice_.push_back(std::move(advice));
        return true;
    }

    const RoutingContext& context_;
    const Road::Shape& asked_;
    const Task& task_;
    std::vector<std::string> advice_;
    std::optional<Road::Shape> relaxed_;
};

}  // namespace

CourseOrRefusal find_course(const Countryside& land, const RoadNetwork& earlier,
                            const Road::Shape& asked, const Task& task) {
    Road::Shape shape = asked;
    const RoutingContext as_asked(land, earlier, asked);
    for (glm::vec2& stop : shape.stops) {
        stop = clear_of_mazes(as_asked, stop);
    }
    const RoutingContext context(land, earlier, shape);
    if (auto refusal = bad_stop(context, asked)) {
        return std::move(*refusal);
    }
    for (const auto look : {Router::Thoroughness::first, Router::Thoroughness::close,
                            Router::Thoroughness::thorough}) {
        if (auto ways = attempt(context, look, most_routes, task)) {
            return std::move(*ways);
        }
    }
    return Diagnosis(context, asked, task).refusal();
}

}  // namespace wend
