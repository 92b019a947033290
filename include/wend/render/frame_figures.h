#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wend {

inline constexpr std::array<std::string_view, 3> pass_names{"uploads", "shadows", "view"};

/// What one frame cost.
struct FrameFigures {
    /// Of the view, for one eye.
    std::size_t draws = 0;
    std::size_t triangles = 0;

    /// By the device's own counters, if it has them. The fragments are those of all the passes.
    std::optional<std::array<double, pass_names.size()>> milliseconds;
    std::optional<std::uint64_t> fragments;
};

}  // namespace wend
