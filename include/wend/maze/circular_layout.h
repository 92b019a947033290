#pragma once

#include <cstdint>
#include <set>

#include "wend/base/shared.h"
#include "wend/footprint/walls.h"
#include "wend/maze/rings.h"
#include "wend/maze/survey.h"

namespace wend {

struct CircularLayout {
    Rings rings;
    Shared<std::vector<Paint>> walls;  ///< One for each `Rings::Wall`.

    /// Whether an open arc is a gate, exactly a corridor wide, or is missing from end to end.
    bool gated = false;

    /// These open arcs are missing from end to end, even if `gated` is set.
    std::set<Rings::Wall> razed;

    [[nodiscard]] bool stands(Rings::Wall wall) const {
        return rings.exists(wall) && (*walls)[wall] == Paint::wall;
    }

    /// Returns where the opening in an arc begins and ends, as shares of the arc's length. A gate's
    /// opening lies against the barrier that swung from it.
    [[nodiscard]] std::pair<float, float> opening(Rings::Wall arc) const;

    bool operator==(const CircularLayout&) const = default;
};

[[nodiscard]] Bounds bounds_of(const CircularLayout& layout, const WallSettings& walls);
[[nodiscard]] Footprint footprint_of(const CircularLayout& layout, const WallSettings& walls);
[[nodiscard]] Survey survey(const CircularLayout& layout, const WallSettings& walls,
                            const SurveyRequest& request);
[[nodiscard]] std::vector<Stroke> breach(const CircularLayout& layout, const WallSettings& walls,
                                         glm::vec2 from, glm::vec2 to);

/// `point` is in pitches.
[[nodiscard]] Paint paint_at(const CircularLayout& layout, const WallSettings& walls,
                             glm::vec2 point);
[[nodiscard]] CircularLayout painted(const CircularLayout& layout, const WallSettings& walls,
                                     const Stroke& stroke);

/// The cut through the outer wall that makes an entrance as near to `point` as can be. It begins
/// at the entrance.
[[nodiscard]] Stroke entrance_near(const CircularLayout& layout, glm::vec2 point);

}  // namespace wend
