#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "wend/render/quality.h"

namespace wend {

/// What a level of quality allows. Ranges are in metres.
struct Budget {
    static constexpr int patch_step = 8;  ///< A patch has a multiple of this many squares a side.

    int samples;  ///< The samples in each pixel.
    int shadow_side;
    float anisotropy;
    int patch_squares;  ///< The squares along a patch of ground. More make every LOD finer.
    float grass_range;
    int grass_slabs;  ///< Each is drawn once, and has several shells.
    float tree_range;
    float forest_range;
    float card_range;
    float outline_range;  ///< The cards that shape a hedge's outline are drawn this far.
    int cards_a_metre;    ///< The foliage cards on a metre of wall.
    float soft_focus;     ///< The focal length in pixels at which clouds and reflections are drawn.
    float detail_range = 0.0F;  ///< The maps of the ground's layers are read this far.
    float prop_focus = 1.0F;  ///< The focal length in pixels that the LODs of props are chosen for.

    /// Fits the budget to a picture whose focal length is `focus` pixels, by leaving out detail
    /// that is too small to show in it.
    [[nodiscard]] Budget for_picture(float focus) const {
        constexpr float card = 0.28F;  // One that is under three pixels across only twinkles.
        constexpr float usual_tree = 12.0F;
        constexpr float impostor_pixels = 90.0F;
        constexpr float focus_a_step = 200.0F;  // A square of ground is then 5 to 10 pixels wide.
        Budget fitted = *this;
        fitted.outline_range = std::clamp(focus * card / 3.0F, card_range, outline_range);
        fitted.tree_range =
            std::min(std::max(focus * usual_tree / impostor_pixels, 30.0F), tree_range);
        fitted.patch_squares =
            std::clamp(patch_step * static_cast<int>(std::lround(focus / focus_a_step)), patch_step,
                       patch_squares);
        fitted.detail_range = 0.5F * focus;  // A pixel is then half a metre wide.
        fitted.prop_focus = std::min(focus, 4.0F * soft_focus);
        return fitted;
    }

    /// Water shows the land with less detail than it has.
    [[nodiscard]] Budget for_reflection() const {
        Budget fitted = *this;
        fitted.patch_squares = patch_step;
        fitted.detail_range = 0.0F;
        fitted.prop_focus *= 0.25F;
        fitted.tree_range *= 0.5F;
        fitted.forest_range *= 0.3F;
        return fitted;
    }

    /// Clouds and reflections are drawn with this many times fewer pixels along each side.
    [[nodiscard]] int reduction_for(float focus) const {
        return std::max(static_cast<int>(std::lround(focus / soft_focus)), 1);
    }
};

[[nodiscard]] inline const Budget& budget_for(Quality quality) {
    static constexpr std::array<Budget, quality_names.size()> budgets{{
        {1, 1024, 1.0F, 8, 12.0F, 2, 36.0F, 1500.0F, 10.0F, 40.0F, 100, 130.0F},
        {4, 2048, 8.0F, 24, 30.0F, 4, 110.0F, 2600.0F, 18.0F, 72.0F, 170, 280.0F},
        {8, 4096, 16.0F, 32, 30.0F, 7, 200.0F, 5000.0F, 30.0F, 120.0F, 230, 640.0F},
    }};
    return budgets.at(static_cast<std::size_t>(quality));
}

}  // namespace wend
