#include "wend/maze/grid_generator.h"

#include "lattice/maze_finisher.h"

namespace wend {

Settings settings_of(GridRecipe& recipe) {
    constexpr int most_features = 100'000;
    return {
        {"tiling", phrase("Tiling"), ChoiceField{&recipe.tiling, tiling_names}, "",
         phrase("The shape of the cells")},
        {"cells", phrase("Cells"), CountPairField{&recipe.cells, 1, max_grid_cells}, "",
         phrase("Cells across and down")},
        {"algorithm", phrase("Algorithm"), ChoiceField{&recipe.algorithm, algorithm_names}, "",
         phrase("How the corridors wind. Empty and solid are grids to draw on by hand")},
        braid_setting(recipe.braid),
        {"crossings", phrase("Crossings"), CountField{&recipe.crossings, 0, most_features}, "",
         phrase("Footbridges that carry one passage over another")},
        {"rooms", phrase("Rooms"), CountField{&recipe.rooms, 0, most_features}, "",
         phrase("Open courts of varied size")},
    };
}

Generated<AnyGridLayout> generate(const GridRecipe& recipe, const WallSettings& walls,
                                  const GeneratorOptions& options, const AnyGridLayout& before) {
    const auto* const blocks = std::get_if<GridLayout>(&before);
    const auto* const tiled = std::get_if<TiledLayout>(&before);
    if (const Tiling was = tiled ? tiled->tiles.tiling() : Tiling::square;
        was != recipe.tiling && !options.keep.locks.empty()) {
        throw bad_input("The locks belong to the tiling {}, so use that or release them.",
                        tiling_names.at(static_cast<std::size_t>(was)));
    }
    if (!makes_a_maze(recipe.algorithm) && recipe.crossings + recipe.rooms > 0) {
        throw bad_input(
            "An empty or solid grid is drawn by hand, so choose another algorithm, or ask for no "
            "crossings or rooms.");
    }
    return recipe.tiling == Tiling::square
               ? generate_blocks(recipe, options, blocks ? *blocks : GridLayout{}, walls)
                     .as<AnyGridLayout>()
               : generate_tiles(recipe, options, tiled ? *tiled : TiledLayout{}, walls)
                     .as<AnyGridLayout>();
}

}  // namespace wend
