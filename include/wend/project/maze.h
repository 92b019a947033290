#pragma once

#include <string>
#include <variant>

#include "wend/base/object_id.h"
#include "wend/maze/circular_generator.h"
#include "wend/maze/freestyle_generator.h"
#include "wend/maze/grid_generator.h"
#include "wend/sketch/sketch_layout.h"
#include "wend/terrain/plots.h"

namespace wend {

/// The recipe says what the next layout will be. Changing it leaves the present one alone.
template <typename Recipe, typename Layout>
struct Design {
    Recipe recipe;
    Layout layout;

    bool operator==(const Design&) const = default;
};

using GridDesign = Design<GridRecipe, GridLayout>;
using CircularDesign = Design<CircularRecipe, CircularLayout>;
using FreestyleDesign = Design<FreestyleRecipe, FreestyleLayout>;
using SketchDesign = Design<SketchRecipe, SketchLayout>;

using AnyDesign = std::variant<GridDesign, CircularDesign, FreestyleDesign, SketchDesign>;

/// In the order of `AnyDesign`.
inline constexpr std::array<std::string_view, 4> maze_kind_names{"grid", "circular", "freestyle",
                                                                 "sketch"};

/// Metres a side. A larger maze can be drawn, solved and printed, but not walked.
inline constexpr float max_standing_maze = 4000.0F;

struct Maze {
    ObjectId id = 0;
    std::string name;
    Placement placement;
    Footing footing = Footing::level;
    WallSettings walls;
    AnyDesign design;

    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::medium;
    Keep keep;

    /// Pitches. Without them, a survey chooses.
    std::optional<glm::vec2> start;
    std::optional<glm::vec2> goal;

    [[nodiscard]] std::string_view kind() const { return maze_kind_names[design.index()]; }
    [[nodiscard]] bool is_generated() const {
        return !std::holds_alternative<SketchDesign>(design);
    }

    /// Whether it is solved from its cells. The others are surveyed on their footprint.
    [[nodiscard]] bool has_cells() const { return design.index() < 2; }

    bool operator==(const Maze&) const = default;
};

/// A design of the kind with this index in `maze_kind_names`, with no layout yet.
[[nodiscard]] AnyDesign blank_design(std::size_t kind);

/// What decides the next layout: the recipe's settings, and the seed and difficulty if it has them.
[[nodiscard]] Settings recipe_settings_of(Maze& maze);

/// Where and how it stands in the landscape.
[[nodiscard]] Settings placement_settings_of(Maze& maze);

/// Metres to one unit of the layout.
[[nodiscard]] float pitch_of(const Maze& maze);

/// In metres from the maze's centre, like its footprint and its survey.
[[nodiscard]] Bounds bounds_of(const Maze& maze);

/// The corners of its bounds, on the map.
[[nodiscard]] Ring corners_of(const Maze& maze);

[[nodiscard]] bool can_stand(const Maze& maze);

/// Throws a Failure that names the limit, unless the maze can stand.
void require_standing(const Maze& maze);

/// The same of what its recipe would lay out, before time and memory are spent on that.
void require_next_layout_standing(const Maze& maze);

[[nodiscard]] Footprint footprint_of(const Maze& maze);

/// Whether the two have the same footprint.
[[nodiscard]] bool same_walls(const Maze& a, const Maze& b);

/// `request` gets the maze's own start and goal. `footprint` saves making it again.
[[nodiscard]] Survey survey(const Maze& maze, SurveyRequest request = {},
                            const Footprint* footprint = nullptr);

/// "30.5 × 30.5 m, route 62 m, 9 decisions, 41 dead ends".
[[nodiscard]] std::string summary_of(const Maze& maze, const Survey& survey);

}  // namespace wend
