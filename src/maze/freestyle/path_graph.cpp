#include "freestyle/path_graph.h"

#include <algorithm>
#include <utility>

namespace wend {

PathGraph::PathGraph(const Bounds& bounds)
    : bounds_(bounds),
      frame_{bounds.low, 1.0F, glm::ivec2(bounds.size()) + 1},
      buckets_(static_cast<std::size_t>(frame_.size.x) * frame_.size.y) {}

std::optional<PathGraph::Node> PathGraph::node_at(glm::vec2 point) const {
    std::optional<Node> found;
    for_each_near(point, 1e-3F, [&](Node node, float) { found = node; });
    return found;
}

PathGraph::Node PathGraph::add(glm::vec2 point, std::optional<Node> connected_to) {
    const Node node = size();
    points_.push_back(point);
    neighbours_.emplace_back();
    buckets_[bucket_of(point)].push_back(node);
    if (connected_to) {
        connect(*connected_to, node);
    }
    return node;
}

void PathGraph::connect(Node a, Node b) {
    neighbours_[a].push_back(b);
    neighbours_[b].push_back(a);
}

void PathGraph::move(Node node, glm::vec2 to) {
    if (const int from = bucket_of(std::exchange(points_[node], to)); from != bucket_of(to)) {
        std::erase(buckets_[from], node);
        buckets_[bucket_of(to)].push_back(node);
    }
}

void PathGraph::remove_last() {
    for (const Node other : neighbours_.back()) {
        std::erase(neighbours_[other], size() - 1);
    }
    std::erase(buckets_[bucket_of(points_.back())], size() - 1);
    points_.pop_back();
    neighbours_.pop_back();
}

std::vector<PathGraph::NearbyNode> PathGraph::neighbourhood_of(Node node) const {
    std::vector<NearbyNode> nearby{{node, 0}};
    nearby.reserve(std::size_t{4} * same_path_hops);
    for (std::size_t i = 0; i < nearby.size() && nearby[i].hops < same_path_hops; ++i) {
        for (const Node next : neighbours_[nearby[i].node]) {
            if (std::ranges::find(nearby, next, &NearbyNode::node) == nearby.end()) {
                nearby.push_back({next, nearby[i].hops + 1});
            }
        }
    }
    return nearby;
}

float PathGraph::room_at(glm::vec2 point, const std::vector<NearbyNode>& nearby) const {
    // Across the corner of a square fork, the straight way is 0.71 of the way along the paths.
    constexpr float straightness = 0.67F;
    float room = 0.5F;
    for_each_near(point, spacing + room, [&](Node node, float apart) {
        const auto own = std::ranges::find(nearby, node, &NearbyNode::node);
        if (own == nearby.end()) {
            room = std::min(room, apart - spacing);
        } else if (apart <
                   std::min(straightness * stride * static_cast<float>(own->hops + 1), spacing)) {
            room = -1.0F;
        }
    });
    return room;
}

PathGraph::Tree PathGraph::tree_of(Node root) const {
    Tree tree{.depths = std::vector(size(), -1.0F)};
    tree.depths[root] = 0.0F;
    for (std::vector<Node> forks{root}; !forks.empty();) {
        const Node fork = forks.back();
        forks.pop_back();
        for (Node node : neighbours_[fork]) {
            Polyline line{points_[fork]};
            for (Node before = fork; tree.depths[node] < 0.0F;) {
                tree.depths[node] = tree.depths[before] + glm::distance(line.back(), points_[node]);
                line.push_back(points_[node]);
                if (neighbours_[node].size() != 2) {
                    forks.push_back(node);
                    break;
                }
                before =
                    std::exchange(node, neighbours_[node][neighbours_[node][0] == before ? 1 : 0]);
            }
            if (line.size() > 1) {
                tree.lines.push_back(std::move(line));
            }
        }
    }
    return tree;
}

}  // namespace wend
