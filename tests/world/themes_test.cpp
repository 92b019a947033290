#include <set>

#include "wend/project/theming.h"
#include "wend/world/body.h"
#include "wend/world/world.h"

#include "support/catch.h"
#include "support/gardens.h"

namespace wend {
namespace {

const Theme arctic{.name = "arctic",
                   .biome = {.is_frozen = true},
                   .walls = {.height = 3.0F, .style = WallStyle::ice},
                   .weather = {.hour = 9.0F, .haze = 0.8F}};

std::set<TreeKind> kinds_within(const World& world, glm::vec2 centre, float radius) {
    std::set<TreeKind> kinds;
    for (const Tree& tree : world.land->trees) {
        if (glm::distance(glm::vec2(tree.at.x, tree.at.z), centre) < radius) {
            kinds.insert(tree.kind);
        }
    }
    return kinds;
}

Project dry_pond() {
    Project project{{.relief = {.size = 256.0F, .resolution = 129}}};
    project.landscape = brushed(project.landscape, {Brush::Kind::lower, 40.0F, 1.0F}, {{128, 128}});
    return project;
}

}  // namespace

TEST_CASE("a theme changes what the artist has left alone, and nothing that they have chosen") {
    Project project = small_garden();
    Maze chosen = grid_maze({3, 3});
    chosen.own_settings = {"style"};
    Maze changed = grid_maze({3, 3});
    changed.walls.height = 1.0F;
    project = with_added(with_added(project, chosen), changed);
    project.weather.hour = 23.0F;

    const Project themed = with_added(with_theme(project, arctic), grid_maze({2, 2}));
    const std::vector<Maze>& mazes = themed.all<Maze>();
    CHECK(mazes[0].walls == arctic.walls);
    CHECK(mazes[1].walls == WallSettings{.height = 3.0F});
    CHECK(mazes[2].walls == WallSettings{.height = 1.0F, .style = WallStyle::ice});
    CHECK(mazes[3].walls == arctic.walls);
    CHECK(themed.weather == Weather{.hour = 23.0F, .haze = 0.8F});
    CHECK(following(mazes[2], arctic).walls == arctic.walls);
    CHECK(with_theme(with_theme(project, arctic), {}) == project);
}

TEST_CASE("a walker crosses a frozen lake on its surface") {
    const Project pond = with_added(dry_pond(), Spring{.shape = {{128, 128}}});
    const World thawed = build_world(pond);
    const World frozen = build_world(with_theme(pond, arctic));
    REQUIRE(thawed.water().depth_at(thawed.ground(), {128, 128}) > 2.0F);
    CHECK(walk(thawed, {{70, 128}}, {58, 0}).position.x < 120.0F);
    const Body skater = walk(frozen, {{70, 128}}, {58, 0});
    CHECK(skater.position.x == Approx(128.0F).margin(0.1));
    CHECK(feet_of(frozen, skater).y == Approx(frozen.water().lakes.at(0).level).margin(0.01));
}

TEST_CASE("a flora keeps its waterside trees to the water, and the brush plants its own species") {
    Project project = with_added(dry_pond(), Spring{.shape = {{128, 128}, 2.0F, 1.0F}});
    project.landscape =
        brushed(project.landscape, {Brush::Kind::plant, 25.0F, 1.0F, species_of(TreeKind::birch)},
                {{40, 40}});
    Flora flora{.waterside = species_of(TreeKind::palm), .density = 0.0F};
    flora.scattered.at(static_cast<std::size_t>(TreeKind::cactus)) = 0.2F;
    const World world = build_world(with_theme(project, {.biome = {.flora = flora}}));
    CHECK(kinds_within(world, {40, 40}, 20.0F) == std::set{TreeKind::birch});
    CHECK(kinds_within(world, {215, 215}, 35.0F) == std::set{TreeKind::cactus});
    CHECK(kinds_within(world, {128, 128}, 40.0F).contains(TreeKind::palm));
}

TEST_CASE("a maze's own finish is a material of its own, and an unchanged look is shared") {
    Project project = with_added(small_garden(), grid_maze({3, 3}));
    project.all<Maze>()[0].wall_finish.tint = {255, 0, 0};
    const World world = build_world(project);
    const Substitutes own = world.look->substitutes_of(project.all<Maze>()[0].id);
    const Material& hedge = world.materials()[own.at(MaterialId::hedge)];
    CHECK(srgb_of(hedge.tint) == Colour{255, 0, 0});
    CHECK(world.materials()[hedge.foliage.value_or(Foliage{}).cards].tint == hedge.tint);
    CHECK_FALSE(world.look->substitutes_of(project.all<Maze>()[1].id).contains(MaterialId::hedge));

    project.weather.hour = 6.0F;
    CHECK(build_world(project, &world).look->materials == world.look->materials);
}

}  // namespace wend
