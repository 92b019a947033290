#include "support/dressing.h"

#include <numeric>

#include "wend/base/parallel.h"
#include "wend/files/themes.h"
#include "wend/footprint/raster.h"
#include "wend/project/maze_edits.h"
#include "wend/project/theming.h"

#include "support/catch.h"

namespace wend {
namespace {

/// It is of any kind, style and proportions. A traced one is drawn from a freestyle one.
Maze any_maze(std::uint64_t seed) {
    Random random(seed);
    const WallSettings walls{.corridor = random.between(0.9F, 3.2F),
                             .thickness = random.between(0.25F, 0.8F)};
    const float pitch = walls.pitch();
    const std::array<AnyDesign, 4> designs{
        GridDesign{{.cells = {4 + random.below(2), 4}, .braid = random.chance(0.3F) ? 0.5F : 0.0F}},
        CircularDesign{{.radius = 3.2F * pitch, .entrances = 1 + random.below(3)}},
        FreestyleDesign{{.area = pitch * glm::vec2(6, 5)}},
        FreestyleDesign{{.area = pitch * glm::vec2(6, 6)}}};
    Maze maze = laid_out({.walls = walls, .design = designs.at(seed % 4), .seed = seed});
    if (seed % 4 == 3) {
        const Bounds page = bounds_of(maze).grown(pitch);
        const float step = std::min(pitch / 22, walls.thickness / 2.5F);
        const auto ink =
            rasterise(footprint_of(maze).walls(), {page.low, step, page.size() / step});
        const Picture drawing =
            grid_of(ink.size(), [&](glm::ivec2 at) { return ink[at] == 0 ? untinted : Colour{}; });
        maze = laid_out({.walls = walls, .design = SketchDesign{{.drawing = Drawing(drawing)}}});
    }
    maze.placement.degrees = random.between(-180, 180);
    return maze;
}

TEST_CASE("no theme's rules block any of 200 mazes, and nearly each has something at its goal") {
    constexpr int count = 200;
    std::vector<Theme> themes;
    for (const std::string_view name : std::span(builtin_theme_names).subspan(1)) {
        themes.push_back(open_theme(QString::fromUtf8(QByteArrayView(name))));
    }
    std::vector<std::string> faults(count);
    std::vector<int> bare_goals(count);
    parallel_for(count, [&](int seed) {
        Project project = project_around(any_maze(seed));
        project.landscape.relief = {.size = 60, .resolution = 17};
        project = with_moved(project, 1, {30, 30});
        World world = build_world(project);
        const int shut_off = places_shut_off(world);
        for (const Theme& theme : themes) {
            // Every spot is filled, which is the most that these rules could do.
            Project dressed = with_theme(project, {.props = theme.props});
            dressed.all<Maze>().front().walls.style = theme.walls.style;
            for (Prop& prop : dressed.all<Prop>()) {
                prop.rule->share = seed % 2 == 0 || seed % 3 == 0 ? 1.0F : prop.rule->share;
            }
            world = build_world(dressed, &world);
            faults[seed] += places_shut_off(world) > shut_off ? theme.name + ' ' : "";
            const auto prize = std::ranges::find(dressed.all<Prop>(), PropRule::Place::goal,
                                                 [](const Prop& prop) { return prop.rule->on; });
            bare_goals[seed] += world.props->count_of(prize->id) == 0 ? 1 : 0;
        }
    });
    for (int seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        CHECK(faults[seed].empty());
    }
    CHECK(std::reduce(bare_goals.begin(), bare_goals.end()) < count * std::ssize(themes) / 50);
}

}  // namespace
}  // namespace wend
