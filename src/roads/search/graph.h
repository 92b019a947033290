#pragma once

#include <cstdint>
#include <memory>
#include <ranges>
#include <span>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "wend/base/task.h"

namespace wend {

using PlaceId = std::uint32_t;

/// The search rounds a road's direction to one of this many headings.
inline constexpr int heading_count = 16;

/// A road may turn by at most this many headings from one link to the next.
inline constexpr int sharpest_turn = 3;

[[nodiscard]] int heading_of(glm::vec2 direction);

/// `turn` is in headings, and no more than a whole turn either way.
[[nodiscard]] constexpr int turned(int heading, int turn) {
    return (heading + turn + heading_count) % heading_count;
}

[[nodiscard]] constexpr int opposite(int heading) {
    return turned(heading, heading_count / 2);
}

/// A point at one height, where the road may turn.
struct Place {
    glm::vec3 at;

    /// It is on or beside another road, where a turn of any size costs nothing.
    bool is_junction = false;
};

/// The places above one point of the map.
struct Column {
    glm::vec2 at{0.0F};
    PlaceId first = 0;
    PlaceId count = 0;
    float height = 0.0F;  ///< The height of the first place.
    bool is_junction = false;

    [[nodiscard]] auto places() const { return std::views::iota(first, first + count); }
    [[nodiscard]] bool holds(PlaceId place) const { return place - first < count; }
};

/// What a straight piece of road needs besides the ground.
struct Needs {
    bool bridge : 1;
    bool tunnel : 1;
    bool shared : 1;  ///< It is part of a road that is already there.
};

/// A straight piece of road, as seen from one of its ends.
struct Link {
    PlaceId to;
    float cost;
    float stiffness;         ///< Turning onto it costs this much times the headings squared.
    std::uint8_t most_turn;  ///< In headings.
    Needs needs;
};

/// A link that can be taken either way.
struct Edge {
    PlaceId from;
    std::uint8_t heading;
    Link link;
};

/// All the roads that might be built.
class Graph {
public:
    /// `step` is the usual length of the shortest links, in metres.
    Graph(std::vector<Place> places, std::span<const std::vector<Edge>> edges, float step);

    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    [[nodiscard]] float step() const { return step_; }

    [[nodiscard]] std::span<const Link> links(PlaceId from, int heading) const {
        return between(from * heading_count + heading, from * heading_count + heading + 1);
    }

    /// A bit for each heading on which some link arrives at `place`.
    [[nodiscard]] std::uint16_t arrivals(PlaceId place) const { return arrivals_[place]; }

    /// The least cost from any of `sources` to each place, if turning were free.
    [[nodiscard]] std::vector<float> costs_from(const Column& sources, const Task& task) const;

private:
    [[nodiscard]] std::span<const Link> between(std::size_t first, std::size_t end) const {
        return {links_.get() + starts_[first], links_.get() + starts_[end]};
    }

    std::vector<Place> places_;
    std::vector<std::uint32_t> starts_;  ///< These index `links_`, by place and then by heading.
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would zero 100 MB on one thread.
    std::unique_ptr<Link[]> links_;
    std::vector<std::uint16_t> arrivals_;
    float step_;
};

}  // namespace wend
