#include "search/route_search.h"

#include <bit>
#include <queue>

#include <hwy/cache_control.h>

#include "wend/base/geometry.h"

#include "search/bucket_queue.h"
#include "search/routing_context.h"

namespace wend {
namespace {

using State = std::uint32_t;

constexpr State state_of(PlaceId place, int heading) {
    return place * heading_count + heading;
}

constexpr PlaceId place_of(State state) {
    return state / heading_count;
}

constexpr int heading_in(State state) {
    return static_cast<int>(state % heading_count);
}

using Row = std::array<float, heading_count>;

/// This table holds the square of the turn from each heading to each other.
constexpr auto squared_turns = [] {
    std::array<Row, heading_count> squares{};
    for (int heading = 0; heading < heading_count; ++heading) {
        for (int turn = -heading_count / 2; turn < heading_count / 2; ++turn) {
            squares.at(heading).at(turned(heading, turn)) = static_cast<float>(turn * turn);
        }
    }
    return squares;
}();

constexpr auto bits = [] {
    std::array<unsigned, heading_count> each{};
    std::ranges::generate(each, [bit = 0U]() mutable { return 1U << bit++; });
    return each;
}();

}  // namespace

RouteSearch::RouteSearch(const Graph& graph, const Column& from, const Column& to, const Task& task)
    : graph_(graph), from_(from), to_(to), task_(task), frontier_(2.0F * graph.step()) {
    const std::vector<float> reaching = graph.costs_from(from, task);
    if (std::ranges::any_of(to.places(), [&](PlaceId end) { return reaching[end] != infinite; })) {
        for (PlaceId place = 0; place < reaching.size(); ++place) {
            summaries_.push_back({reaching[place], graph.arrivals(place),
                                  from.holds(place) || graph.places()[place].is_junction});
        }
        Remaining unknown{};
        unknown.by_heading.fill(infinite);
        remaining_.assign(reaching.size(), unknown);
        for (const PlaceId end : to.places()) {
            relax(end, 0, 0.0F, 0.0F, heading_count);
        }
        search_back(least_cost_);
    }
}

float RouteSearch::remaining_from(State state) const {
    return remaining_[place_of(state)].by_heading[heading_in(state)];
}

void RouteSearch::relax(PlaceId place, int heading, float cost, float stiffness, int most_turn) {
    // Which states get cheaper is unpredictable, so all are compared without a branch.
    Row& states = remaining_[place].by_heading;
    const PlaceSummary summary = summaries_[place];
    const Row& squares = squared_turns[heading];
    const auto widest = static_cast<float>(most_turn * most_turn);
    Row costs;  // NOLINT(*-member-init): filled next.
    unsigned cheaper = 0;
    for (int arrival = 0; arrival < heading_count; ++arrival) {
        costs[arrival] = cost + stiffness * squares[arrival];
        cheaper |= bits[arrival] & -static_cast<unsigned>(costs[arrival] < states[arrival]) &
                   -static_cast<unsigned>(squares[arrival] <= widest);
    }
    for (cheaper &= summary.arrivals; cheaper != 0; cheaper &= cheaper - 1) {
        const int arrival = std::countr_zero(cheaper);
        states[arrival] = costs[arrival];
        frontier_.push({state_of(place, arrival), costs[arrival]},
                       costs[arrival] + summary.reaching);
    }
}

void RouteSearch::search_back(const float& limit) {
    // Each stage runs over a whole batch, so that the waits for memory overlap.
    std::vector<std::pair<BucketQueue::Entry, std::span<const Link>>> live;
    frontier_.drain(limit, task_, [&](std::span<const BucketQueue::Entry> batch) {
        live.resize(batch.size());
        std::size_t count = 0;
        for (const BucketQueue::Entry entry : batch) {
            live[count].first = entry;
            count += entry.cost == remaining_from(entry.number) ? 1 : 0;
        }
        live.resize(count);
        for (auto& [entry, links] : live) {
            links = graph_.links(place_of(entry.number), opposite(heading_in(entry.number)));
            hwy::Prefetch(links.data());
        }
        for (const auto& [entry, links] : live) {
            for (const Link& link : links) {
                hwy::Prefetch(&remaining_[link.to]);
                hwy::Prefetch(&summaries_[link.to]);
            }
        }
        for (const auto& [entry, links] : live) {
            for (const Link& link : links) {
                const float cost = entry.cost + link.cost;
                if (from_.holds(link.to)) {
                    least_cost_ = std::min(least_cost_, cost);
                } else if (summaries_[link.to].turns_freely) {
                    relax(link.to, 0, cost, 0.0F, heading_count);
                } else {
                    relax(link.to, heading_in(entry.number), cost, link.stiffness, link.most_turn);
                }
            }
        }
    });
}

float RouteSearch::bound_from(State state) const {
    // A state that the backward search has not reached cannot be on a way that is cheaper than the
    // cheapest one.
    return is_exhausted_
               ? remaining_from(state)
               : std::min(remaining_from(state),
                          std::max(least_cost_ - summaries_[place_of(state)].reaching, 0.0F));
}

/// One forward search from the start, guided by the costs that the backward search found.
class RouteSearch::Search {
public:
    struct Effort {
        /// Once a search has had to make a detour, it multiplies the remaining cost by this, as in
        /// weighted A* (Pohl, 1970). It then goes on past the obstacle, and does not try every way
        /// of coming to it.
        float heuristic_weight;
        std::size_t expansions;
    };

