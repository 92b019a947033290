#include "wend/project/maze_edits.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "wend/base/failure.h"
#include "wend/base/overloaded.h"

namespace wend {
namespace {

glm::vec2 fractions_of(const Bounds& bounds, glm::vec2 point) {
    return (point - bounds.low) / bounds.size();
}

/// A cut from the outline straight in, as far as the first corridor.
Stroke entrance_near(const Footprint& footprint, const WallSettings& walls, glm::vec2 point) {
    const Ring& outline = *std::ranges::max_element(footprint.ground(), {}, signed_area);
    const glm::vec2 mouth = nearest_on_ring(outline, point);
    constexpr int headings = 24;
    const float step = walls.corridor / 8.0F;
    const auto steps = static_cast<int>(std::ceil((4.0F * walls.pitch() - walls.thickness) / step));
    for (int taken = 0; taken < steps; ++taken) {
        const float depth = walls.thickness + static_cast<float>(taken) * step;
        for (int heading = 0; heading < headings; ++heading) {
            const glm::vec2 end =
                mouth + depth * direction_at(static_cast<float>(heading) / headings);
            const auto wall = footprint.nearest_wall(end);
            if (encloses(outline, end) && (!wall || wall->distance > 0.35F * walls.corridor)) {
                return {.points = {mouth, end}};
            }
        }
    }
    return {.points = {mouth}};
}

/// A wall from one side of the entrance to the other, in metres.
Stroke wall_across(const Footprint& footprint, const WallSettings& walls,
                   const Entrance& entrance) {
    const glm::vec2 middle = entrance.at - entrance.outward * walls.thickness / 2.0F;
    Stroke stroke{.paint = Paint::wall};
    for (const float side : {-1.0F, 1.0F}) {
        glm::vec2 end = middle;
        while (!footprint.in_wall(end) && glm::distance(end, middle) < 2.0F * walls.pitch()) {
            end += side * 0.1F * walls.thickness * quarter_turn(entrance.outward);
        }
        stroke.points.push_back(end);
    }
    return stroke;
}

/// The shortest line through `point` from one wall's face to another's, if any is within `reach`.
Polyline chord_through(const Footprint& footprint, glm::vec2 point, float reach) {
    constexpr int headings = 16;
    constexpr int steps = 60;
    const bool in_wall = footprint.in_wall(point);
    const auto face_toward = [&](glm::vec2 direction) -> std::optional<glm::vec2> {
        for (int step = 1; step <= steps; ++step) {
            const glm::vec2 ahead = point + direction * (reach * static_cast<float>(step) / steps);
            if (footprint.in_wall(ahead) != in_wall) {
                return ahead;
            }
        }
        return std::nullopt;
    };
    Polyline shortest{point};
    for (int heading = 0; heading < headings; ++heading) {
        const glm::vec2 direction = direction_at(0.5F * static_cast<float>(heading) / headings);
        const auto from = face_toward(-direction);
        const auto to = face_toward(direction);
        if (from && to &&
            (shortest.size() == 1 || glm::distance(*from, *to) < length_of(shortest))) {
            shortest = {*from, *to};
        }
    }
    return shortest;
}

Stroke in_pitches(Stroke stroke, const Maze& maze) {
    stroke.points = scaled(std::move(stroke.points), 1.0F / pitch_of(maze));
    return stroke;
}

Stroke entrance_near(const Maze& maze, glm::vec2 point) {
    return visit_layout(
        maze.design, Overloaded{[&](const Retouchable auto&) {
                                    return in_pitches(entrance_near(footprint_of(maze), maze.walls,
                                                                    point * pitch_of(maze)),
                                                      maze);
                                },
                                [&](const auto& layout) { return entrance_near(layout, point); }});
}

}  // namespace

Maze laid_out(Maze maze, const std::stop_token& stop, Growth* growth) {
    const GeneratorOptions options{maze.seed, maze.difficulty, maze.keep, growth, stop};
    const auto take = [&](auto& design, auto made) {
        design.layout = std::move(made.layout);
        maze.start = made.start;
        maze.goal = made.goal;
    };
    std::visit(Overloaded{[&](SketchDesign& design) { maze = retraced(maze, design.recipe); },
                          [&](auto& design) {
                              take(design,
                                   generate(design.recipe, maze.walls, options, design.layout));
                          }},
               maze.design);
    return maze;
}

Maze with_mask(Maze maze, Mask mask, bool resize) {
    // Corridors across the shape, so that its usual stroke holds several side by side.
    const auto corridors = [&](float per_stroke) {
        const glm::vec2 size = mask.size();
        const float longest = std::max(size.x, size.y);
        const float scale =
            std::clamp(per_stroke / stroke_width_of(mask), 24.0F / longest, 120.0F / longest);
        return glm::max(glm::round(size * scale), 3.0F);
    };
    resize = resize && !mask.empty();
    maze.mask_text.clear();
    std::visit(Overloaded{[&]<MaskedDesign Design>(Design& design) {
                              if (resize) {
                                  MazeTraits<Design>::fit_to_shape(design.recipe, maze.walls,
                                                                   corridors);
                              }
                              design.recipe.mask = std::move(mask);
                          },
                          [](auto&) {}},
               maze.design);
    return maze;
}

const Mask* mask_of(const Maze& maze) {
    return std::visit(
        Overloaded{[](const MaskedDesign auto& design) { return &*design.recipe.mask; },
                   [](const auto&) -> const Mask* { return nullptr; }},
        maze.design);
}

Maze shrunk(Maze maze, float share) {
    std::visit(Overloaded{[&]<GeneratedDesign Design>(Design& design) {
                              MazeTraits<Design>::shrink(design.recipe, maze.walls, share);
                          },
                          [](auto&) {}},
               maze.design);
    // Locked areas and a drawn solution fit only the old size.
    maze.keep = {.start = maze.keep.start, .goal = maze.keep.goal};
    return maze;
}

Maze with_ends_pinned(Maze maze, const Survey& survey) {
    for (const auto& [end, chosen] :
         {std::pair(&maze.start, survey.start), {&maze.goal, survey.goal}}) {
        if (!*end && chosen) {
            *end = *chosen / pitch_of(maze);
        }
    }
    return maze;
}

Maze painted(Maze maze, Stroke stroke) {
    if (stroke.points.empty()) {
        return maze;
    }
    if (!maze.is_generated() && !(maze.start && maze.goal)) {
        maze = with_ends_pinned(maze, survey(maze));
    }
    if (const auto* const sketch = maze.tracing();
        sketch != nullptr && stroke.paint == Paint::wall) {
        stroke.width = wall_width_beside(*sketch->layout.trace, stroke.points);
    }
    visit_layout(maze.design,
                 Overloaded{[&](Retouchable auto& layout) { layout.strokes.push_back(stroke); },
                            [&](auto& layout) { layout = painted(layout, maze.walls, stroke); }});
    return maze;
}

Maze with_crossing_toggled(Maze maze, glm::vec2 point) {
    visit_layout(
        maze.design,
        Overloaded{[&](Weavable auto& layout) {
                       layout = with_crossing_toggled(layout, maze.walls, maze.keep, point);
                   },
                   [](auto&) { throw bad_input("Only a grid maze can have crossings."); }});
    return maze;
}

Paint paint_at(const Maze& maze, const Footprint* footprint, glm::vec2 point) {
    return visit_layout(
        maze.design,
        Overloaded{[&](const Retouchable auto&) {
                       return footprint && footprint->in_wall(point * pitch_of(maze)) ? Paint::wall
                                                                                      : Paint::road;
                   },
                   [&](const auto& layout) { return paint_at(layout, maze.walls, point); }});
}

Stroke click_at(const Maze& maze, const Footprint* footprint, glm::vec2 point) {
    const Paint paint = opposite(paint_at(maze, footprint, point));
    if (maze.has_cells() || !footprint) {
        return {.paint = paint, .points = {point}};
    }
    const float pitch = pitch_of(maze);
    return in_pitches(
        {.paint = paint, .points = chord_through(*footprint, point * pitch, 1.5F * pitch)}, maze);
}

Maze with_walls(Maze maze, const WallSettings& walls) {
    const WallSettings old = std::exchange(maze.walls, walls);
    std::visit(Overloaded{[&]<GeneratedDesign Design>(Design& design) {
                              MazeTraits<Design>::follow_walls(design.recipe, old, walls);
                          },
                          [](auto&) {}},
               maze.design);
    return maze;
}

Maze with_width(Maze maze, float metres) {
    // The width is nearly proportional to the corridor, so a few corrections settle it.
    const WallSettings asked = maze.walls;
    WallSettings walls = asked;
    for (int round = 0; round < 40; ++round) {
        maze = with_walls(std::move(maze), walls);
        walls.corridor *= metres / bounds_of(maze).size().x;
        walls.thickness =
            std::max(asked.thickness * std::min(walls.corridor / asked.corridor, 1.0F), 0.05F);
    }
    try {
        validate(settings_of(maze.walls));
    } catch (const Failure& failure) {
        throw bad_input("A width of {} m does not suit this maze: {}", metres, failure.what());
    }
    return maze;
}

Maze with_end(Maze maze, End end, glm::vec2 point) {
    const auto* const sketch = maze.tracing();
    const glm::vec2 fractions = sketch ? sketch->layout.trace->from_picture.inverse()(point)
                                       : fractions_of(bounds_of(maze), point * pitch_of(maze));
    (end == End::start ? maze.start : maze.goal) = point;
    (end == End::start ? maze.keep.start : maze.keep.goal) = glm::clamp(fractions, 0.0F, 1.0F);
    return maze;
}

Maze with_end_at_fractions(Maze maze, End end, glm::vec2 fractions) {
    const auto* const sketch = maze.tracing();
    const Bounds bounds = bounds_of(maze);
    (end == End::start ? maze.start : maze.goal) =
        sketch ? sketch->layout.trace->from_picture(fractions)
               : (bounds.low + fractions * bounds.size()) / pitch_of(maze);
    (end == End::start ? maze.keep.start : maze.keep.goal) = fractions;
    return maze;
}

Maze with_entrance_near(Maze maze, glm::vec2 point) {
    const Stroke opening = entrance_near(maze, point);
    return painted(std::move(maze), opening);
}

Maze with_entrance_moved(Maze maze, const Entrance& entrance, glm::vec2 point) {
    const float pitch = pitch_of(maze);
    const Stroke shut =
        maze.has_cells() ? Stroke{.paint = Paint::wall, .points = {entrance.at / pitch}}
                         : in_pitches(wall_across(footprint_of(maze), maze.walls, entrance), maze);
    const Stroke open = entrance_near(maze, point);
    const Survey before = survey(maze);
    maze = painted(painted(std::move(maze), shut), open);
    for (const auto& [end, place] :
         {std::pair(End::start, before.start), {End::goal, before.goal}}) {
        if (place && glm::distance(*place, entrance.at) < 0.4F * pitch) {
            maze = with_end(std::move(maze), end, open.points.front());
        }
    }
    return maze;
}

Maze opened_to(Maze maze, glm::vec2 place) {
    const Survey before = survey(maze);
    const glm::vec2 start = before.start.value_or(bounds_of(maze).low);
    const auto cuts =
        Overloaded{[&](const Retouchable auto&) {
                       return breach(footprint_of(maze), maze.walls.corridor, start, place);
                   },
                   [&](const auto& layout) { return breach(layout, maze.walls, start, place); }};
    for (const Stroke& cut : visit_layout(maze.design, cuts)) {
        maze = painted(maze, in_pitches(cut, maze));
    }
    return maze;
}

Maze with_solution(Maze maze, const Polyline& line) {
    maze.keep.solution = line;
    if (line.empty()) {
        return maze;
    }
    maze.start = line.front();
    maze.goal = line.back();
    maze.keep.start.reset();
    maze.keep.goal.reset();
    return maze;
}

}  // namespace wend
