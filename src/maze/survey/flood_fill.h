#pragma once

#include <algorithm>
#include <utility>

#include <hwy/cache_control.h>

#include "wend/base/cancel.h"

#include "survey/network.h"

namespace wend {

/// Breadth-first searches that share one byte a node. A node keeps its depth modulo 3, which is
/// enough to tell the neighbour that is nearer to the source, and so to walk back.
template <Network Maze>
class FloodFill {
public:
    explicit FloodFill(const Maze& maze, std::stop_token stop = {})
        : maze_(maze), marks_(maze.size()), stop_(std::move(stop)) {}

    [[nodiscard]] bool reached(Node node) const { return marks_[node] != 0; }

    [[nodiscard]] bool covers_floor() const {
        unsigned missed = 0;
        for (Node node = 0, end = maze_.size(); node < end; ++node) {
            missed |=
                static_cast<unsigned>(!reached(node)) & static_cast<unsigned>(maze_.is_floor(node));
        }
        return missed == 0;
    }

    /// Counts `node` as reached, without spreading from it.
    void touch(Node node) { marks_[node] = 1; }

    /// Visits all that is newly reached from `source`, nearest first.
    template <typename Visit>
    void spread(Node source, Visit&& visit) {
        std::vector<Node> front{source};
        std::vector<Node> beside;
        const std::span marks = marks_;
        marks[source] = 1;
        for (std::uint8_t mark = 2; !front.empty(); mark = mark % 3 + 1, front.swap(beside)) {
            throw_if_cancelled(stop_);
            // Listing the neighbours first lets the processor wait for many of their marks at once.
            beside.clear();
            for (const Node node : front) {
                visit(node);
                for_each_side(maze_, node, [&](Node neighbour) {
                    hwy::Prefetch(&marks[neighbour]);
                    beside.push_back(neighbour);
                });
            }
            std::size_t fresh = 0;
            for (const Node node : beside) {
                const bool is_fresh = marks[node] == 0;
                marks[node] |= is_fresh ? mark : 0;
                beside[fresh] = node;
                fresh += is_fresh ? 1 : 0;
            }
            beside.resize(fresh);
        }
    }

    /// A shortest path to `node` from the source that reached it.
    [[nodiscard]] std::vector<Node> path(Node source, Node node) const {
        std::vector<Node> nodes{node};
        while (nodes.back() != source) {
            const auto nearer = static_cast<std::uint8_t>((marks_[nodes.back()] + 1) % 3 + 1);
            for_each_side(maze_, nodes.back(), [&](Node neighbour) {
                node = marks_[neighbour] == nearer ? neighbour : node;
            });
            nodes.push_back(node);
        }
        std::ranges::reverse(nodes);
        return nodes;
    }

private:
    const Maze& maze_;
    std::vector<std::uint8_t> marks_;
    std::stop_token stop_;
};

/// Returns the `wanted` node that is the longest walk from `source`, or `source` if there is none.
template <Network Maze, typename Wanted>
Node farthest(const Maze& maze, Node source, Wanted&& wanted, const std::stop_token& stop = {}) {
    Node last = source;
    FloodFill(maze, stop).spread(source, [&](Node node) { last = wanted(node) ? node : last; });
    return last;
}

}  // namespace wend
