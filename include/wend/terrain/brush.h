#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "wend/base/setting.h"
#include "wend/base/task.h"
#include "wend/materials/table.h"
#include "wend/terrain/heightfield.h"
#include "wend/terrain/species.h"

namespace wend {

struct Brush {
    enum class Kind : std::uint8_t { raise, lower, smooth, flatten, plant, clear, paint };

    static constexpr float max_radius = 20000.0F;

    Kind kind = Kind::raise;
    float radius = 30.0F;                 ///< Metres.
    float strength = 0.5F;                ///< From 0 to 1.
    Species species = Species::any;       ///< It is what `plant` plants.
    GroundRole layer = GroundRole::sand;  ///< It is what `paint` lays.

    /// Metres between the dabs of a stroke.
    [[nodiscard]] float pace() const { return radius / 4.0F; }

    bool operator==(const Brush&) const = default;
};

inline constexpr std::array<std::string_view, 7> brush_names{"raise", "lower", "smooth", "flatten",
                                                             "plant", "clear", "paint"};

[[nodiscard]] Settings settings_of(Brush& brush);

/// One touch of a brush. Dabs are kept, not their result, so that they can be made again on other
/// ground: a mound stays a mound, and a terrace stays level.
struct Dab {
    Brush brush;
    glm::vec2 at{0.0F};
    glm::vec2 from{0.0F};  ///< Where the stroke began. It flattens to the height there.

    /// The weight rises from 0 at the brush's rim to its strength in the middle.
    [[nodiscard]] float weight_at(glm::vec2 point) const;

    /// The brushes that plant, clear and paint cover this share of what is at `point`.
    [[nodiscard]] float cover_at(glm::vec2 point) const {
        return std::min(2.0F * weight_at(point), 1.0F);
    }

    [[nodiscard]] Bounds bounds() const { return Bounds{at, at}.grown(brush.radius); }

    bool operator==(const Dab&) const = default;
};

/// `dabs` must be of the brushes that move the ground.
void sculpt(Heightfield& ground, std::span<const Dab> dabs, const Task& task = {});

}  // namespace wend
