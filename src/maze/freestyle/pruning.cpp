#include "freestyle/pruning.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wend {
namespace {

using Node = PathGraph::Node;

/// A stretch of path between nodes that fork, end or are fixed.
struct Run {
    Node from;
    Node to;
    Polyline line;
    float length;
};

std::vector<Run> runs_of(const PathGraph& graph, Node fixed) {
    const auto is_plain = [&](Node node) {
        return node >= fixed && graph.neighbours(node).size() == 2;
    };
    std::vector<Run> runs;
    for (Node from = 0; from < graph.size(); ++from) {
        if (is_plain(from)) {
            continue;
        }
        for (Node node : graph.neighbours(from)) {
            Polyline line{graph.point(from), graph.point(node)};
            for (Node before = from; is_plain(node); line.push_back(graph.point(node))) {
                const std::vector<Node>& neighbours = graph.neighbours(node);
                before = std::exchange(node, neighbours[neighbours[0] == before ? 1 : 0]);
            }
            if (from < node) {
                runs.push_back({from, node, line, length_of(line)});
            }
        }
    }
    return runs;
}

}  // namespace

Polyline in_strides(const Polyline& line) {
    if (line.size() < 2) {
        return line;
    }
    const float length = length_of(line);
    const float step = length / std::max(std::round(length / PathGraph::stride), 1.0F);
    Polyline nodes{line.front()};
    const auto next = [&] { return step * static_cast<float>(nodes.size()); };
    float walked = 0.0F;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const float piece = glm::distance(line[i - 1], line[i]);
        while (next() < std::min(walked + piece, length - step / 2.0F)) {
            nodes.push_back(glm::mix(line[i - 1], line[i], (next() - walked) / piece));
        }
        walked += piece;
    }
    nodes.push_back(line.back());
    return nodes;
}

PathGraph pruned(const PathGraph& graph, Node fixed, float shortest_spur) {
    PathGraph result(graph.bounds());
    std::vector<std::optional<Node>> copies(graph.size());
    std::vector<std::size_t> ways(graph.size());
    for (Node node = 0; node < graph.size(); ++node) {
        ways[node] = graph.neighbours(node).size();
        if (node < fixed) {
            copies[node] = result.add(graph.point(node));
        }
    }
    const auto copy_of = [&](Node node) {
        if (!copies[node]) {
            copies[node] = result.add(graph.point(node));
        }
        return *copies[node];
    };
    const auto is_spur = [&](Node tip, Node fork) {
        return tip >= fixed && ways[tip] == 1 && ways[fork] > 2;
    };

    // The shortest go first, so that of two stubs at the end of a path the longer survives as its
    // tip.
    std::vector<Run> runs = runs_of(graph, fixed);
    std::ranges::stable_sort(runs, {}, &Run::length);
    for (const Run& run : runs) {
        if (run.length < shortest_spur &&
            (is_spur(run.from, run.to) || is_spur(run.to, run.from))) {
            --ways[run.from];
            --ways[run.to];
            continue;
        }
        const Polyline nodes = in_strides(run.line);
        Node last = copy_of(run.from);
        for (std::size_t i = 1; i + 1 < nodes.size(); ++i) {
            last = result.add(nodes[i], last);
        }
        result.connect(last, copy_of(run.to));
    }
    return result;
}

}  // namespace wend
