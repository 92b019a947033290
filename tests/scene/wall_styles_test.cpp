#include <set>

#include "wend/project/theming.h"
#include "wend/scene/staging.h"

#include "project/specimens.h"
#include "support/bare_walls.h"
#include "support/catch.h"
#include "support/gardens.h"
#include "support/likeness.h"

namespace wend {
namespace {

/// Calls `visit` with points all over the triangles of the parts in `role`.
template <typename Visit>
void for_each_surface_point(const std::vector<Part>& parts, MazeRole role, const Visit& visit) {
    for (const Part& part : parts) {
        for (std::size_t i = 0; part.role == role && i < part.mesh->indices.size(); i += 3) {
            const std::vector<Vertex> face = part.mesh->face_at(i);
            for (const glm::vec3 weights :
                 {glm::vec3(1, 0, 0), {0.5F, 0.5F, 0}, {0, 0.5F, 0.5F}, {0.3F, 0.3F, 0.4F}}) {
                visit(weights.x * face[0].position + weights.y * face[1].position +
                          weights.z * face[2].position,
                      part.material);
            }
        }
    }
}

/// Returns the highest solid surface over a point, or 0.
float wall_top_at(const std::vector<Part>& parts, glm::vec2 point) {
    float top = 0.0F;
    for (const Part& part : parts) {
        for (std::size_t i = 0; part.role == MazeRole::walls && i < part.mesh->indices.size();
             i += 3) {
            const std::vector<Vertex> face = part.mesh->face_at(i);
            if (encloses(Ring{plan_of(face[0].position), plan_of(face[1].position),
                              plan_of(face[2].position)},
                         point)) {
                top = std::max(
                    top, std::min({face[0].position.y, face[1].position.y, face[2].position.y}));
            }
        }
    }
    return top;
}

WallStyle any_style() {
    return static_cast<WallStyle>(GENERATE(range(std::size_t{0}, wall_style_names.size())));
}

const Outlines long_wall{Bounds{{1, 1}, {31, 1.5F}}.corners()};

}  // namespace

TEST_CASE("every wall style stands on the floor, and reaches its height and no more") {
    const WallSettings walls{.height = 3.0F, .style = any_style()};
    CAPTURE(walls.style);
    for (const WallDetail detail : {WallDetail::plain, WallDetail::full}) {
        CHECK(std::ranges::count_if(traits_of(walls.style).section(walls, detail).bands,
                                    &WallBand::is_capped) == 1);
    }
    Mesh whole;
    for (const Part& part : mesh_bare_walls({long_wall, long_wall}, walls)) {
        whole.append(*part.mesh);
    }
    CHECK(whole.low.y == Approx(0.0F).margin(1e-6));
    CHECK(whole.high.y <= 3.00001F);
    CHECK(whole.high.y >
          (traits_of(walls.style).section(walls, WallDetail::full).relief ? 2.8F : 2.98F));
}

TEST_CASE("below head height no shaped wall stands more than a coping's lip into a corridor") {
    const WallStyle style = GENERATE(WallStyle::stone, WallStyle::brick, WallStyle::rock,
                                     WallStyle::maize, WallStyle::timber, WallStyle::ice);
    const float ruin = GENERATE(0.0F, 0.8F);
    for (Maze maze : one_of_each(3)) {
        CAPTURE(style, ruin, maze.name);
        maze.walls.style = style;
        maze.walls.ruin = ruin;
        maze.walls.height = 4.5F;
        const Footprint footprint = footprint_of(maze);
        const std::vector<Part> parts = mesh_bare_walls(footprint, maze.walls);
        float farthest = 0.0F;
        float highest_rubble = 0.0F;
        for_each_surface_point(parts, MazeRole::walls, [&](glm::vec3 point, MaterialId) {
            farthest = std::max(
                farthest, point.y < 2.0F ? footprint.nearest_wall(plan_of(point))->distance : 0.0F);
        });
        for_each_surface_point(parts, MazeRole::growth, [&](glm::vec3 point, MaterialId) {
            highest_rubble =
                std::max(highest_rubble,
                         footprint.nearest_wall(plan_of(point))->distance > 0.08F ? point.y : 0.0F);
        });
        CHECK(farthest < 0.08F);
        CHECK(highest_rubble < 0.35F);
    }
}

TEST_CASE("rock leans out overhead, and maize is stalks") {
    const Footprint footprint(long_wall, long_wall);
    float overhang = 0.0F;
    for_each_surface_point(
        mesh_bare_walls(footprint, {.height = 5.0F, .style = WallStyle::rock}), MazeRole::walls,
        [&](glm::vec3 point, MaterialId) { overhang = std::max(overhang, point.z - 1.5F); });
    CHECK(overhang > 0.3F);

    const std::vector<Part> maize = mesh_bare_walls(footprint, {.style = WallStyle::maize});
    const auto stalks = std::ranges::find(maize, MaterialId::maize, &Part::material);
    REQUIRE(stalks != maize.end());
    CHECK(stalks->mesh->indices.size() / 6 > 200);
}

TEST_CASE("a ruin is broken and has rubble, and is nowhere low enough to step over") {
    const WallStyle style = GENERATE(WallStyle::stone, WallStyle::brick, WallStyle::rock);
    const std::vector<Part> parts =
        mesh_bare_walls({long_wall, long_wall}, {.height = 3.0F, .style = style, .ruin = 1.0F});
    std::vector<float> tops(55);
    for (std::size_t step = 0; step < tops.size(); ++step) {
        tops[step] = wall_top_at(parts, {2.013F + 0.5F * static_cast<float>(step), 1.257F});
    }
    CHECK(std::ranges::min(tops) > 0.85F);
    CHECK(std::ranges::min(tops) < 1.5F);
    CHECK(std::ranges::count(parts, MazeRole::growth, &Part::role) == 1);
}

TEST_CASE("no rubble lies in a corridor that is only just wide enough") {
    Maze maze = grid_maze({6, 6});
    maze.walls = {.corridor = 0.8F, .style = WallStyle::stone, .ruin = 1.0F};
    const Footprint footprint = footprint_of(maze);
    int outside = 0;
    for_each_surface_point(
        mesh_bare_walls(footprint, maze.walls), MazeRole::growth, [&](glm::vec3 point, MaterialId) {
            REQUIRE_FALSE(footprint.bounds().grown(-0.5F).contains(plan_of(point)));
            ++outside;
        });
    CHECK(outside > 0);
}

TEST_CASE("a stroke restyles the whole thickness of the walls that it touches, and no others") {
    const Footprint footprint(long_wall, long_wall);
    const std::array coats{WallCoat{{{5, 0}, {10, 0}}, 0.55F, WallStyle::brick, 1.0F},
                           WallCoat{{{8, 0.5F}}, 0.3F, {}, 4.0F}};
    const WallZoning zoning(footprint, {}, coats, 2.0F);
    const std::vector<Part> parts = mesh_chunks(footprint, zoning);
    CHECK(wall_top_at(parts, {5.01F, 1.3F}) == 2.4F);
    CHECK(wall_top_at(parts, {12.01F, 1.4F}) == Approx(1.0F).margin(0.1));
    CHECK(wall_top_at(parts, {16.01F, 1.3F}) == Approx(4.0F).margin(0.3));
    CHECK(zoning.at({12, 1.4F}).style == WallStyle::brick);
    CHECK(zoning.at({16, 1.3F}) == WallSettings{.height = 4.0F, .style = WallStyle::brick});
    CHECK(zoning.at({25, 1.3F}) == WallSettings{});
}

TEST_CASE("the outer wall of every kind of maze may have a height of its own") {
    for (Maze maze : one_of_each(2)) {
        CAPTURE(maze.name);
        maze.walls.outer_height = 5.0F;
        const Footprint footprint = footprint_of(maze);
        int tall = 0;
        int low = 0;
        for (const Part& part : mesh_bare_walls(footprint, maze.walls)) {
            for (const Vertex& vertex : part.mesh->vertices) {
                const glm::vec2 point = plan_of(vertex.position);
                const float depth = glm::distance(
                    nearest_on_ring(*std::ranges::max_element(footprint.ground(), {}, signed_area),
                                    point),
                    point);
                REQUIRE((vertex.position.y < 4.0F || depth < 1.2F));
                tall += vertex.position.y == 5.0F ? 1 : 0;
                low += vertex.position.y == 2.4F ? 1 : 0;
            }
        }
        CHECK((tall > 8 && low > 8));
    }
}

TEST_CASE("in a snowy theme, all that is built and faces up is snow") {
    Maze maze = grid_maze({4, 4});
    maze.walls.style = WallStyle::brick;
    const Footprint footprint = footprint_of(maze);
    int snowy = 0;
    for (const Part& part : mesh_chunks(footprint, {footprint, maze.walls}, {.is_snowy = true})) {
        for (const std::uint32_t index : part.mesh->indices) {
            if (part.mesh->vertices[index].normal.y > 0.95F) {
                REQUIRE(part.material == MaterialId::packed_snow);
                ++snowy;
            }
        }
    }
    CHECK(snowy > 100);
}

TEST_CASE("a dressed maze has a verge that keeps its ways in clear, and follows an edit") {
    Project project =
        with_theme(small_garden(), {.dressing = {1.2F, 0.5F, 0.5F, 0.5F, 1.0F, 1.0F, 1.0F, true}});
    const Staged before = stage(project);
    std::set<MaterialId> materials;
    for_each_surface_point(
        before.scene->parts, MazeRole::verge, [&](glm::vec3 point, MaterialId material) {
            materials.insert(material);
            for (const Entrance& entrance : before.world->sites[0].survey->entrances) {
                REQUIRE((point.y < 0.03F ||
                         glm::distance(plan_of(point),
                                       nearest_on_segment(plan_of(point), entrance.at,
                                                          entrance.at + 4.0F * entrance.outward)) >
                             0.5F));
            }
        });
    CHECK(materials == std::set{MaterialId::verge, MaterialId::earth, MaterialId::flowers,
                                MaterialId::boulder, MaterialId::planks});

    project = with_replaced(project, with_entrance_near(project.all<Maze>()[0], {2.5F, 0.0F}));
    require_as_if_fresh(stage(project, before), project);
    project = with_theme(project, {});
    const Staged bare = stage(project, before);
    require_as_if_fresh(bare, project);
    CHECK(std::ranges::count(bare.scene->parts, MazeRole::verge, &Part::role) == 0);
}

}  // namespace wend
