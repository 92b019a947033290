#pragma once

#include <cstdint>
#include <optional>

#include "wend/footprint/footprint.h"

namespace wend {

/// Holds the paths while they grow, as trees of nodes a third of a pitch apart, with a spatial
/// index.
class Thicket {
public:
    using Knot = std::uint32_t;

    static constexpr float stride = 1.0F / 3.0F;

    /// Nodes of different paths keep this far apart. It is a little over a pitch, because the lines
    /// between them come closer.
    static constexpr float spacing = 1.04F;

    /// Nodes that are more than this many edges apart count as different paths.
    static constexpr int kin_ties = 5;

    explicit Thicket(const Bounds& bounds);

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] Knot size() const { return static_cast<Knot>(points_.size()); }
    [[nodiscard]] glm::vec2 point(Knot knot) const { return points_[knot]; }
    [[nodiscard]] const std::vector<Knot>& ties(Knot knot) const { return ties_[knot]; }

    [[nodiscard]] std::optional<Knot> knot_at(glm::vec2 point) const;

    Knot add(glm::vec2 point, std::optional<Knot> tied_to = {});
    void tie(Knot a, Knot b);
    void move(Knot knot, glm::vec2 to);
    void remove_last();

    /// A node within `same_path_hops` edges of another, and how many edges away it is.
    struct Kin {
        Knot knot;
        int ties;
    };
    [[nodiscard]] std::vector<Kin> kin_of(Knot knot) const;

    /// Returns how far beyond `spacing` a new node at `point` would be from the nearest other path,
    /// up to half a pitch. It is negative if the node would touch a path, or bend its own too
    /// sharply. `nearby` is the neighbourhood of the node that it would be connected to.
    [[nodiscard]] float room_at(glm::vec2 point, const std::vector<Kin>& kin) const;

    template <typename Visit>
    void for_each_near(glm::vec2 point, float reach, Visit&& visit) const {
        for_each_place(
            glm::max(frame_.pixel_at(point - reach), 0),
            glm::min(frame_.pixel_at(point + reach) + 1, frame_.size), [&](glm::ivec2 at) {
                for (const Knot knot : buckets_[index_of(at)]) {
                    if (const float apart = glm::distance(points_[knot], point); apart < reach) {
                        visit(knot, apart);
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
    [[nodiscard]] Tree tree_of(Knot root) const;

private:
    [[nodiscard]] int index_of(glm::ivec2 pixel) const { return pixel.y * frame_.size.x + pixel.x; }
    [[nodiscard]] int bucket_of(glm::vec2 point) const {
        return index_of(glm::clamp(frame_.pixel_at(point), glm::ivec2(0), frame_.size - 1));
    }

    Bounds bounds_;
    PixelFrame frame_;
    std::vector<std::vector<Knot>> buckets_;  ///< One for each pixel of `frame_`.
    std::vector<glm::vec2> points_;
    std::vector<std::vector<Knot>> ties_;
};

}  // namespace wend
