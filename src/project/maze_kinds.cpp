#include "wend/project/maze_kinds.h"

#include <algorithm>

namespace wend {
namespace {

/// `share` of it, but no less than `least` unless it is so already.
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

template <typename... Designs>
std::vector<AnyDesign> one_of_each_in(std::type_identity<std::variant<Designs...>> /*list*/) {
    return {Designs{}...};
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
    return glm::vec2(recipe.cells) * walls.pitch();
}

void MazeTraits<GridDesign>::shrink(GridRecipe& recipe, const WallSettings& /*walls*/,
                                    float share) {
    recipe.cells = glm::round(shrunk_size(glm::vec2(recipe.cells), share, 4.0F));
}

void MazeTraits<GridDesign>::fit_to_shape(GridRecipe& recipe, const WallSettings& /*walls*/,
                                          const CorridorsAcross& corridors) {
    recipe.cells = corridors(4.0F);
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
