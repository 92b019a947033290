#pragma once

#include <variant>

#include "wend/maze/circular_layout.h"
#include "wend/maze/freestyle_layout.h"
#include "wend/maze/generator_options.h"

namespace wend {

enum class Pattern : std::uint8_t { gates, branching, classical };
inline constexpr std::array<std::string_view, 3> pattern_names{"gates", "branching", "classical"};

inline constexpr int max_rings = 400;

struct CircularRecipe {
    float radius = 18.0F;  ///< Metres, to the outer face.
    int entrances = 3;
    Pattern pattern = Pattern::gates;
    float braid = 0.0F;

    bool operator==(const CircularRecipe&) const = default;
};

[[nodiscard]] Settings settings_of(CircularRecipe& recipe);

/// A classical labyrinth has no cells. It is one path, cut through a solid disc.
using AnyCircularLayout = std::variant<CircularLayout, FreestyleLayout>;

/// Makes a maze whose goal is its hub, and which is perfect unless it is braided. Throws a Failure
/// if the radius leaves no room for a ring, or for the entrances. Locked areas are copied from
/// `before`, which must then be of the same size.
[[nodiscard]] Generated<AnyCircularLayout> generate(const CircularRecipe& recipe,
                                                    const WallSettings& walls,
                                                    const GeneratorOptions& options,
                                                    const AnyCircularLayout& before = {});

/// This is the part of `generate` for the patterns that have cells.
[[nodiscard]] Generated<CircularLayout> generate_rings(const CircularRecipe& recipe,
                                                       const WallSettings& walls,
                                                       const GeneratorOptions& options,
                                                       const CircularLayout& before = {});

}  // namespace wend
