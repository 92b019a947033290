// Beside other programs, which are built elsewhere: docs/performance.md says how they are called.

#include <QLibrary>
#include <QProcess>
#include <QTemporaryDir>
#include <map>

#include <hwy/targets.h>

#include "wend/base/parallel.h"
#include "wend/files/bytes.h"
#include "wend/terrain/noise.h"
#include "wend/world/world.h"

#include "bench.h"
#include "grid/algorithms.h"
#include "support/gardens.h"

namespace wend {
namespace {

void report(const std::string& work, const Cost& ours, const std::optional<Cost>& theirs) {
    fmt::print("{:28}{:8.4f} s {:7.1f} MiB", work, ours.seconds, ours.mebibytes);
    if (theirs) {
        fmt::print("   peer {:8.4f} s {:7.1f} MiB   {:5.2f} times as fast\n", theirs->seconds,
                   theirs->mebibytes, theirs->seconds / ours.seconds);
    } else {
        fmt::print("   the peer is absent\n");
    }
}

/// What `command` adds to the cost of a process that only does `setup`. It needs GNU time.
std::optional<Cost> daedalus_cost(const QString& path, const QString& setup,
                                  const QString& command) {
    if (path.isEmpty()) {
        return std::nullopt;
    }
    const auto cost_with = [&](const QString& last) {
        double kibibytes = 0.0;
        const Cost cost = cost_of([&] {
            kibibytes = last_line_of("time", {"-f%M", path, "fRndOld 0", setup, last}).toDouble();
        });
        return Cost{cost.seconds, kibibytes / 1024.0};
    };
    const Cost idle = cost_with({});
    const Cost busy = cost_with(command);
    return Cost{busy.seconds - idle.seconds, busy.mebibytes - idle.mebibytes};
}

/// Each program from its start to its end, making a maze, solving it and saving it as a picture.
void whole_jobs_beside_daedalus(const QString& path) {
    const QTemporaryDir folder;
    const auto cost_of_running = [](const QStringList& command) {
        double kibibytes = 0.0;
        const Cost cost = cost_of(
            [&] { kibibytes = last_line_of("time", QStringList{"-f%M"} + command).toDouble(); });
        return Cost{cost.seconds, kibibytes / 1024.0};
    };
    for (const auto& [algorithm, command] : {std::pair("prim", "fTreeValueIsRandomChance 0 Prim2"),
                                             {"kruskal", "Kruskal"},
                                             {"wilson", "Wilson"},
                                             {"backtracker", "Recursive"}}) {
        const Cost ours = cost_of_running({WENDSCAPE, "maze", "grid", "--cells", "2000x2000",
                                           "--blocks", "--seed", "1", "--algorithm", algorithm,
                                           "-o", folder.filePath("maze.png")});
        const QStringList theirs{path, "fRndOld 0", "Size 4001 4001 0 1", command,
                                 "SaveBitmap '" + folder.filePath("maze.bmp") + "' Shortest"};
        report(fmt::format("whole job, {} 2000", algorithm), ours,
               path.isEmpty() ? std::nullopt : std::optional(cost_of_running(theirs)));
    }
}

void beside_daedalus(const QString& path) {
    whole_jobs_beside_daedalus(path);
    const QTemporaryDir folder;
    for (const int cells : {1000, 4000}) {
        const QString size = QString("Size %1 %1 0 1").arg(2 * cells + 1);
        // Ours draws from a frontier of walls, as the first does. The second keeps one of cells.
        for (const auto& [algorithm, command] :
             {std::pair(Algorithm::prim, "fTreeValueIsRandomChance 0 Prim2"),
              {Algorithm::prim, "Prim"},
              {Algorithm::kruskal, "Kruskal"},
              {Algorithm::wilson, "Wilson"},
              {Algorithm::backtracker, "Recursive"}}) {
            const GridRecipe recipe{glm::ivec2(cells), algorithm};
            const Cost ours = cost_of([&] {
                const GeneratorOptions options{.seed = 1};
                Random random(options.seed);
                Blocks blocks = walled_cells(recipe);
                GridLattice lattice(blocks, options);
                carve(lattice, recipe.algorithm, random);
            });
            report(fmt::format("{} {}", QString(command).section(' ', -1).toStdString(), cells),
                   ours, daedalus_cost(path, {}, size + ' ' + command));
        }
        const QString file = '\'' + folder.filePath("maze.bmp") + '\'';
        if (!path.isEmpty()) {
            last_line_of(path, {"fRndOld 0", size, "Prim SaveBitmap", file});
        }
        report(fmt::format("route {}", cells),
               cost_of([maze = grid_maze(glm::ivec2(cells))] { std::ignore = survey(maze); }),
               daedalus_cost(path, "OpenBitmap " + file, "Shortest"));
    }
}

template <typename Function>
Function* function_in(const QString& library, const char* name) {
    const QFunctionPointer found = QLibrary::resolve(library, name);
    if (!found) {
        throw bad_input("{} is not a library with {} in it.", library.toStdString(), name);
    }
    return reinterpret_cast<Function*>(found);
}

std::optional<Cost> fastnoise_cost(const QString& path, int side, int octaves) {
    if (path.isEmpty()) {
        return std::nullopt;
    }
    const auto name_of = function_in<const char*(int)>(path, "fnGetMetadataName");
    const auto variable_of = function_in<const char*(int, int)>(path, "fnGetMetadataVariableName");
    const auto index_of = [](std::string_view name, const auto& name_at) {
        for (int index = 0; index < 1000; ++index) {
            if (name_at(index) == name) {
                return index;
            }
        }
        throw bad_input("This FastNoise2 has no {}.", name);
    };
    const auto make = function_in<void*(int, unsigned)>(path, "fnNewFromMetadata");
    const int fractal_kind = index_of("FractalFBm", name_of);
    void* const fractal = make(fractal_kind, ~0U);
    function_in<bool(void*, int, const void*)>(path, "fnSetNodeLookup")(
        fractal, 0, make(index_of("Perlin", name_of), ~0U));
    function_in<bool(void*, int, int)>(path, "fnSetVariableIntEnum")(
        fractal, index_of("Octaves", [&](int i) { return variable_of(fractal_kind, i); }), octaves);
    const auto fill =
        function_in<void(const void*, float*, float, float, int, int, float, float, int, float*)>(
            path, "fnGenUniformGrid2D");
    fmt::print("FastNoise2's feature set is {:#x}.\n",
               function_in<unsigned(const void*)>(path, "fnGetActiveFeatureSet")(fractal));
    return cost_of([&] {
        Grid<float> grid({side, side});
        const float step = 300.0F / static_cast<float>(side);  // Its features are 100 across.
        fill(fractal, grid.values().data(), 0.0F, 0.0F, side, side, step, step, 1, nullptr);
    });
}

void beside_fastnoise(const QString& path) {
    constexpr int side = 4097;
    constexpr Octaves octaves{.seed = 1, .count = 8};
    std::vector<float> places(side);
    for (std::size_t i = 0; i < places.size(); ++i) {
        places[i] = 3.0F * static_cast<float>(i) / side;
    }
    report(fmt::format("noise, {}", hwy::TargetName(hwy::SupportedAndGeneratedTargets().front())),
           cost_of([&] { std::ignore = noise_grid(places, places, octaves); }),
           fastnoise_cost(path, side, octaves.count));
}

void beside_richdem(const QString& path) {
    for (const float roughness : {0.5F, 1.0F}) {
        const Grid<float> heights =
            raise_relief({.form = Landform::hills, .roughness = roughness, .resolution = 4097})
                .heights;
        std::optional<Cost> theirs;
        if (!path.isEmpty()) {
            const auto filled = [&, fill = function_in<void(float*, int, int)>(path, "fill")] {
                Grid<float> copy = heights;
                fill(copy.values().data(), copy.width(), copy.height());
                return copy;
            };
            if (filled() != fill_depressions(heights)) {
                throw bad_input("RichDEM fills the ground differently.");
            }
            theirs = cost_of(filled);
        }
        report(fmt::format("fill, roughness {}", roughness),
               cost_of([&] { std::ignore = fill_depressions(heights); }), theirs);
    }
}

std::optional<Cost> skimage_cost(const QString& python, const Heightfield& ground) {
    if (python.isEmpty()) {
        return std::nullopt;
    }
    const QTemporaryDir folder;
    const QString file = folder.filePath("heights");
    const auto bytes = std::as_bytes(ground.heights.values());
    write_files({{file, QByteArrayView(bytes.data(), std::ssize(bytes)).toByteArray()}});
    const char* const script = R"(
import resource, sys, timeit, numpy
from skimage.graph import MCP_Geometric
heights = numpy.fromfile(sys.argv[1], "f4").reshape(1025, 1025)
costs = 1 + 100 * numpy.hypot(*numpy.gradient(heights)) ** 2
def route():
    search = MCP_Geometric(costs)
    search.find_costs([(90, 60)], [(930, 960)])
    search.traceback((930, 960))
peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(min(timeit.repeat(route, number=1, repeat=3)), peak())
)";
    const QByteArrayList figures = last_line_of(python, {"-c", script, file}).split(' ');
    return Cost{figures.front().toDouble(), figures.back().toDouble()};
}

void beside_skimage(const QString& python) {
    for (int seed = 1; seed <= 6; ++seed) {
        const Landform form = seed % 2 == 1 ? Landform::hills : Landform::valley;
        Project project{preset(form, seed)};
        project.landscape.relief.resolution = 1025;
        const World world =
            build_world(with_added(project, Spring{.shape = {{560.0F, 380.0F}, 4.0F}}));
        const Cost ours = cost_of([&] {
            const Roadworks works = lay_roads(
                {world.ground(), world.water(), world.land->forest, {}},
                std::array{
                    Road{.shape = road_of(RoadPreset::lane, {{60.0F, 90.0F}, {960.0F, 930.0F}})}});
            if (const auto& refusal = works.roads.front().refusal) {
                throw bad_input("{}", refusal->reason);
            }
        });
        report(fmt::format("road, {} {}", landform_names.at(static_cast<std::size_t>(form)), seed),
               ours, skimage_cost(python, world.ground()));
    }
}

}  // namespace

void bench_peers(Words words) {
    std::map<QString, QString> given{
        {"daedalus", {}}, {"fastnoise", {}}, {"richdem", {}}, {"skimage", {}}, {"only", {}}};
    for (const QString word : words) {
        const auto entry = given.find(word.section('=', 0, 0));
        if (entry == given.end()) {
            throw bad_input("{} names no peer.", word.toStdString());
        }
        entry->second = word.section('=', 1);
    }
    limit_threads(1);
    for (const auto& [peer, compare] : {std::pair("daedalus", &beside_daedalus),
                                        {"fastnoise", &beside_fastnoise},
                                        {"richdem", &beside_richdem},
                                        {"skimage", &beside_skimage}}) {
        if (given["only"].isEmpty() || given["only"] == peer) {
            compare(given[peer]);
        }
    }
}

}  // namespace wend
