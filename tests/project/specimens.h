#pragma once

#include "wend/project/maze_edits.h"

#include "maze/checker.h"

namespace wend {

/// A page with a grid maze on it in black ink.
inline SketchDesign sketch_of(const GridLayout& layout) {
    const Lanes lanes(*layout.blocks, 0.2F);
    constexpr int pixels_per_pitch = 40;
    Picture page((layout.cells() + 2) * pixels_per_pitch, {255, 255, 255});
    for_each_place(page.size(), [&](glm::ivec2 at) {
        const glm::vec2 point = (glm::vec2(at - page.size() / 2) + 0.5F) / float{pixels_per_pitch};
        if (layout.blocks->value_or(lanes.block_at(point), Block::road) == Block::wall) {
            page[at] = {0, 0, 0};
        }
    });
    return {.recipe = {.drawing = Drawing(page)}};
}

/// Grid, gates, branching, freestyle and sketch, each about 20 m across.
inline std::vector<Maze> one_of_each(std::uint64_t seed,
                                     Difficulty difficulty = Difficulty::medium) {
    const GridRecipe grid{.cells = {8, 7}};
    std::vector<Maze> mazes;
    for (const AnyDesign& design : std::vector<AnyDesign>{
             GridDesign{grid}, CircularDesign{{13.0F, 2, Pattern::gates}},
             CircularDesign{{13.0F, 2, Pattern::branching}}, FreestyleDesign{{{24, 20}}},
             sketch_of(generate_blocks(grid, {seed}).layout)}) {
        mazes.push_back(laid_out({.name = "Maze " + std::to_string(mazes.size()),
                                  .design = design,
                                  .seed = seed,
                                  .difficulty = difficulty}));
    }
    return mazes;
}

/// Where a body can go.
inline checker::Plan plan_of(const Maze& maze) {
    return {footprint_of(maze), body_width - 0.05F, 0.08F};
}

inline float wall_area_of(const Maze& maze) {
    const Footprint footprint = footprint_of(maze);
    float area = 0.0F;
    for (const Ring& ring : footprint.walls()) {
        area += signed_area(ring);
    }
    return area;
}

}  // namespace wend
