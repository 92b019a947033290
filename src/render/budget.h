#pragma once

#include <algorithm>

#include "wend/render/quality.h"

namespace wend {

/// What a level of quality allows. Ranges are in metres.
struct Budget {
    int samples;  ///< A pixel.
    int shadow_side;
    float anisotropy;
    int patch_squares;  ///< Along a patch of ground, which is as fine as it is many.
    float grass_range;
    int grass_shells;
    float tree_range;
    float forest_range;
    float card_range;
    float outline_range;  ///< Of the fifth of the cards that shape a hedge's outline.
    int cards_a_metre;    ///< On a metre of wall.

    /// For a picture in which a metre at a range of a metre covers `focus` pixels. A card of leaves
    /// that is under three pixels across only twinkles.
    [[nodiscard]] Budget for_picture(float focus) const {
        constexpr float card = 0.28F;
        Budget fitted = *this;
        fitted.outline_range = std::clamp(focus * card / 3.0F, card_range, outline_range);
        return fitted;
    }
};

[[nodiscard]] inline const Budget& budget_for(Quality quality) {
    static constexpr std::array<Budget, quality_names.size()> budgets{{
        {1, 1024, 1.0F, 8, 12.0F, 6, 36.0F, 1500.0F, 10.0F, 40.0F, 100},
        {4, 2048, 8.0F, 24, 30.0F, 16, 110.0F, 2600.0F, 18.0F, 72.0F, 170},
        {8, 4096, 16.0F, 32, 30.0F, 28, 200.0F, 5000.0F, 30.0F, 120.0F, 230},
    }};
    return budgets.at(static_cast<std::size_t>(quality));
}

}  // namespace wend
