#include "wend/exports/series.h"

#include <algorithm>
#include <map>

#include "wend/base/failure.h"
#include "wend/project/maze_edits.h"

namespace wend {
namespace {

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
    const auto is_the_first = [&](const Maze& maze) { return same_walls(maze, first); };
    if (series.count > 1 && !first.has_cells() && std::ranges::all_of(mazes, is_the_first)) {
        throw bad_input(
            "Every page would have the same maze, so ask for one, or for rising sizes.");
    }
    return series.rising ? easiest_first(mazes) : mazes;
}

}  // namespace wend
