// Prints how long each grid algorithm takes to generate a maze, and the survey to solve it.

#include "wend/maze/grid_generator.h"

#include "bench.h"

namespace wend {

void bench_mazes(Words words) {
    GridRecipe recipe{.cells = {1000, 1000}};
    GeneratorOptions options{.seed = 1};
    const Settings of_recipe = settings_of(recipe);
    const Settings settings{of_recipe.front(),
                            {"difficulty", "", ChoiceField{&options.difficulty, difficulty_names}},
                            of_recipe.back()};
    take_words(words, settings);

    fmt::print("{:<14}{:>12}{:>10}{:>12}{:>12}\n", "algorithm", "generate s", "solve s", "route m",
               "dead ends");
    for (std::size_t i = 0; i < static_cast<std::size_t>(Algorithm::empty); ++i) {
        recipe.algorithm = static_cast<Algorithm>(i);
        const WallSettings walls;
        Generated<GridLayout> made;
        Survey seen;
        const double generating = seconds_for([&] { made = generate_blocks(recipe, options); });
        const double solving = seconds_for([&] {
            seen =
                survey(made.layout, walls, {made.start * walls.pitch(), made.goal * walls.pitch()});
        });
        fmt::print("{:<14}{:>12.3f}{:>10.3f}{:>12.0f}{:>12}\n", algorithm_names[i], generating,
                   solving, length_of(seen.route), seen.dead_ends);
    }
}

}  // namespace wend
