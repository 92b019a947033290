#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "wend/terrain/heightfield.h"

namespace wend {

/// How a maze meets the ground.
enum class Footing : std::uint8_t { level, drape };
inline constexpr std::array<std::string_view, 2> footing_names{"level", "drape"};

/// The ground that a maze stands on.
struct Plot {
    Ring outline;  ///< It is convex, and in the map's coordinates.
    Footing footing = Footing::level;

    bool operator==(const Plot&) const = default;
};

/// Levels the ground in and around each plot, and blends it into its surroundings over a bank. The
/// more earth was moved, the wider the bank is. Plots too close for a bank between them share a
/// level. A plot to be draped keeps its slope, and loses only its bumps.
void grade_plots(Heightfield& ground, const std::vector<Plot>& plots);

/// Calls `visit` with each sample within `reach` of a convex ring, and its distance from it.
template <typename Visit>
void for_each_sample_near(const Heightfield& ground, const Ring& ring, float reach, Visit&& visit) {
    const auto [first, end] = ground.samples_in(bounds_of(ring).grown(reach));
    for_each_place(first, end, [&](glm::ivec2 sample) {
        if (const float distance = distance_outside(ring, ground.point_of(sample));
            distance <= reach) {
            visit(sample, distance);
        }
    });
}

}  // namespace wend
