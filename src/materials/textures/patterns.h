#pragma once

#include "textures/canvas.h"

namespace wend {

// These are the patterns and brushes that more than one material uses.

[[nodiscard]] Canvas paint_grass();
[[nodiscard]] Canvas paint_heath();
[[nodiscard]] Canvas paint_sand();
[[nodiscard]] Canvas paint_concrete();
[[nodiscard]] Canvas paint_bark();
[[nodiscard]] Canvas paint_rock();

/// Each of these grows from the middle of the first row of a clear canvas.
[[nodiscard]] Canvas paint_frond();
[[nodiscard]] Canvas paint_tuft();

/// How blocks are laid. Lengths are shares of the canvas's side.
struct Coursing {
    int courses = 11;
    int fewest_blocks = 4;  ///< A course has up to two more.
    float spread = 0.5F;    ///< By how much of their mean their lengths differ.
    float joint = 0.0028F;
    float arris = 0.011F;  ///< The radius of their corners.
};

[[nodiscard]] Canvas paint_masonry(const Coursing& coursing);

/// Paints leaves that point outward from twigs, in a ragged disc on a clear canvas.
[[nodiscard]] Canvas paint_leaf_cluster(int twigs, int leaves_a_twig, float leaf_length,
                                        std::uint64_t seed);

/// Paints the cluster that each card of a broad-leaved tree shows.
[[nodiscard]] Canvas paint_bough();

/// Adds rounded stones with radii from `least` to `most`, each wherever it is uppermost.
void scatter_stones(Canvas& canvas, int count, float least, float most, Random& random);

/// Leaves in a higher `layer`, from 0 to 1, lie on top and catch more light.
[[nodiscard]] Texel leaf_look(float layer, Random& random);

inline constexpr Texel clear_texel{.coverage = 0.0F};
inline constexpr Texel twig_texel{0.0F, 0.35F, 1.0F};

}  // namespace wend
