#include <set>

#include "support/catch.h"
#include "support/roadscapes.h"

namespace wend {

TEST_CASE("trees of every kind follow the forest, stand on dry ground and keep off roads") {
    Project project{preset(Landform::island, 5)};
    project.landscape.relief.resolution = 257;
    project = with_added(project, Spring{.shape = {{400, 520}, 3.0F}});
    const World wild = build_world(project);
    const World world = build_world(with_road(project, {.stops = {{480, 760}, {620, 820}}}), &wild);
    REQUIRE(world.problems.empty());

    std::set<TreeKind> kinds;
    double density = 0.0;
    for (const Tree& tree : world.land->trees) {
        const glm::vec2 at(tree.at.x, tree.at.z);
        kinds.insert(tree.kind);
        density += world.land->forest[world.ground().sample_at(at)] / 255.0;
        REQUIRE(tree.at.y == world.ground().height_at(at));
        REQUIRE(world.water().depth_at(world.ground(), at) == 0.0F);
        REQUIRE_FALSE(world.land->roads().nearest(at, 1.0F, is_on_surface));
    }
    CHECK(kinds == std::set{TreeKind::oak, TreeKind::birch, TreeKind::spruce, TreeKind::shrub});
    CHECK(density / static_cast<double>(world.land->trees.size()) > 0.7);

    // The road moves none that are far from it.
    const auto far_trees = [](std::vector<Tree> trees) {
        std::erase_if(trees, [](const Tree& tree) { return tree.at.z > 500.0F; });
        return trees;
    };
    CHECK(far_trees(world.land->trees).size() > 500);
    CHECK(far_trees(world.land->trees) == far_trees(wild.land->trees));
    CHECK(build_world(plain()).land->trees.empty());
}

TEST_CASE("waves on dry land are a problem") {
    CHECK(build_world(with_added(plain(), Waves{.shape = {{50, 50}}})).problems.at(0).kind_name() ==
          "waves-on-land");
}

}  // namespace wend
