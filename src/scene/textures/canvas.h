#pragma once

#include <functional>

#include "wend/base/geometry.h"
#include "wend/base/random.h"
#include "wend/scene/texture.h"

namespace wend {

/// One texel of a surface that is being painted.
struct Grain {
    float height = 0.0F;  ///< In sides of the canvas.
    float brightness = 1.0F;
    float hue = 0.0F;  ///< From -1 to 1.
    float coverage = 1.0F;
};

/// A square whose opposite edges meet. Places and lengths are in sides.
class Canvas {
public:
    explicit Canvas(Grain blank = {}) : grains_(glm::ivec2(surface_side), blank) {}

    /// Calls `paint` with each grain and its texel.
    template <typename Paint>
    void wash(Paint&& paint) {
        for_each_place(grains_.size(), [&](glm::ivec2 at) { paint(grains_[at], at); });
    }

    /// Calls `paint` with each grain in a rectangle about `centre`, and where in that it lies: from
    /// -1 to 1 along `axis`, which reaches to one end, and across.
    template <typename Paint>
    void stamp(glm::vec2 centre, glm::vec2 axis, float half_width, Paint&& paint) {
        const glm::vec2 along = axis / glm::dot(axis, axis);
        const glm::vec2 across = quarter_turn(glm::normalize(axis)) / half_width;
        const glm::vec2 reach = glm::abs(axis) + glm::abs(across) * half_width * half_width;
        const float side = surface_side;
        for_each_place(glm::floor((centre - reach) * side), glm::ceil((centre + reach) * side),
                       [&](glm::ivec2 at) {
                           const glm::vec2 offset = (glm::vec2(at) + 0.5F) / side - centre;
                           const glm::vec2 local(glm::dot(offset, along), glm::dot(offset, across));
                           if (std::max(std::abs(local.x), std::abs(local.y)) < 1.0F) {
                               paint(grains_[at & (surface_side - 1)], local);
                           }
                       });
    }

    /// A pointed leaf from `stalk` to `tip`, folded along its rib, over whatever is there.
    void leaf(glm::vec2 stalk, glm::vec2 tip, float half_width, Grain look);

    /// As the layers of `Surface` are laid out.
    [[nodiscard]] Picture surface() const;
    [[nodiscard]] Picture cutout() const;

private:
    Grid<Grain> grains_;
};

/// Noise about -1 to 1 that repeats with the canvas, with `cells` features across it and `octaves`
/// of finer ones.
[[nodiscard]] Grid<float> mottling(glm::ivec2 cells, int octaves, float persistence,
                                   Random& random);

[[nodiscard]] inline glm::vec2 anywhere(Random& random) {
    return {random.unit(), random.unit()};
}

[[nodiscard]] Picture paint_ground(Surface surface);
[[nodiscard]] Picture paint_built(Surface surface);
[[nodiscard]] Picture paint_plant(Surface surface);

/// `plants` gives the picture of each of their parts.
[[nodiscard]] Picture paint_far_trees(const std::function<const Picture&(Surface)>& plants);

}  // namespace wend
