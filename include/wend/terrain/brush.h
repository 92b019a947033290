#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "wend/base/setting.h"
#include "wend/base/task.h"
#include "wend/terrain/heightfield.h"

namespace wend {

struct Brush {
    enum class Kind : std::uint8_t { raise, lower, smooth, flatten, plant, clear };

    static constexpr float max_radius = 20000.0F;

    Kind kind = Kind::raise;
    float radius = 30.0F;   ///< Metres.
    float strength = 0.5F;  ///< From 0 to 1.

    [[nodiscard]] bool paints_forest() const { return kind >= Kind::plant; }

    /// Metres between the dabs of a stroke.
    [[nodiscard]] float pace() const { return radius / 4.0F; }

    bool operator==(const Brush&) const = default;
};

inline constexpr std::array<std::string_view, 6> brush_names{"raise",   "lower", "smooth",
                                                             "flatten", "plant", "clear"};

[[nodiscard]] Settings settings_of(Brush& brush);

/// One touch of a brush. Dabs are kept, not their result, so that they can be made again on other
/// ground: a mound stays a mound, and a terrace stays level.
struct Dab {
    Brush brush;
    glm::vec2 at{0.0F};
    glm::vec2 from{0.0F};  ///< Where the stroke began. It flattens to the height there.

    /// The weight rises from 0 at the brush's rim to its strength in the middle.
    [[nodiscard]] float weight_at(glm::vec2 point) const;

    [[nodiscard]] Bounds bounds() const { return Bounds{at, at}.grown(brush.radius); }

    bool operator==(const Dab&) const = default;
};

/// `dabs` must not be of the brushes that paint forest.
void sculpt(Heightfield& ground, std::span<const Dab> dabs, const Task& task = {});

}  // namespace wend
