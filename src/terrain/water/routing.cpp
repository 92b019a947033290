#include "water/routing.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "wend/terrain/noise.h"

#include "water/lowest_first.h"

namespace wend {
namespace {

/// A river cuts through the rim of a hollow that is shallower than this many metres, or than the
/// river itself.
constexpr float shallowest_lake = 1.0F;

/// Water runs on the filled ground, where there is always a way down or across.
class Runoff {
public:
    Runoff(const Heightfield& ground, std::optional<float> sea_level, const Task& task)
        : ground_(ground),
          heights_(ground.heights),
          sea_level_(sea_level.value_or(Water::dry)),
          filled_(fill_depressions(heights_, sea_level, task)),
          states_(heights_.size()),
          came_by_(heights_.size()) {}

    void follow(const Spring::Shape& spring, std::size_t index) {
        FlowPath route{index, {ground_.sample_at(spring.at)}};
        while (!has_ended(route)) {
            const glm::ivec2 at = route.samples.back();
            if (filled_[at] > heights_[at] && states_[at] == State::unseen) {
                enter_hollow(at, spring);
            } else if (const auto below = steepest_from(at)) {
                route.samples.push_back(*below);
            } else if (!cross_flat(route)) {
                route.end = River::End::lake;
                break;
            }
        }
        for (const glm::ivec2 at : route.samples) {
            if (states_[at] != State::lake || route.end != River::End::lake ||
                filled_[at] != filled_[route.samples.back()]) {
                owners_.try_emplace(heights_.index_of(at), found_.routes.size());
            }
        }
        found_.routes.push_back(std::move(route));
    }

    Routing finish() && { return std::move(found_); }

private:
    enum class State : std::uint8_t { unseen, cut_through, lake };

    [[nodiscard]] bool is_outlet(glm::ivec2 at) const {
        return heights_[at] < sea_level_ || heights_.is_edge(at);
    }

    bool has_ended(FlowPath& route) const {
        const glm::ivec2 at = route.samples.back();
        if (const auto owner = owners_.find(heights_.index_of(at)); owner != owners_.end()) {
            route.end = River::End::river;
            route.joins = owner->second;
            return true;
        }
        if (heights_[at] < sea_level_) {
            route.end = River::End::sea;
            return true;
        }
        // A spring on the edge runs inward if it can.
        return heights_.is_edge(at) && (route.samples.size() > 1 || !steepest_from(at));
    }

    [[nodiscard]] std::optional<glm::ivec2> steepest_from(glm::ivec2 at) const {
        std::optional<glm::ivec2> steepest;
        float most = 0.0F;
        for (std::size_t way = 0; way < grid_ways.size(); ++way) {
            const glm::ivec2 next = at + grid_ways[way];
            const float fall =
                (filled_[at] - filled_.value_or(next, filled_[at])) / length_of_way(way);
            if (fall > most) {
                most = fall;
                steepest = next;
            }
        }
        return steepest;
    }

    /// The samples under the same water as `from`, which are given `state`.
    std::vector<glm::ivec2> mark_hollow(glm::ivec2 from, State state) {
        std::vector<glm::ivec2> samples{from};
        states_[from] = state;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            for (const glm::ivec2 way : grid_ways) {
                const glm::ivec2 next = samples[i] + way;
                if (heights_.contains(next) && states_[next] != state &&
                    filled_[next] == filled_[from] && heights_[next] < filled_[from]) {
                    states_[next] = state;
                    samples.push_back(next);
                }
            }
        }
        return samples;
    }

    void enter_hollow(glm::ivec2 at, const Spring::Shape& spring) {
        std::vector<glm::ivec2> samples = mark_hollow(at, State::cut_through);
        const glm::ivec2 bottom =
            std::ranges::min(samples, {}, [&](glm::ivec2 sample) { return heights_[sample]; });
        const float level = filled_[at];
        if (spring.max_lake_depth && level - heights_[bottom] > *spring.max_lake_depth &&
            heights_[bottom] + *spring.max_lake_depth < level) {
            // Lowering the lake uncovers smaller hollows on the way to it, and each must be judged
            // by itself.
            mark_hollow(at, State::unseen);
            drain_to(bottom, heights_[bottom] + *spring.max_lake_depth);
            found_.lakes.push_back({filled_[bottom], mark_hollow(bottom, State::lake)});
            return;
        }
        const River::Point stream{.flow = spring.flow};
        const float area = static_cast<float>(samples.size()) * ground_.spacing * ground_.spacing;
        const float depth = level - heights_[bottom];
        // A pothole no wider than the river is part of its bed, unless it is very deep.
        const float least = std::max(shallowest_lake, stream.depth()) *
                            (area < 2.0F * stream.width() * stream.width() ? 3.0F : 1.0F);
        if (depth >= least) {
            found_.lakes.push_back({level, mark_hollow(at, State::lake)});
        }
    }

