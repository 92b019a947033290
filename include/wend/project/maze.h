#pragma once

#include <set>
#include <string>

#include "wend/base/object_id.h"
#include "wend/footprint/wall_zones.h"
#include "wend/materials/finish.h"
#include "wend/project/maze_kinds.h"
#include "wend/terrain/plots.h"

namespace wend {

struct Maze {
    ObjectId id = 0;
    std::string name;
    Placement placement;
    Footing footing = Footing::level;
    WallSettings walls;
    AnyDesign design;

    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::medium;
    LayoutConstraints keep;
    std::string mask_text;  ///< The words that its mask was drawn from, if it was.

    /// These are in pitches. A survey chooses any that is missing.
    std::optional<glm::vec2> start;
    std::optional<glm::vec2> goal;

    /// The keys of the wall settings that were chosen for it, which no theme changes.
    std::set<std::string> own_settings;
    std::vector<WallCoat> coats;
    Finish wall_finish;
    Finish floor_finish;

    [[nodiscard]] const MazeKind& kind() const { return kind_of(design); }
    [[nodiscard]] bool is_generated() const { return kind().is_generated; }

    /// Whether it is solved and edited by its cells, and not by its outlines.
    [[nodiscard]] bool has_cells() const;
    [[nodiscard]] bool takes_crossings() const;

    /// Its layout, if that is made of square blocks. Otherwise null.
    [[nodiscard]] const GridLayout* block_layout() const;

    /// Its picture and what was traced from it, or null if it is generated.
    [[nodiscard]] const SketchDesign* tracing() const { return std::get_if<SketchDesign>(&design); }
    [[nodiscard]] SketchDesign* tracing() { return std::get_if<SketchDesign>(&design); }

    bool operator==(const Maze&) const = default;
};

/// The metres that the next layout will cover, or for a traced maze that the present one does.
[[nodiscard]] glm::vec2 planned_size_of(const Maze& maze);

/// What decides the next layout: the recipe's settings, and the seed and difficulty if it has them.
[[nodiscard]] Settings recipe_settings_of(Maze& maze);

/// Where and how it stands in the landscape.
[[nodiscard]] Settings placement_settings_of(Maze& maze);

/// The sizes and the tints of the textures on its walls and its floor.
[[nodiscard]] Settings finish_settings_of(Maze& maze);

/// Changes the wall settings from one theme's to another's, except those that the artist has set.
[[nodiscard]] Maze rethemed(Maze maze, WallSettings before, WallSettings after);

/// Metres to one unit of the layout.
[[nodiscard]] float pitch_of(const Maze& maze);

/// The bounds are in metres from the maze's centre, like its footprint and its survey.
[[nodiscard]] Bounds bounds_of(const Maze& maze);

/// The corners of its bounds, on the map.
[[nodiscard]] Ring corners_of(const Maze& maze);

[[nodiscard]] bool can_stand(const Maze& maze);

/// Throws a Failure that names the limit, unless the maze can stand.
void require_standing(const Maze& maze);

/// Makes the same check of the next layout, before time and memory are spent on generating it.
void require_next_layout_standing(const Maze& maze);

[[nodiscard]] Footprint footprint_of(const Maze& maze);

/// The walls of its footprint, which for the largest mazes are much quicker to make alone.
[[nodiscard]] Outlines wall_outlines_of(const Maze& maze);

[[nodiscard]] Footbridges footbridges_of(const Maze& maze);

/// Whether the two have the same footprint.
[[nodiscard]] bool same_walls(const Maze& a, const Maze& b);

/// `request` gets the maze's own start and goal. `footprint` saves making it again.
[[nodiscard]] Survey survey(const Maze& maze, SurveyRequest request = {},
                            const Footprint* footprint = nullptr);

/// Returns a line such as "30.5 × 30.5 m, route 62 m, 9 decisions, 41 dead ends".
[[nodiscard]] std::string summary_of(const Maze& maze, const Survey& survey);

}  // namespace wend
