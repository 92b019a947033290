#pragma once

#include "wend/base/setting.h"
#include "wend/base/task.h"
#include "wend/terrain/heightfield.h"

namespace wend {

struct Weathering {
    int smoothing = 0;     ///< The number of passes.
    float erosion = 0.0F;  ///< The strength of erosion by rain, from 0 to 1.
    float scree = 0.0F;    ///< The strength of crumbling by frost, from 0 to 1.

    bool operator==(const Weathering&) const = default;
};

[[nodiscard]] Settings settings_of(Weathering& weathering);

/// Loose stone comes to rest at about 35°, which is this rise over run.
inline constexpr float angle_of_repose = 0.7F;

/// Smooths, then erodes, then lets the steepest ground crumble.
[[nodiscard]] Heightfield weathered(Heightfield ground, const Weathering& weathering,
                                    const Task& task = {});

}  // namespace wend
