#pragma once

#include "wend/project/maze.h"

namespace wend {

/// Many mazes from one recipe, as for a book.
struct Series {
    int count = 1;
    bool rising = false;
};

[[nodiscard]] Settings settings_of(Series& series);

/// `first`, and then layouts from its recipe with the seeds that follow its own. Those of a rising
/// series grow toward the size of `first`, and are put in order of the decisions on their routes.
[[nodiscard]] std::vector<Maze> series_from(const Maze& first, Series series,
                                            const std::stop_token& stop = {});

}  // namespace wend
