#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wend {

inline constexpr std::array<std::string_view, 10> pass_names{
    "uploads", "shadows", "reflection",  "clouds",  "depth",
    "opaque",  "sky",     "translucent", "volumes", "tone map"};

/// What one frame cost.
struct FrameFigures {
    /// These count the view of one eye, without the shadow maps and the reflection.
    std::size_t draws = 0;
    std::size_t triangles = 0;

    std::size_t pipelines_compiled = 0;  ///< Those that the frame had to wait for.

    /// These come from the device's own counters, if it has them, and cover all the passes.
    std::optional<std::array<double, pass_names.size()>> milliseconds;
    std::optional<std::uint64_t> fragments;
};

}  // namespace wend
