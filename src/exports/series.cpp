#include "wend/exports/series.h"

#include <algorithm>
#include <map>

#include "wend/base/failure.h"
#include "wend/project/maze_edits.h"

namespace wend {
namespace {

/// With a recipe for `share` of its size, but no fewer than a few corridors across.
Maze shrunk(Maze maze, float share) {
    const auto scaled = [share](auto size, float least) {
        return glm::clamp(size * share, glm::min(size, least), size);
    };
    const float pitch = maze.walls.pitch();
    if (auto* const grid = std::get_if<GridDesign>(&maze.design)) {
        grid->recipe.cells = glm::round(scaled(glm::vec2(grid->recipe.cells), 4.0F));
    } else if (auto* const circle = std::get_if<CircularDesign>(&maze.design)) {
        circle->recipe.radius = scaled(circle->recipe.radius, 4.0F * pitch);
    } else if (auto* const garden = std::get_if<FreestyleDesign>(&maze.design)) {
        garden->recipe.area = scaled(garden->recipe.area, 7.0F * pitch);
    }
    maze.keep = {.start = maze.keep.start, .goal = maze.keep.goal};  // The rest suits one size.
    return maze;
}

std::vector<Maze> easiest_first(const std::vector<Maze>& mazes) {
    std::multimap<std::pair<int, float>, const Maze*> ranks;
    for (const Maze& maze : mazes) {
        const Survey found = survey(maze);
        ranks.emplace(std::pair(found.decisions, length_of(found.route)), &maze);
    }
    std::vector<Maze> ranked;
    ranked.reserve(mazes.size());
    for (const auto& [rank, maze] : ranks) {
        ranked.push_back(*maze);
    }
    return ranked;
}

}  // namespace

Settings settings_of(Series& series) {
    return {
        {"count", phrase("Mazes in the book"), CountField{&series.count, 1, 1000}, "",
         phrase("More than one makes a PDF book: a maze a page, and the solutions at the back")},
        {"rising", phrase("Rising difficulty"), SwitchField{&series.rising}, "",
         phrase("They grow from a quarter of this size, and the easiest comes first")}};
}

std::vector<Maze> series_from(const Maze& first, Series series, const std::stop_token& stop) {
    constexpr float smallest = 0.25F;
    constexpr double most_cells = 16e6;
    const glm::dvec2 cells = bounds_of(first).size() / pitch_of(first);
    if (series.count > 1 && series.count * cells.x * cells.y > most_cells) {
        throw bad_input(
            "{} mazes of this size are past the limit of 16 million cells in all, so ask for fewer "
            "or smaller ones.",
            series.count);
    }
    std::vector<Maze> mazes{first};
    while (std::ssize(mazes) < series.count) {
        const float along = static_cast<float>(mazes.size()) / static_cast<float>(series.count - 1);
        Maze next = series.rising ? shrunk(first, glm::mix(1.0F, smallest, along)) : first;
        next.seed = (mazes.back().seed + 1) % (SeedField::most + 1);
        mazes.push_back(laid_out(std::move(next), stop));
    }
    return series.rising ? easiest_first(mazes) : mazes;
}

}  // namespace wend
