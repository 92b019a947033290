#pragma once

#include <cstdint>
#include <optional>

#include "wend/footprint/footprint.h"

namespace wend {

/// Holds the paths while they grow, as trees of nodes a third of a pitch apart, with a spatial
/// index.
class PathGraph {
public:
    using Node = std::uint32_t;

    static constexpr float stride = 1.0F / 3.0F;

    /// Nodes of different paths keep this far apart. It is a little over a pitch, because the lines
    /// between them come closer.
    static constexpr float spacing = 1.04F;

    /// Nodes that are more than this many edges apart count as different paths.
    static constexpr int same_path_hops = 5;

    explicit PathGraph(const Bounds& bounds);

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] Node size() const { return static_cast<Node>(points_.size()); }
    [[nodiscard]] glm::vec2 point(Node node) const { return points_[node]; }
    [[nodiscard]] const std::vector<Node>& neighbours(Node node) const { return neighbours_[node]; }

    [[nodiscard]] std::optional<Node> node_at(glm::vec2 point) const;

    Node add(glm::vec2 point, std::optional<Node> connected_to = {});
    void connect(Node a, Node b);
    void move(Node node, glm::vec2 to);
    void remove_last();

    /// A node within `same_path_hops` edges of another, and how many edges away it is.
    struct NearbyNode {
        Node node;
        int hops;
    };
    [[nodiscard]] std::vector<NearbyNode> neighbourhood_of(Node node) const;

    /// Returns how far beyond `spacing` a new node at `point` would be from the nearest other path,
    /// up to half a pitch. It is negative if the node would touch a path, or bend its own too
    /// sharply. `nearby` is the neighbourhood of the node that it would be connected to.
    [[nodiscard]] float room_at(glm::vec2 point, const std::vector<NearbyNode>& nearby) const;

    template <typename Visit>
    void for_each_near(glm::vec2 point, float reach, Visit&& visit) const {
        for_each_place(
            glm::max(frame_.pixel_at(point - reach), 0),
            glm::min(frame_.pixel_at(point + reach) + 1, frame_.size), [&](glm::ivec2 at) {
                for (const Node node : buckets_[index_of(at)]) {
                    if (const float apart = glm::distance(points_[node], point); apart < reach) {
                        visit(node, apart);
                    }
                }
            });
    }

    /// `lines` run from fork to fork. `depths` holds the length of the way from the root to each
    /// node, and is negative for the nodes of other trees.
    struct Tree {
        std::vector<Polyline> lines;
        std::vector<float> depths;
    };
    [[nodiscard]] Tree tree_of(Node root) const;

private:
    [[nodiscard]] int index_of(glm::ivec2 pixel) const { return pixel.y * frame_.size.x + pixel.x; }
    [[nodiscard]] int bucket_of(glm::vec2 point) const {
        return index_of(glm::clamp(frame_.pixel_at(point), glm::ivec2(0), frame_.size - 1));
    }

    Bounds bounds_;
    PixelFrame frame_;
    std::vector<std::vector<Node>> buckets_;  ///< One for each pixel of `frame_`.
    std::vector<glm::vec2> points_;
    std::vector<std::vector<Node>> neighbours_;
};

}  // namespace wend
