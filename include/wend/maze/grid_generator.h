#pragma once

#include <variant>

#include "wend/maze/generator_options.h"
#include "wend/maze/grid_layout.h"
#include "wend/maze/mask.h"
#include "wend/maze/tiled_layout.h"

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
    Tiling tiling = Tiling::square;
    int crossings = 0;
    int rooms = 0;

    bool operator==(const GridRecipe&) const = default;
};

[[nodiscard]] Settings settings_of(GridRecipe& recipe);

using AnyGridLayout = std::variant<GridLayout, TiledLayout>;

/// Unless it is braided, the maze is perfect, with one way between any two cells or rooms. Locked
/// areas are copied from `before`, which must then be of the same size and tiling. `walls` decide
/// only how many cells the steps of a crossing take.
[[nodiscard]] Generated<AnyGridLayout> generate(const GridRecipe& recipe, const WallSettings& walls,
                                                const GeneratorOptions& options,
                                                const AnyGridLayout& before = {});

// `generate` calls one of these: the first for square cells, and the second for the other tilings.

[[nodiscard]] Generated<GridLayout> generate_blocks(const GridRecipe& recipe,
                                                    const GeneratorOptions& options,
                                                    const GridLayout& before = {},
                                                    const WallSettings& walls = {});
[[nodiscard]] Generated<TiledLayout> generate_tiles(const GridRecipe& recipe,
                                                    const GeneratorOptions& options,
                                                    const TiledLayout& before = {},
                                                    const WallSettings& walls = {});

}  // namespace wend
