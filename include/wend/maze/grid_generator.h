#pragma once

#include "wend/maze/generator_options.h"
#include "wend/maze/grid_layout.h"
#include "wend/maze/mask.h"

namespace wend {

/// The last two make a grid to draw on by hand, and not a maze.
enum class Algorithm : std::uint8_t {
    prim,
    kruskal,
    wilson,
    backtracker,
    growing_tree,
    division,
    empty,
    solid,
};
inline constexpr std::array<std::string_view, 8> algorithm_names{
    "prim", "kruskal", "wilson", "backtracker", "growing-tree", "division", "empty", "solid"};

inline constexpr int max_grid_cells = 8192;  ///< This limits each side.

struct GridRecipe {
    glm::ivec2 cells{12, 12};
    Algorithm algorithm = Algorithm::prim;
    float braid = 0.0F;  ///< The share of dead ends that are opened into loops.
    Shared<Mask> mask;

    bool operator==(const GridRecipe&) const = default;
};

[[nodiscard]] Settings settings_of(GridRecipe& recipe);

/// Unless it is braided, the maze is perfect, with one way between any two cells. Locked areas are
/// copied from `before`, which must then be of the same size.
[[nodiscard]] Generated<GridLayout> generate(const GridRecipe& recipe,
                                             const GeneratorOptions& options,
                                             const GridLayout& before = {});

}  // namespace wend
