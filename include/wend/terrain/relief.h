#pragma once

#include <array>
#include <cstdint>

#include "wend/base/setting.h"
#include "wend/base/task.h"
#include "wend/terrain/heightfield.h"

namespace wend {

inline constexpr float max_relief_size = 16000.0F;  ///< Metres a side.

/// The overall shape of the land. Each has low, gentle ground near the middle, for mazes.
enum class Landform : std::uint8_t { island, valley, hills, flat, canyon, dunes };
inline constexpr std::array<std::string_view, 6> landform_names{"island", "valley", "hills",
                                                                "flat",   "canyon", "dunes"};

enum class Fractal : std::uint8_t { diamond_square, perlin, ridged };
inline constexpr std::array<std::string_view, 3> fractal_names{"diamond-square", "perlin",
                                                               "ridged"};

struct ReliefSettings {
    Landform form = Landform::flat;
    Fractal fractal = Fractal::diamond_square;
    std::uint64_t seed = 1;
    float size = 1024.0F;  ///< Metres a side.

    /// This is the height of the highest ground, in metres. The lowest land, or an island's shore,
    /// is at 0.
    float height = 120.0F;

    float roughness = 0.5F;
    int resolution = 513;  ///< Samples a side.

    bool operator==(const ReliefSettings&) const = default;
};

[[nodiscard]] Settings settings_of(ReliefSettings& relief);

/// Returns the height of terraced land, from 0 to 1, at a `rise` from 0 to 1. Each terrace has a
/// slope of fallen stone, a cliff, and a nearly level bench.
[[nodiscard]] float terraced(float rise);

/// The same settings give the same bits on every machine, and a higher resolution the same land
/// with finer detail.
[[nodiscard]] Heightfield raise_relief(const ReliefSettings& relief, const Task& task = {});

}  // namespace wend