    static constexpr std::array<Effort, 3> efforts{
        {{1.15F, 10'000}, {1.5F, 100'000}, {4.0F, 230'000}}};

    Search(const RouteSearch& guide, std::span<const float> tolls, float self_clearance,
           Effort effort)
        : guide_(guide),
          effort_(effort),
          graph_(guide.graph_),
          tolls_(tolls),
          self_clearance_(self_clearance),
          costs_(guide.remaining_.size() * heading_count, infinite) {}

    std::optional<Way> way() {
        for (const PlaceId start : guide_.from_.places()) {
            arrive({.state = state_of(start, 0)});
        }
        for (std::size_t expansions = 0; !open_.empty() && expansions < effort_.expansions;
             ++expansions) {
            throw_if_cancelled(guide_.task_.stop());
            const std::uint32_t number = open_.top().second;
            open_.pop();
            const Arrival arrival = arrivals_[number];
            if (guide_.to_.holds(place_of(arrival.state))) {
                return way_to(number);
            }
            if (arrival.cost != costs_[arrival.state]) {
                continue;
            }
            if (doubles_back(arrival)) {
                costs_[arrival.state] = infinite;  // Another way may still come here.
                heuristic_weight_ = effort_.heuristic_weight;
            } else {
                costs_[arrival.state] = settled;
                go_on_from(number);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr float settled = -1.0F;

    struct Arrival {
        State state;
        float cost = 0.0F;
        std::uint32_t before = 0;  ///< This is an index into `arrivals_`.
        const Link* by = nullptr;  ///< It is null at the start.
        glm::vec2 point{0.0F};
        float gone = 0.0F;  ///< Metres from the start.
    };

    void arrive(Arrival arrival) {
        const glm::vec3 at = graph_.places()[place_of(arrival.state)].at;
        arrival.point = {at.x, at.z};
        if (arrival.by != nullptr) {
            const Arrival& before = arrivals_[arrival.before];
            arrival.gone = before.gone + glm::distance(before.point, arrival.point);
        }
        costs_[arrival.state] = arrival.cost;
        const float ahead = arrival.by != nullptr ? guide_.bound_from(arrival.state) : 0.0F;
        open_.emplace(arrival.cost + heuristic_weight_ * ahead, arrivals_.size());
        arrivals_.push_back(arrival);
    }

    void go_on_from(std::uint32_t number) {
        const Arrival arrival = arrivals_[number];
        const PlaceId place = place_of(arrival.state);
        heuristic_weight_ = tolls_[place] > 0.0F ? effort_.heuristic_weight : heuristic_weight_;
        const bool is_free = guide_.summaries_[place].turns_freely;
        const int sweep = is_free ? heading_count / 2 : sharpest_turn;
        for (int turn = -sweep; turn <= sweep; ++turn) {
            const int heading = turned(heading_in(arrival.state), turn);
            const int sharpness = is_free ? 0 : std::abs(turn);
            for (const Link& link : graph_.links(place, heading)) {
                const State next = state_of(link.to, heading);
                const float toll =
                    link.needs.shared ? 0.0F : (tolls_[place] + tolls_[link.to]) / 2.0F;
                const float cost = arrival.cost + toll + link.cost +
                                   link.stiffness * static_cast<float>(sharpness * sharpness);
                if (std::cmp_less_equal(sharpness, link.most_turn) && cost < costs_[next] &&
                    !guide_.from_.holds(link.to) && guide_.bound_from(next) != infinite) {
                    arrive({next, cost, number, &link});
                }
            }
        }
    }

    /// Whether the links that lead to two arrivals cross, with no room for one above the other.
    [[nodiscard]] bool collide(const Arrival& one, const Arrival& other) const {
        const auto line_to = [&](const Arrival& arrival) {
            return std::pair(graph_.places()[place_of(arrivals_[arrival.before].state)].at,
                             graph_.places()[place_of(arrival.state)].at);
        };
        const auto flat = [](glm::vec3 way) { return glm::vec2(way.x, way.z); };
        const auto [a, b] = line_to(one);
        const auto [c, d] = line_to(other);
        const float skew = cross(flat(b - a), flat(d - c));
        const float s = cross(flat(c - a), flat(d - c)) / skew;
        const float t = cross(flat(c - a), flat(b - a)) / skew;
        return s > 0.0F && s < 1.0F && t > 0.0F && t < 1.0F &&
               std::abs(glm::mix(a.y, b.y, s) - glm::mix(c.y, d.y, t)) < self_clearance_;
    }

    [[nodiscard]] bool doubles_back(const Arrival& head) const {
        constexpr int longest_memory = 30;  // Links.
        const Arrival* later = &arrivals_[head.before];
        const glm::vec2 middle = (head.point + later->point) / 2.0F;
        const float half_stride = (head.gone - later->gone) / 2.0F;
        // The look back ends at an existing road, because the new road already keeps clear of
        // those.
        const auto is_new = [](const Arrival& arrival) {
            return arrival.by != nullptr && !arrival.by->needs.shared;
        };
        for (int link = 0; link < longest_memory && is_new(head) && is_new(*later); ++link) {
            const Arrival& earlier = arrivals_[later->before];
            const auto is_near = [&](glm::vec2 point, float gone) {
                return gone - later->gone > 2.0F * self_clearance_ &&
                       glm::distance(point, nearest_on_segment(point, earlier.point,
                                                               later->point)) < self_clearance_;
            };
            const glm::vec2 apart = middle - later->point;
            const float reach = self_clearance_ + half_stride + later->gone - earlier.gone;
            if (glm::dot(apart, apart) < reach * reach &&
                (is_near(head.point, head.gone) || is_near(middle, head.gone - half_stride) ||
                 (link > 0 && collide(head, *later)))) {
                return true;
            }
            later = &earlier;
        }
        return false;
    }

    [[nodiscard]] Way way_to(std::uint32_t number) const {
        Way way{arrivals_[number].cost};
        for (; arrivals_[number].by != nullptr; number = arrivals_[number].before) {
            way.links.push_back(*arrivals_[number].by);
        }
        way.from = place_of(arrivals_[number].state);
        std::ranges::reverse(way.links);
        return way;
    }

    /// Ties go to the earlier arrival, so that the result does not depend on the library's heap.
    using Rank = std::pair<float, std::uint32_t>;

    const RouteSearch& guide_;
    Effort effort_;
    const Graph& graph_;
    std::span<const float> tolls_;
    float self_clearance_;
    float heuristic_weight_ = 1.0F;
    std::vector<float> costs_;  ///< It is indexed by state.
    std::vector<Arrival> arrivals_;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> open_;
};

std::optional<RouteSearch::Way> RouteSearch::way(std::span<const float> tolls, float self_clearance,
                                                 bool is_patient) {
    if (least_cost_ == infinite) {
        return std::nullopt;
    }
    for (const Search::Effort effort : std::span(Search::efforts).first(is_patient ? 3 : 2)) {
        if (auto found = Search(*this, tolls, self_clearance, effort).way()) {
            return found;
        }
        // The search has strayed beyond the states whose costs are known, so the backward search is
        // completed.
        search_back(infinite);
        is_exhausted_ = true;
    }
    return std::nullopt;
}

}  // namespace wend
