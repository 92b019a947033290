#include "roads/graph.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <queue>
#include <utility>

#include "wend/base/geometry.h"

namespace wend {
namespace {

constexpr float unreached = std::numeric_limits<float>::infinity();

/// Gives the cheapest first, and of equals the lowest number, so that no library's heap decides.
class Frontier {
public:
    explicit Frontier(const Task& task) : task_(task) {}

    [[nodiscard]] bool empty() const { return heap_.empty(); }

    void push(float cost, std::uint32_t number) {
        // Floats that are not negative sort as their bits do.
        heap_.push(std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32U | number);
    }

    std::uint32_t pop() {
        if (++pops_ % 4096 == 0) {
            throw_if_cancelled(task_.stop());
        }
        const auto number = static_cast<std::uint32_t>(heap_.top());
        heap_.pop();
        return number;
    }

private:
    const Task& task_;
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> heap_;
    unsigned pops_ = 0;
};

int wrapped(int heading) {
    return (heading + heading_count) % heading_count;
}

}  // namespace

int heading_of(glm::vec2 direction) {
    return wrapped(static_cast<int>(glm::round(turns_of(direction) * heading_count)));
}

Graph::Graph(std::vector<Place> places, std::span<const std::vector<Edge>> edges)
    : places_(std::move(places)), starts_(places_.size() * heading_count + 1) {
    const auto for_each_link = [&](const auto& visit) {
        for (const std::vector<Edge>& batch : edges) {
            for (const auto& [from, heading, link] : batch) {
                Link back = link;
                back.to = from;
                visit(from * heading_count + heading, link);
                visit(link.to * heading_count + wrapped(heading + heading_count / 2), back);
            }
        }
    };
    for_each_link([&](std::size_t slot, const Link&) { ++starts_[slot]; });
    std::inclusive_scan(starts_.begin(), starts_.end(), starts_.begin());
    links_.resize(starts_.back());
    for_each_link([&](std::size_t slot, const Link& link) { links_[--starts_[slot]] = link; });
}

std::vector<float> Graph::costs_from(std::span<const PlaceId> sources, const Task& task) const {
    std::vector<float> costs(places_.size(), unreached);
    std::vector<bool> settled(places_.size());
    Frontier frontier(task);
    for (const PlaceId source : sources) {
        costs[source] = 0.0F;
        frontier.push(0.0F, source);
    }
    while (!frontier.empty()) {
        const std::size_t place = frontier.pop();
        if (settled[place]) {
            continue;
        }
        settled[place] = true;
        for (const Link& link : between(place * heading_count, (place + 1) * heading_count)) {
            if (const float cost = costs[place] + link.cost; cost < costs[link.to]) {
                costs[link.to] = cost;
                frontier.push(cost, link.to);
            }
        }
    }
    return costs;
}

bool Graph::doubles_back(std::span<const Arrival> arrivals, std::uint32_t state,
                         std::uint32_t start, float elbow_room) const {
    constexpr int longest_memory = 30;  // Links.
    const auto point_of = [&](std::uint32_t of) {
        const glm::vec3 at = places_[of / heading_count].at;
        return glm::vec2(at.x, at.z);
    };
    if (state == start) {
        return false;
    }
    const glm::vec2 head = point_of(state);
    state = arrivals[state].state;
    const glm::vec2 neck = point_of(state);
    const float stride = glm::distance(head, neck);
    glm::vec2 later = neck;
    float behind = 0.0F;
    for (int link = 0; link < longest_memory && state != start; ++link) {
        state = arrivals[state].state;
        const glm::vec2 earlier = point_of(state);
        const auto is_near = [&](glm::vec2 point, float along) {
            return along > 2.0F * elbow_room &&
                   glm::distance(point, nearest_on_segment(point, earlier, later)) < elbow_room;
        };
        if (is_near(head, behind + stride) ||
            is_near((head + neck) / 2.0F, behind + stride / 2.0F)) {
            return true;
        }
        behind += glm::distance(earlier, later);
        later = earlier;
    }
    return false;
}

std::optional<Graph::Way> Graph::cheapest_way(PlaceId from, PlaceId to,
                                              std::span<const float> bounds,
                                              std::span<const float> tolls,
                                              std::optional<float> elbow_room,
                                              const Task& task) const {
    if (bounds[from] == unreached) {
        return std::nullopt;
    }
    std::vector<float> costs(places_.size() * heading_count, unreached);
    std::vector<Arrival> arrivals(costs.size());
    std::vector<bool> settled(costs.size());
    const std::uint32_t start = from * heading_count;
    costs[start] = 0.0F;
    Frontier frontier(task);
    frontier.push(0.0F, start);
    std::size_t given_up = 0;
    while (!frontier.empty()) {
        const std::uint32_t state = frontier.pop();
        const PlaceId place = state / heading_count;
        if (place == to) {
            Way way{costs[state]};
            for (std::uint32_t at = state; at != start; at = arrivals[at].state) {
                way.links.push_back(links_[arrivals[at].link]);
            }
            std::ranges::reverse(way.links);
            return way;
        }
        if (settled[state] || costs[state] == unreached) {
            continue;
        }
        settled[state] = true;
        if (elbow_room && doubles_back(arrivals, state, start, *elbow_room)) {
            // Another way may still come here, but not without end.
            settled[state] = ++given_up > places_.size();
            costs[state] = unreached;
            continue;
        }
        const float so_far = costs[state] + tolls[place];
        const bool is_free = state == start || places_[place].is_junction;
        const int sweep = is_free ? heading_count / 2 : sharpest_turn;
        for (int turn = -sweep; turn <= sweep; ++turn) {
            const int heading = wrapped(static_cast<int>(state % heading_count) + turn);
            const int sharpness = is_free ? 0 : std::abs(turn);
            for (const Link& link : links(place, heading)) {
                const std::uint32_t next = link.to * heading_count + heading;
                const float cost =
                    so_far + link.cost + link.stiffness * static_cast<float>(sharpness * sharpness);
                if (std::cmp_less_equal(sharpness, link.most_turn) && cost < costs[next] &&
                    !settled[next]) {
                    costs[next] = cost;
                    arrivals[next] = {state, static_cast<std::uint32_t>(&link - links_.data())};
                    frontier.push(cost + bounds[link.to], next);
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace wend
