#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "wend/base/setting.h"

namespace wend {

/// Metres. A passage narrower than this is one that a person cannot be expected to get through.
inline constexpr float body_width = 0.6F;

/// The wall styles. Each NAME is defined by `NAME_wall_style` in src/footprint/wall_styles/.
#define WEND_WALL_STYLES(ENTRY) \
    ENTRY(hedge)                \
    ENTRY(stone)                \
    ENTRY(earthwork)            \
    ENTRY(brick)                \
    ENTRY(rock)                 \
    ENTRY(maize)                \
    ENTRY(timber)               \
    ENTRY(ice)

enum class WallStyle : std::uint8_t {
#define WEND_ENUMERATOR(name) name,
    WEND_WALL_STYLES(WEND_ENUMERATOR)
#undef WEND_ENUMERATOR
};

#define WEND_NAME(name) std::string_view(#name),
inline constexpr std::array wall_style_names{WEND_WALL_STYLES(WEND_NAME)};
#undef WEND_NAME

/// How a layout is built, in metres. None of these changes the layout itself.
struct WallSettings {
    float corridor = 2.0F;
    float thickness = 0.5F;
    float height = 2.4F;
    WallStyle style = WallStyle::hedge;
    float ruin = 0.0F;                  ///< From 0 to 1.
    std::optional<float> outer_height;  ///< With none, the outer wall is as high as the others.

    /// From the middle of one wall to the middle of the next. Layouts are measured in pitches.
    [[nodiscard]] float pitch() const { return corridor + thickness; }

    bool operator==(const WallSettings&) const = default;
};

[[nodiscard]] Settings settings_of(WallSettings& walls);

}  // namespace wend
