#pragma once

#include <glm/vec3.hpp>

#include "wend/base/geometry.h"
#include "wend/base/random.h"
#include "wend/materials/maps.h"

namespace wend {

inline constexpr int canvas_side = 512;  ///< Texels.

/// One texel of a surface that is being painted.
struct Texel {
    float height = 0.0F;  ///< As a share of the side of the canvas.
    float brightness = 1.0F;
    float hue = 0.0F;  ///< From cool at -1 to warm at 1.
    float coverage = 1.0F;
    std::uint8_t ink = 0;  ///< If it is not 0, it counts from 1 among the inks of the palette.
};

/// The colours that a canvas is given, and how deep its relief is.
struct Palette {
    glm::vec3 albedo;  ///< The mean colour, in linear light.
    glm::vec3 hues;    ///< How much each channel gains in the warmest texels.
    float relief = 0.7F;
    float contrast = 1.0F;
    std::vector<Colour> inks;  ///< These are for texels that are no shade of the albedo.
};

/// A square whose opposite edges meet. Places and lengths are shares of its side.
class Canvas {
public:
    explicit Canvas(Texel blank = {}) : texels_(glm::ivec2(canvas_side), blank) {}

    /// Calls `paint` with each texel and its place.
    template <typename Paint>
    void fill(Paint&& paint) {
        for_each_place(texels_.size(), [&](glm::ivec2 at) { paint(texels_[at], at); });
    }

    /// Calls `paint` with each texel in a rectangle about `centre`, and where in that it lies: from
    /// -1 to 1 along `axis`, which reaches to one end, and across.
    template <typename Paint>
    void stamp(glm::vec2 centre, glm::vec2 axis, float half_width, Paint&& paint) {
        const glm::vec2 along = axis / glm::dot(axis, axis);
        const glm::vec2 across = quarter_turn(glm::normalize(axis)) / half_width;
        const glm::vec2 reach = glm::abs(axis) + glm::abs(across) * half_width * half_width;
        const float side = canvas_side;
        for_each_place(glm::floor((centre - reach) * side), glm::ceil((centre + reach) * side),
                       [&](glm::ivec2 at) {
                           const glm::vec2 offset = (glm::vec2(at) + 0.5F) / side - centre;
                           const glm::vec2 local(glm::dot(offset, along), glm::dot(offset, across));
                           if (std::max(std::abs(local.x), std::abs(local.y)) < 1.0F) {
                               paint(texels_[at & (canvas_side - 1)], local);
                           }
                       });
    }

    /// Paints a pointed leaf from `stalk` to `tip`, folded along its rib, over whatever is there.
    void leaf(glm::vec2 stalk, glm::vec2 tip, float half_width, Texel look);

    /// Hollows are occluded, and what stands proud is worn a little smoother.
    [[nodiscard]] Maps maps(const Palette& palette) const;

    /// Returns only a colour map, with the coverage as its alpha.
    [[nodiscard]] Maps cutout(const Palette& palette) const;

private:
    Grid<Texel> texels_;
};

/// Returns noise from about -1 to 1 that repeats with the canvas. It has `cells` features across,
/// and `octaves` of finer ones.
[[nodiscard]] Grid<float> tiling_noise(glm::ivec2 cells, int octaves, float persistence,
                                       Random& random);

[[nodiscard]] inline glm::vec2 random_point(Random& random) {
    return {random.unit(), random.unit()};
}

}  // namespace wend
