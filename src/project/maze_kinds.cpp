#include "wend/project/maze_kinds.h"

#include <algorithm>

namespace wend {
namespace {

/// Returns `share` of `size`, but does not shrink it below `least`.
template <typename Size>
Size shrunk_size(Size size, float share, float least) {
    return glm::clamp(size * share, glm::min(size, least), size);
}

/// A size that spans as many corridors as before, and `walls_across` walls more.
template <typename Size>
Size size_between(Size size, float walls_across, const WallSettings& before,
                  const WallSettings& after) {
    return (size - walls_across * before.thickness) * (after.pitch() / before.pitch()) +
           walls_across * after.thickness;
}

/// Returns the size in pitches, measured to the middle of the outer wall.
glm::vec2 extent_of(Tiling tiling, glm::ivec2 cells) {
    return tiling == Tiling::square ? glm::vec2(cells) : Tiles(tiling, cells).extent();
}

template <typename... Designs>
std::vector<AnyDesign> one_of_each_in(std::type_identity<std::variant<Designs...>> /*list*/) {
    std::vector<AnyDesign> designs;
    (designs.emplace_back(std::in_place_type<Designs>), ...);
    return designs;
}

}  // namespace

const std::vector<AnyDesign>& blank_designs() {
    static const std::vector<AnyDesign> designs = one_of_each_in(std::type_identity<AnyDesign>{});
    return designs;
}

const MazeKind& kind_of(const AnyDesign& design) {
    return std::visit(
        []<typename Design>(const Design&) -> const MazeKind& { return MazeTraits<Design>::kind; },
        design);
}

glm::vec2 MazeTraits<GridDesign>::planned_size(const GridRecipe& recipe,
                                               const WallSettings& walls) {
    return extent_of(recipe.tiling, recipe.cells) * walls.pitch();
}

void MazeTraits<GridDesign>::shrink(GridRecipe& recipe, const WallSettings& /*walls*/,
                                    float share) {
    const glm::vec2 before = recipe.cells;
    recipe.cells = glm::round(shrunk_size(before, share, 4.0F));

    // Rooms and crossings need a margin of cells round them.
    const glm::vec2 room =
        glm::clamp((glm::vec2(recipe.cells) - 4.0F) / glm::max(before - 4.0F, 1.0F), 0.0F, 1.0F);
    for (int* const count : {&recipe.crossings, &recipe.rooms}) {
        *count = static_cast<int>(static_cast<float>(*count) * room.x * room.y);
    }
}

void MazeTraits<GridDesign>::fit_to_shape(GridRecipe& recipe, const WallSettings& /*walls*/,
                                          const CorridorsAcross& corridors) {
    // The cells of the other tilings are not as wide as they are deep.
    constexpr int many = 1000;
    const glm::vec2 cell = extent_of(recipe.tiling, glm::ivec2(many)) / float{many};
    recipe.cells = glm::round(corridors(4.0F) * std::max(cell.x, cell.y) / cell);
}

glm::vec2 MazeTraits<CircularDesign>::planned_size(const CircularRecipe& recipe,
                                                   const WallSettings& /*walls*/) {
    return glm::vec2(2.0F * recipe.radius);
}

void MazeTraits<CircularDesign>::follow_walls(CircularRecipe& recipe, const WallSettings& before,
                                              const WallSettings& after) {
    recipe.radius = std::clamp(size_between(recipe.radius, 0.5F, before, after), 0.5F,
                               max_standing_maze / 2.0F);
}

void MazeTraits<CircularDesign>::shrink(CircularRecipe& recipe, const WallSettings& walls,
                                        float share) {
    recipe.radius = shrunk_size(recipe.radius, share, 4.0F * walls.pitch());
}

glm::vec2 MazeTraits<FreestyleDesign>::planned_size(const FreestyleRecipe& recipe,
                                                    const WallSettings& /*walls*/) {
    return recipe.area;
}

void MazeTraits<FreestyleDesign>::follow_walls(FreestyleRecipe& recipe, const WallSettings& before,
                                               const WallSettings& after) {
    recipe.area =
        glm::clamp(size_between(recipe.area, 1.0F, before, after), 1.0F, max_standing_maze);
}

void MazeTraits<FreestyleDesign>::shrink(FreestyleRecipe& recipe, const WallSettings& walls,
                                         float share) {
    recipe.area = shrunk_size(recipe.area, share, 7.0F * walls.pitch());
}

void MazeTraits<FreestyleDesign>::fit_to_shape(FreestyleRecipe& recipe, const WallSettings& walls,
                                               const CorridorsAcross& corridors) {
    recipe.area = glm::min(corridors(4.5F) * walls.pitch(), max_standing_maze);
}

}  // namespace wend