    /// Makes `sink` an outlet at `level`, and lowers the filled ground round it to match.
    void drain_to(glm::ivec2 sink, float level) {
        LowestFirst queue;
        queue.push(filled_[sink] = level, sink);
        while (!queue.empty()) {
            const auto [spill, at] = queue.pop();
            for (const glm::ivec2 way : grid_ways) {
                if (const float lowered = std::max(heights_[at + way], spill);
                    lowered < filled_[at + way]) {
                    queue.push(filled_[at + way] = lowered, at + way);
                }
            }
        }
    }

    /// The cost is lower in deep water, and has noise in it so that a river winds on level ground.
    [[nodiscard]] float cost_at(glm::ivec2 at) const {
        const float bend_length = std::max(45.0F / ground_.spacing, 6.0F);
        const float noise =
            1.0F + std::clamp(fractal_noise(glm::vec2(at) / bend_length, {1, 2}), -0.9F, 1.0F);
        return (0.1F + noise * noise) / (1.0F + 2.0F * (filled_[at] - heights_[at]));
    }

    /// Extends the route by the cheapest way to where its level ground ends, and returns true. If
    /// there is no way out, it extends the route to the deepest place instead.
    bool cross_flat(FlowPath& route) {
        const glm::ivec2 start = route.samples.back();
        std::vector<glm::ivec2> reached{start};
        LowestFirst queue;
        queue.push(0.0F, start);
        came_by_[start] = 1;
        std::optional<glm::ivec2> exit;
        while (!exit && !queue.empty()) {
            const auto [cost, at] = queue.pop();
            if (is_outlet(at) || steepest_from(at) || owners_.contains(heights_.index_of(at))) {
                exit = at;
            }
            for (std::size_t way = 0; !exit && way < grid_ways.size(); ++way) {
                const glm::ivec2 next = at + grid_ways[way];
                if (came_by_[next] == 0 && filled_[next] == filled_[start]) {
                    came_by_[next] = static_cast<std::uint8_t>(1 + way);
                    reached.push_back(next);
                    queue.push(cost + cost_at(next) * length_of_way(way), next);
                }
            }
        }
        std::vector<glm::ivec2> path;
        for (glm::ivec2 at = exit.value_or(std::ranges::min(
                 reached, {}, [&](glm::ivec2 sample) { return heights_[sample]; }));
             at != start; at -= grid_ways[came_by_[at] - 1]) {
            path.push_back(at);
        }
        for (const glm::ivec2 at : reached) {
            came_by_[at] = 0;
        }
        // The route stops short at a hollow that has not been judged yet, because that may change
        // its way.
        for (; !path.empty(); path.pop_back()) {
            const glm::ivec2 at = route.samples.emplace_back(path.back());
            if (filled_[at] > heights_[at] && states_[at] == State::unseen) {
                return true;
            }
        }
        return exit.has_value();
    }

    const Heightfield& ground_;
    const Grid<float>& heights_;
    float sea_level_;
    Grid<float> filled_;
    Grid<State> states_;

    /// During a crossing, this is 1 more than the way by which a sample was reached, or 0 if it was
    /// not.
    Grid<std::uint8_t> came_by_;

    /// Maps a sample's index to the route that runs over it.
    std::unordered_map<std::size_t, std::size_t> owners_;

    Routing found_;
};

}  // namespace

Routing route_springs(const Heightfield& ground, std::span<const Spring::Shape> springs,
                      std::optional<float> sea_level, const Task& task) {
    // The spring that allows the deepest lake decides a basin that several reach, and of two
    // rivers that meet the larger keeps its course.
    std::vector<std::size_t> order(springs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) {
        return std::pair(springs[index].max_lake_depth.value_or(2.0F * max_height),
                         springs[index].flow);
    });
    Runoff runoff(ground, sea_level, task);
    for (const std::size_t index : order) {
        task.report("water", 1.0F);
        runoff.follow(springs[index], index);
    }
    return std::move(runoff).finish();
}

}  // namespace wend
