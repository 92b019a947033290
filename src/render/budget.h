#pragma once

#include <algorithm>

#include "wend/render/quality.h"

namespace wend {

/// What a level of quality allows. Ranges are in metres.
struct Budget {
    int samples;  ///< The samples in each pixel.
    int shadow_side;
    float anisotropy;
    int patch_squares;  ///< The squares along a patch of ground. More make every LOD finer.
    float grass_range;
    int grass_shells;
    float tree_range;
    float forest_range;
    float card_range;
    float outline_range;  ///< The cards that shape a hedge's outline are drawn this far.
    int cards_a_metre;    ///< The foliage cards on a metre of wall.

    /// Fits the budget to a picture whose focal length is `focus` pixels. A card of leaves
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
