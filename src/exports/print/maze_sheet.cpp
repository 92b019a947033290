#include "wend/base/failure.h"
#include "wend/exports/texture_map.h"
#include "wend/project/maze_edits.h"

#include "print/sheet.h"

namespace wend {
namespace {

/// Past this many cells, no printer resolves more than a pixel a block, and outlines would run to
/// hundreds of megabytes.
constexpr int most_outlined_cells = 250'000;

/// The same maze at the same size, with walls that print `line` millimetres thick.
Maze with_line(const Maze& maze, float line, float scale) {
    WallSettings walls = maze.walls;
    walls.thickness = line / scale;
    walls.corridor = pitch_of(maze) - walls.thickness;
    if (walls.corridor < 0.1F * walls.thickness) {
        throw bad_input(
            "Lines of {} mm would fill the corridors, which are {:.2g} mm apart on this "
            "page, so use a thinner line or a larger page.",
            line, pitch_of(maze) * scale);
    }
    const Maze lined = with_walls(maze, walls);
    // A traced maze's strokes cannot be thinned without enlarging it, so they are left as they are.
    return pitch_of(lined) > 1.001F * pitch_of(maze) ? maze : lined;
}

/// Where the mark for one end of the route goes on the page. On an entrance it would hide the gap,
/// so there it stands outside.
glm::vec2 mark_place(const Sheet& sheet, const std::vector<Entrance>& entrances, glm::vec2 end,
                     const WallSettings& walls, float radius) {
    for (const Entrance& entrance : entrances) {
        if (glm::distance(entrance.at, end) < 0.5F * walls.pitch()) {
            const glm::vec2 at =
                sheet.on_page(entrance.at) +
                entrance.outward * (radius + 0.6F + walls.thickness / 2.0F * sheet.scale);
            const glm::vec2 reach =
                sheet.area.size() * sheet.scale / 2.0F + edge_room - 1.1F * radius;
            const glm::vec2 centre = sheet.on_page(sheet.area.centre());
            return glm::clamp(at, centre - reach, centre + reach);
        }
    }
    return sheet.on_page(end);
}

/// Draws a ring for the start and a disc for the goal. They are lettered, so they need no colour.
SheetLayer marks_of(const Sheet& sheet, const Survey& survey, const WallSettings& walls,
                    bool true_places) {
    SheetLayer marks{.name = "marks"};
    const float radius = std::clamp(0.42F * walls.corridor * sheet.scale, 1.8F, 3.0F);
    const std::vector<Entrance> entrances =
        true_places ? std::vector<Entrance>{} : survey.entrances;
    for (const bool is_start : {true, false}) {
        if (const auto& end = is_start ? survey.start : survey.goal) {
            const glm::vec2 at = mark_place(sheet, entrances, *end, walls, radius);
            const Ring disc = Placement{at}.to_map(arc(radius, 0.0F, 1.0F));
            marks.shapes.push_back({{disc}, is_start ? white : black});
            marks.shapes.push_back({{disc}, black, radius / 8.0F});
            marks.labels.push_back(
                {is_start ? "S" : "G", at, 1.3F * radius, is_start ? black : white});
        }
    }
    return marks;
}

}  // namespace

Sheet compose(const Maze& maze, const PrintSettings& print, const QString& title, bool all_layers) {
    Sheet sheet{.title = title.simplified(),
                .frame = "Walls, centre lines and solution are in metres from the maze's centre.",
                .page = print.page,
                .area = bounds_of(maze),
                .circular = maze.kind().is_round};
    place(sheet, print);

    const GridLayout* const grid = maze.block_layout();
    const glm::vec2 pitches = sheet.area.size() / pitch_of(maze);
    const bool outlined =
        !maze.takes_crossings() || (pitches.x - 1.0F) * (pitches.y - 1.0F) <= most_outlined_cells;
    const Footbridges bridges = footbridges_of(maze);
    const Survey found =
        survey(maze, {.centre_lines = outlined && (all_layers || print.setting_out)});
    const float corridor = maze.walls.corridor;

    SheetLayer walls{.name = "walls", .in_metres = true};
    SheetLayer crossings{.name = "crossings", .in_metres = true};
    if (outlined) {
        const Maze lined = print.line > 0.0F ? with_line(maze, print.line, sheet.scale) : maze;
        walls.shapes.push_back(
            {wall_outlines_of(lined), print.setting_out ? qRgb(60, 60, 60) : black});
        crossings.shapes = shapes_of(footbridges_of(lined), {});
    } else {
        walls.picture = grid && grid->crossings.empty() ? block_map(*grid) : texture_map(maze, {});
    }
    sheet.layers = {
        std::move(walls),
        {"centre-lines",
         true,
         print.setting_out,
         {{found.centre_lines, qRgb(90, 140, 200), 0.15F / sheet.scale}}},
        {"solution",
         true,
         print.solution,
         {{bridges.seen_from_above(found.route), route_red,
           std::clamp(0.3F * corridor, 0.3F / sheet.scale, 1.8F / sheet.scale), true}}},
        captions_of(
            sheet, print,
            bridges.all().empty() ? "" : "Paths go over the grey bridges, and under them.")};
    if (!crossings.shapes.empty()) {
        sheet.layers.insert(sheet.layers.begin(), std::move(crossings));
    }
    if (print.setting_out) {
        sheet.layers.push_back(setting_out_of(sheet, print, sheet.area.low));
    }
    sheet.layers.push_back(marks_of(sheet, found, maze.walls, print.setting_out));
    std::erase_if(sheet.layers,
                  [&](const SheetLayer& layer) { return !layer.shown && !all_layers; });
    return sheet;
}

}  // namespace wend
