#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wend/base/grid.h"
#include "wend/maze/survey.h"

namespace wend {

using Node = std::uint32_t;

enum class Way : std::uint8_t {
    open,
    narrow,  ///< There is a gap, but it is too narrow for a person.
    walled,
};

struct NetworkStep {
    Node to;
    Way way;

    /// This measures the wall that must be cut for a body to take the step. It is infinite if no
    /// cut is allowed.
    float cut;
};

struct Door {
    Node node;
    Entrance entrance;
};

/// A maze as places and the steps between them, which is all that surveying needs to know. Grid
/// blocks, ring cells and samples of a floor are each one. Positions are in metres.
template <typename T>
concept Network =
    requires(const T network, Node node, glm::vec2 point, std::span<const Node> path) {
        { network.size() } -> std::same_as<Node>;
        network.for_each_step(node, [](NetworkStep) {});
        // Whether a body has room to stand there.
        { network.is_floor(node) } -> std::same_as<bool>;
        { network.position(node) } -> std::same_as<glm::vec2>;
        { network.nearest_floor(point) } -> std::same_as<std::optional<Node>>;
        { network.line_along(path) } -> std::same_as<Polyline>;
        // Whether a visitor would see the two as one junction.
        { network.one_junction(node, node) } -> std::same_as<bool>;
    };

/// Visits each open neighbour of `node`, and may visit `node` itself in place of a closed one.
/// Networks that can be very large do that, because it avoids a branch.
template <typename Visit>
void for_each_side(const Network auto& network, Node node, Visit&& visit) {
    if constexpr (requires { network.for_each_side(node, visit); }) {
        network.for_each_side(node, visit);
    } else {
        network.for_each_step(node, [&](NetworkStep step) {
            if (step.way == Way::open) {
                visit(step.to);
            }
        });
    }
}

template <typename Visit>
void for_each_open(const Network auto& network, Node node, Visit&& visit) {
    for_each_side(network, node, [&](Node next) {
        if (next != node) {
            visit(next);
        }
    });
}

inline int ways_from(const Network auto& network, Node node) {
    int ways = 0;
    for_each_side(network, node, [&](Node next) { ways += next != node ? 1 : 0; });
    return ways;
}

/// `nearest_floor` for a network whose nodes are the places of a grid of `size`, row after row.
/// Searches ever larger squares around `home`, the place under `point`.
template <typename GridNetwork>
std::optional<Node> nearest_floor_around(const GridNetwork& network, glm::ivec2 size,
                                         glm::ivec2 home, glm::vec2 point) {
    home = glm::clamp(home, glm::ivec2(0), size - 1);
    std::optional<Node> nearest;
    const auto distance_to = [&](Node node) {
        return glm::distance(network.position(node), point);
    };
    for (int reach = 1;; reach *= 2) {
        // The search doubles once more after a find, because a nearer node may lie just outside the
        // square.
        const bool found_before = nearest.has_value();
        const glm::ivec2 first = glm::max(home - reach, 0);
        const glm::ivec2 end = glm::min(home + reach + 1, size);
        for_each_place(first, end, [&](glm::ivec2 at) {
            const auto node = static_cast<Node>(at.y * size.x + at.x);
            if (network.is_floor(node) && (!nearest || distance_to(node) < distance_to(*nearest))) {
                nearest = node;
            }
        });
        if (found_before || end - first == size) {
            return nearest;
        }
    }
}

}  // namespace wend
