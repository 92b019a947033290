// How each stage's cost follows its size, and the number of threads.

#include "wend/base/parallel.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/staging.h"
#include "wend/terrain/ground_layers.h"
#include "wend/world/connecting.h"

#include "bench.h"
#include "specimens.h"

namespace wend {
namespace {

using Costs = std::vector<std::pair<std::string_view, Cost>>;

/// Keeps what each stage makes, for the next.
class Trial {
public:
    template <typename Work>
    auto run(std::string_view name, const Work& work) {
        costs.emplace_back(name, cost_of([&] { std::ignore = work(); }));
        return work();
    }

    Costs costs;
};

Costs costs_at(int samples, int cells, int standing_cells) {
    Trial stages;
    for (std::size_t i = 0; i < static_cast<std::size_t>(Algorithm::empty); ++i) {
        stages.run(algorithm_names.at(i),
                   [&] { return grid_maze(glm::ivec2(cells), 1, static_cast<Algorithm>(i)); });
    }
    stages.run("survey", [maze = grid_maze(glm::ivec2(cells))] { return survey(maze); });
    const Maze maze = grid_maze(glm::ivec2(standing_cells));
    const Footprint footprint = stages.run("footprint", [&] { return footprint_of(maze); });
    stages.run("meshing", [&] { return mesh_chunks(footprint, {footprint, maze.walls}); });

    Project project{preset(Landform::valley, 1)};
    project.landscape.relief.resolution = samples;
    project = with_added(project, Spring{.shape = {{560.0F, 380.0F}, 4.0F}});
    const Landscape& landscape = project.landscape;
    const Heightfield raised = stages.run("relief", [&] { return raise_relief(landscape.relief); });
    stages.run("erosion", [&] { return weathered(raised, {.erosion = 0.5F}); });
    stages.run("scree", [&] { return weathered(raised, {.scree = 0.6F}); });
    const World world = build_world(project);
    const Land& land = *world.land;
    stages.run("water", [&] {
        Heightfield ground = *land.sculpted;
        return run_water(ground, land.inputs.springs, {});
    });
    stages.run("forest",
               [&] { return grow_forest(land.ground(), land.water(), land.climate, {}, {}); });
    stages.run("colours", [&] {
        return colour_ground(land.ground(), land.water(), land.climate, land.forest, {}, {});
    });
    stages.run("road", [&] {
        return lay_roads({land.ground(), land.water(), land.forest, {}},
                         std::array{Road{.shape = road_of(RoadPreset::lane,
                                                          {{60.0F, 90.0F}, {960.0F, 930.0F}})}});
    });
    stages.run("scene", [&] { return build_scene(world); });
    return stages.costs;
}

double seconds_to_grow(float side) {
    return seconds_for([&] {
        std::ignore = laid_out({.design = FreestyleDesign{{.area = glm::vec2(side)}}, .seed = 1});
    });
}

/// The mazes stand in a square of `side` by `side`, of which three a side fill a map of a
/// kilometre.
double seconds_to_connect(int side) {
    constexpr float apart = 340.0F;
    Project project{preset(Landform::hills, 1)};
    project.landscape.relief.size = apart * static_cast<float>(side);
    project.landscape.relief.resolution = 170 * side + 1;
    project.landscape.relief.height = 30.0F;
    for_each_place(glm::ivec2(side), [&](glm::ivec2 at) {
        Maze maze = grid_maze({5, 5});
        maze.placement.centre = apart * (glm::vec2(at) + 0.5F);
        project = with_added(std::move(project), std::move(maze));
    });
    return seconds_for([&] {
        const World world = build_world(project);
        std::ignore = build_world(
            with_entrances_connected(project, world, road_of(RoadPreset::lane), Doors::at_starts),
            &world);
    });
}

}  // namespace

void bench_scaling(Words words) {
    take_words(words, {});
    limit_threads(1);
    const Costs small = costs_at(1025, 1000, 100);
    const Costs large = costs_at(3241, 3162, 316);
    for (std::size_t i = 0; i < small.size(); ++i) {
        const auto& [name, from] = small[i];
        const Cost& to = large[i].second;
        fmt::print(
            "{:14}{:8.3f} s {:6.1f} MiB, then {:5.1f} times the time and {:4.1f} the memory\n",
            name, from.seconds, from.mebibytes, to.seconds / from.seconds,
            to.mebibytes / from.mebibytes);
    }
}

void bench_growth(Words words) {
    take_words(words, {});
    const auto report = [](std::string_view name, double before, double after, double times) {
        fmt::print("{:18}{:7.2f} s, then {:.1f} times the time for {:.1f} times the size\n", name,
                   before, after / before, times);
    };
    report("freestyle", seconds_to_grow(100.0F), seconds_to_grow(316.0F), 10.0);
    report("connect entrances", seconds_to_connect(3), seconds_to_connect(10), 100.0 / 9.0);
}

void bench_threads(Words words) {
    take_words(words, {});
    const Project project = maze_in_valley(200, 2049);
    const Heightfield raised = raise_relief(project.landscape.relief);
    const Maze& maze = project.all<Maze>().front();
    const Footprint footprint = footprint_of(maze);
    const auto compare = [](std::string_view name, const auto& work) {
        const auto on = [&](int threads) {
            limit_threads(threads);
            return cost_of([&] { std::ignore = work(); }).seconds;
        };
        const double one = on(1);
        fmt::print("{:10}{:7.3f} s on one thread, and {:.2f} times as fast on two\n", name, one,
                   one / on(2));
    };
    compare("relief", [&] { return raise_relief(project.landscape.relief); });
    compare("erosion", [&] { return weathered(raised, {.erosion = 0.5F}); });
    compare("meshing", [&] { return mesh_chunks(footprint, {footprint, maze.walls}); });
}

}  // namespace wend
