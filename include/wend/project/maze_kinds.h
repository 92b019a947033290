#pragma once

#include <functional>
#include <variant>

#include "wend/maze/circular_generator.h"
#include "wend/maze/freestyle_generator.h"
#include "wend/maze/grid_generator.h"
#include "wend/sketch/sketch_layout.h"

namespace wend {

/// The recipe says what the next layout will be. Changing it leaves the present one alone.
template <typename Recipe, typename Layout>
struct Design {
    Recipe recipe;
    Layout layout;

    bool operator==(const Design&) const = default;
};

using GridDesign = Design<GridRecipe, AnyGridLayout>;
using CircularDesign = Design<CircularRecipe, AnyCircularLayout>;
using FreestyleDesign = Design<FreestyleRecipe, FreestyleLayout>;
using SketchDesign = Design<SketchRecipe, SketchLayout>;

/// The one list of the kinds of maze.
using AnyDesign = std::variant<GridDesign, CircularDesign, FreestyleDesign, SketchDesign>;

/// What a kind of maze is called, and what it can do. Other code asks this, and never which kind a
/// maze is.
struct MazeKind {
    std::string_view key;
    const char* label;
    const char* menu_label;
    const char* icon;     ///< SVG path data on a square of 24.
    const char* summary;  ///< For the help of `maze` and `add`.
    const char* example;  ///< The options of a command that makes one.

    bool is_generated;  ///< It grows from a seed, and is not traced from a picture.
    bool is_round;      ///< Its curves are circles about its centre.
};

/// Each kind specialises this with its `kind`, and with these, as the concepts below ask:
///
/// - `planned_size(recipe, walls)`: the metres that the next layout will cover.
/// - `follow_walls(recipe, before, after)`: keeps a size in metres in step with the corridors.
/// - `shrink(recipe, walls, share)`: for an easier page of a book.
/// - `fit_to_shape(recipe, walls, corridors)`: if the recipe has a mask. `corridors(n)` is the
///   size, in corridors, at which the shape's usual stroke holds n of them.
template <typename Design>
struct MazeTraits;

using CorridorsAcross = std::function<glm::vec2(float per_stroke)>;

template <>
struct MazeTraits<GridDesign> {
    static constexpr MazeKind kind{"grid",
                                   to_translate("Grid maze"),
                                   to_translate("&Grid maze"),
                                   "M9 3h12v18h-2M15 21H3V3h2M3 9h6v6M15 3v6M15 21v-6h6",
                                   "Square, hexagonal or triangular cells",
                                   "--cells 20x15 --algorithm wilson",
                                   /*is_generated=*/true,
                                   /*is_round=*/false};

    [[nodiscard]] static glm::vec2 planned_size(const GridRecipe& recipe,
                                                const WallSettings& walls);
    static void follow_walls(GridRecipe& /*recipe*/, const WallSettings& /*before*/,
                             const WallSettings& /*after*/) {}
    static void shrink(GridRecipe& recipe, const WallSettings& walls, float share);
    static void fit_to_shape(GridRecipe& recipe, const WallSettings& walls,
                             const CorridorsAcross& corridors);
};

template <>
struct MazeTraits<CircularDesign> {
    static constexpr MazeKind kind{
        "circular",
        to_translate("Circular maze"),
        to_translate("&Circular maze"),
        "M15 3.5A9 9 0 1 1 9 3.5M9.5 16.3A5 5 0 1 1 14.5 16.3M12 12v.1M3 12h4",
        "Rings round a hub",
        "--radius 25 --entrances 4",
        /*is_generated=*/true,
        /*is_round=*/true};

    [[nodiscard]] static glm::vec2 planned_size(const CircularRecipe& recipe,
                                                const WallSettings& walls);
    static void follow_walls(CircularRecipe& recipe, const WallSettings& before,
                             const WallSettings& after);
    static void shrink(CircularRecipe& recipe, const WallSettings& walls, float share);
};

template <>
struct MazeTraits<FreestyleDesign> {
    static constexpr MazeKind kind{
        "freestyle",
        to_translate("Freestyle maze"),
        to_translate("&Freestyle maze"),
        "M3 20C3 12 10 17 11 11S20 9 21 4M11 11C10 6 6 8 4 4M11 11c4 1 2 8 9 8",
        "Crooked paths with no grid",
        "--area 60x40",
        /*is_generated=*/true,
        /*is_round=*/false};

    [[nodiscard]] static glm::vec2 planned_size(const FreestyleRecipe& recipe,
                                                const WallSettings& walls);
    static void follow_walls(FreestyleRecipe& recipe, const WallSettings& before,
                             const WallSettings& after);
    static void shrink(FreestyleRecipe& recipe, const WallSettings& walls, float share);
    static void fit_to_shape(FreestyleRecipe& recipe, const WallSettings& walls,
                             const CorridorsAcross& corridors);
};

template <>
struct MazeTraits<SketchDesign> {
    static constexpr MazeKind kind{"sketch",
                                   to_translate("Sketch"),
                                   to_translate("&Sketch from a picture…"),
                                   "M3 4h18v16H3zM7 16V8h6v4h-2M17 8v8h-6",
                                   "Traced from a picture",
                                   "photo.jpg",
                                   /*is_generated=*/false,
                                   /*is_round=*/false};
};

/// The traits of such a kind must have `planned_size`, `follow_walls` and `shrink`.
template <typename Design>
concept GeneratedDesign = MazeTraits<Design>::kind.is_generated;

/// The traits of such a kind must have `fit_to_shape`.
template <typename Design>
concept MaskedDesign = requires(Design design) { design.recipe.mask; };

/// A layout with no cells keeps its hand edits as a list.
template <typename Layout>
concept Retouchable = requires(Layout layout) { layout.strokes; };

/// The passages of such a layout can cross.
template <typename Layout>
concept Weavable = requires(Layout layout) { layout.crossings; };

/// Calls `visit` with the layout of an `AnyDesign`, in whichever form it has.
template <typename Visit>
decltype(auto) visit_layout(auto& any_design, const Visit& visit) {
    return std::visit(
        [&](auto& design) -> decltype(auto) {
            if constexpr (requires { design.layout.index(); }) {
                return std::visit(visit, design.layout);
            } else {
                return visit(design.layout);
            }
        },
        any_design);
}

/// Returns a design of each kind, with no layout yet.
[[nodiscard]] const std::vector<AnyDesign>& blank_designs();

[[nodiscard]] const MazeKind& kind_of(const AnyDesign& design);

/// Metres a side. A larger maze can be drawn, solved and printed, but not walked.
inline constexpr float max_standing_maze = 4000.0F;

}  // namespace wend
