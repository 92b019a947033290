#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "wend/base/task.h"

namespace wend {

using PlaceId = std::uint32_t;

/// The search knows which way the road runs to within one of so many.
inline constexpr int heading_count = 16;

/// In headings, from one link to the next.
inline constexpr int sharpest_turn = 3;

[[nodiscard]] int heading_of(glm::vec2 direction);

/// A point at one height, where the road may turn.
struct Place {
    glm::vec3 at;
    bool is_junction = false;  ///< On or beside another road, where any turn is free.
};

/// What a straight piece of road needs besides the ground.
struct Needs {
    bool bridge : 1 = false;
    bool tunnel : 1 = false;
    bool shared : 1 = false;  ///< It is part of a road that is already there.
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
    Graph(std::vector<Place> places, std::span<const std::vector<Edge>> edges);

    [[nodiscard]] const std::vector<Place>& places() const { return places_; }

    [[nodiscard]] std::span<const Link> links(PlaceId from, int heading) const {
        return between(from * heading_count + heading, from * heading_count + heading + 1);
    }

    /// The least cost from any of `sources` to each place, if turning were free.
    [[nodiscard]] std::vector<float> costs_from(std::span<const PlaceId> sources,
                                                const Task& task) const;

    struct Way {
        float cost = 0.0F;
        std::vector<Link> links;
    };

    /// The cheapest way, turns included, by A* over places and headings (Hart, Nilsson and Raphael,
    /// 1968). `bounds` are the `costs_from` its end, which no way can beat, and `tolls` are added
    /// for passing each place. With `elbow_room`, a way that comes back within so many metres of
    /// itself is given up, and what is found may then not be the cheapest of the others.
    [[nodiscard]] std::optional<Way> cheapest_way(PlaceId from, PlaceId to,
                                                  std::span<const float> bounds,
                                                  std::span<const float> tolls,
                                                  std::optional<float> elbow_room,
                                                  const Task& task) const;

private:
    /// How the search came to a state, which is a place and the heading on which it is reached.
    struct Arrival {
        std::uint32_t state;
        std::uint32_t link;
    };

    [[nodiscard]] bool doubles_back(std::span<const Arrival> arrivals, std::uint32_t state,
                                    std::uint32_t start, float elbow_room) const;

    [[nodiscard]] std::span<const Link> between(std::size_t first, std::size_t end) const {
        return {links_.data() + starts_[first], links_.data() + starts_[end]};
    }

    std::vector<Place> places_;
    std::vector<std::uint32_t> starts_;  ///< Into `links_`, by place and then by heading.
    std::vector<Link> links_;
};

}  // namespace wend
