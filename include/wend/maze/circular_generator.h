#pragma once

#include "wend/maze/circular_layout.h"
#include "wend/maze/generator_options.h"

namespace wend {

enum class Pattern : std::uint8_t { gates, branching };
inline constexpr std::array<std::string_view, 2> pattern_names{"gates", "branching"};

inline constexpr int max_rings = 400;

struct CircularRecipe {
    float radius = 18.0F;  ///< Metres, to the outer face.
    int entrances = 3;
    Pattern pattern = Pattern::gates;

    bool operator==(const CircularRecipe&) const = default;
};

[[nodiscard]] Settings settings_of(CircularRecipe& recipe);

/// Makes a perfect maze whose goal is its hub. Throws a Failure if the radius leaves no room for a
/// ring, or for the entrances. Locked areas are copied from `before`, which must then be of the
/// same size.
[[nodiscard]] Generated<CircularLayout> generate(const CircularRecipe& recipe,
                                                 const WallSettings& walls,
                                                 const GeneratorOptions& options,
                                                 const CircularLayout& before = {});

}  // namespace wend
