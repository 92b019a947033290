#include "wend/project/maze.h"

#include "wend/base/failure.h"
#include "wend/base/overloaded.h"

namespace wend {

const GridLayout* Maze::block_layout() const {
    const auto* const blocky = std::get_if<GridDesign>(&design);
    return blocky ? std::get_if<GridLayout>(&blocky->layout) : nullptr;
}

bool Maze::has_cells() const {
    return visit_layout(design,
                        []<typename Layout>(const Layout&) { return !Retouchable<Layout>; });
}

bool Maze::takes_crossings() const {
    return visit_layout(design, []<typename Layout>(const Layout&) { return Weavable<Layout>; });
}

glm::vec2 planned_size_of(const Maze& maze) {
    return std::visit(Overloaded{[&]<GeneratedDesign Design>(const Design& design) {
                                     return MazeTraits<Design>::planned_size(design.recipe,
                                                                             maze.walls);
                                 },
                                 [&](const auto&) { return bounds_of(maze).size(); }},
                      maze.design);
}

Settings recipe_settings_of(Maze& maze) {
    Settings settings =
        std::visit([](auto& design) { return settings_of(design.recipe); }, maze.design);
    if (maze.is_generated()) {
        settings.push_back({"difficulty", phrase("Difficulty"),
                            ChoiceField{&maze.difficulty, difficulty_names}, "",
                            phrase("How long and how branched the route is")});
        settings.push_back({"seed", phrase("Seed"), SeedField{&maze.seed}, "",
                            phrase("The same seed gives the same maze"), true});
    }
    return settings;
}

Settings placement_settings_of(Maze& maze) {
    Placement& placement = maze.placement;
    return {
        {"ground", phrase("Ground"), ChoiceField{&maze.footing, footing_names}, "",
         phrase("Whether the ground is levelled, or the maze follows its slope")},
        {"at", phrase("Position"),
         NumberPairField{{&placement.centre, -max_map_size, 2 * max_map_size}, ','}, "m",
         phrase("The maze's centre, east and south of the map's north-west corner"), true},
        {"rotate", phrase("Rotation"), NumberField{&placement.degrees, -360, 360}, "°",
         phrase("Clockwise, seen from above"), true},
    };
}

Settings finish_settings_of(Maze& maze) {
    Settings settings = settings_of(maze.wall_finish);
    std::ranges::move(settings_of(maze.floor_finish), std::back_inserter(settings));
    constexpr std::array keys{"wall-texture-size", "wall-tint", "floor-texture-size", "floor-tint"};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        settings.at(i).key = keys.at(i);
    }
    return settings;
}

float pitch_of(const Maze& maze) {
    const auto* const sketch = maze.tracing();
    return sketch ? pitch_of(sketch->layout, maze.walls) : maze.walls.pitch();
}

Bounds bounds_of(const Maze& maze) {
    return visit_layout(maze.design,
                        [&](const auto& layout) { return bounds_of(layout, maze.walls); });
}

Ring corners_of(const Maze& maze) {
    return maze.placement.to_map(bounds_of(maze).corners());
}

namespace {

bool can_stand(float side, const WallSettings& walls) {
    return side <= max_standing_maze + walls.thickness;
}

void require_standing(float side, const WallSettings& walls) {
    if (!can_stand(side, walls)) {
        throw bad_input(
            "At {:.0f} m a side, the maze is past the limit of {} m for standing in a "
            "landscape, so make it smaller, or write it as PNG.",
            side, max_standing_maze);
    }
}

}  // namespace

bool can_stand(const Maze& maze) {
    return can_stand(bounds_of(maze).longest_side(), maze.walls);
}

void require_standing(const Maze& maze) {
    require_standing(bounds_of(maze).longest_side(), maze.walls);
}

void require_next_layout_standing(const Maze& maze) {
    const glm::vec2 size = planned_size_of(maze);
    require_standing(std::max(size.x, size.y) + maze.walls.thickness, maze.walls);
}

Footprint footprint_of(const Maze& maze) {
    return visit_layout(maze.design,
                        [&](const auto& layout) { return footprint_of(layout, maze.walls); });
}

Outlines wall_outlines_of(const Maze& maze) {
    return visit_layout(
        maze.design,
        Overloaded{[&](const TiledLayout& layout) { return wall_outlines_of(layout, maze.walls); },
                   [&](const auto&) { return footprint_of(maze).walls(); }});
}

Footbridges footbridges_of(const Maze& maze) {
    return visit_layout(maze.design,
                        Overloaded{[&](const Weavable auto& layout) {
                                       return Footbridges(footbridges_of(layout, maze.walls));
                                   },
                                   [](const auto&) { return Footbridges(); }});
}

bool same_walls(const Maze& a, const Maze& b) {
    const Overloaded same_layout{[]<typename Kind>(const Kind& one, const Kind& other) {
                                     return one.layout == other.layout;
                                 },
                                 [](const auto&, const auto&) { return false; }};
    return a.walls.corridor == b.walls.corridor && a.walls.thickness == b.walls.thickness &&
           std::visit(same_layout, a.design, b.design);
}

Survey survey(const Maze& maze, SurveyRequest request, const Footprint* footprint) {
    const auto in_metres = [&](const std::optional<glm::vec2>& end) {
        return end ? std::optional(*end * pitch_of(maze)) : std::nullopt;
    };
    request.start = in_metres(maze.start);
    request.goal = in_metres(maze.goal);
    const auto by_kind = [&](const auto& layout) {
        if constexpr (requires { survey(layout, maze.walls, request); }) {
            return survey(layout, maze.walls, request);
        } else {
            return footprint ? survey(*footprint, maze.walls.corridor, request)
                             : survey(footprint_of(maze), maze.walls.corridor, request);
        }
    };
    return visit_layout(maze.design, by_kind);
}

std::string summary_of(const Maze& maze, const Survey& survey) {
    const std::string decisions =
        survey.decisions == 1 ? phrase("1 decision") : phrase("{} decisions", survey.decisions);
    const std::string dead_ends =
        survey.dead_ends == 1 ? phrase("1 dead end") : phrase("{} dead ends", survey.dead_ends);
    const std::string route = survey.solvable()
                                  ? phrase("route {:.0f} m, {}", length_of(survey.route), decisions)
                                  : phrase("no route");
    const glm::vec2 size = bounds_of(maze).size();
    return phrase("{:.1f} × {:.1f} m, {}, {}", size.x, size.y, route, dead_ends);
}

}  // namespace wend
