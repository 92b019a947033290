#include <map>
#include <numeric>
#include <set>

#include "wend/base/cache.h"
#include "wend/base/random.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/relief_map.h"
#include "wend/scene/staging.h"
#include "wend/scene/terrain_making.h"
#include "wend/scene/view.h"
#include "wend/world/body.h"

#include "project/specimens.h"
#include "support/bare_walls.h"
#include "support/catch.h"
#include "support/gardens.h"
#include "support/likeness.h"
#include "support/roadscapes.h"

namespace wend {
namespace {

struct Triangle {
    std::array<glm::vec3, 3> corners;
    glm::vec3 shading;  ///< The sum of its vertices' normals.

    [[nodiscard]] glm::vec3 area() const {
        return glm::cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0F;
    }
    [[nodiscard]] glm::vec3 centre() const { return (corners[0] + corners[1] + corners[2]) / 3.0F; }
    [[nodiscard]] bool covers(glm::vec2 point) const {
        const auto left_of = [&](int from, int to) {
            const glm::vec2 a(corners.at(from).x, corners.at(from).z);
            return cross(glm::vec2(corners.at(to).x, corners.at(to).z) - a, point - a) < 0.0F;
        };
        return area().y > 0.0F && left_of(0, 1) && left_of(1, 2) && left_of(2, 0);
    }
};

std::vector<Triangle> triangles_of(const std::vector<Part>& parts, MaterialId material) {
    std::vector<Triangle> triangles;
    for (const Part& part : parts) {
        for (std::size_t i = 0; part.material == material && i < part.mesh->indices.size(); ++i) {
            Triangle& triangle = i % 3 == 0 ? triangles.emplace_back() : triangles.back();
            const Vertex& vertex = part.mesh->vertices.at(part.mesh->indices[i]);
            triangle.corners.at(i % 3) = part.transform * glm::vec4(vertex.position, 1.0F);
            triangle.shading += vertex.normal;
        }
    }
    return triangles;
}

/// The middles of the edges that no other triangle runs back along.
std::vector<glm::vec3> open_edges_of(const std::vector<Triangle>& triangles) {
    std::map<std::array<float, 6>, int> balance;
    for (const Triangle& triangle : triangles) {
        for (int i = 0; i < 3; ++i) {
            const glm::vec3 a = triangle.corners.at(i);
            const glm::vec3 b = triangle.corners.at((i + 1) % 3);
            ++balance[{a.x, a.y, a.z, b.x, b.y, b.z}];
            --balance[{b.x, b.y, b.z, a.x, a.y, a.z}];
        }
    }
    std::vector<glm::vec3> open;
    for (const auto& [ends, count] : balance) {
        if (count > 0) {
            open.push_back(glm::vec3(ends[0] + ends[3], ends[1] + ends[4], ends[2] + ends[5]) /
                           2.0F);
        }
    }
    return open;
}

void check_walls_of(const Footprint& footprint) {
    const WallSettings walls{.height = 2.0F};
    const std::vector<Triangle> triangles =
        triangles_of(mesh_bare_walls(footprint, walls), MaterialId::hedge);
    for (const glm::vec3 at : open_edges_of(triangles)) {
        if (at.y != 0.0F) {
            FAIL_CHECK("An open edge at " << at.x << ' ' << at.y << ' ' << at.z);
        }
    }
    for (const Triangle& triangle : triangles) {
        if (const glm::vec3 at = triangle.centre();
            footprint.nearest_wall({at.x, at.z})->distance > 0.002F) {
            FAIL_CHECK("A face in a corridor at " << at.x << ' ' << at.y << ' ' << at.z);
        }
    }
    CHECK(std::ranges::all_of(triangles, [](const Triangle& triangle) {
        return glm::dot(triangle.area(), triangle.shading) > -1e-5F;
    }));

    // By the divergence theorem, which gives this only if every face looks outward.
    double volume = 0.0;
    for (const Triangle& triangle : triangles) {
        volume += glm::dot(triangle.centre(), triangle.area()) / 3.0;
    }
    double area = 0.0;
    for (const Ring& ring : footprint.walls()) {
        area += signed_area(ring);
    }
    CHECK(volume == Approx(area * walls.height).epsilon(0.002));

    Random random(1);
    for (int sample = 0; sample < 300; ++sample) {
        const glm::vec2 share{random.unit(), random.unit()};
        const glm::vec2 point = footprint.bounds().low + share * footprint.bounds().size();
        if (std::abs(footprint.nearest_wall(point)->distance) < 0.002F) {
            continue;  // Shapes are exact only to the millimetre.
        }
        REQUIRE(std::ranges::count_if(triangles, [&](const Triangle& triangle) {
                    return triangle.covers(point);
                }) == (encloses(footprint.walls(), point) ? 1 : 0));
    }
}

std::set<const Mesh*> meshes_of(const Staged& staged, MaterialId material) {
    std::set<const Mesh*> meshes;
    for (const Part& part : staged.scene->parts) {
        if (part.material == material) {
            meshes.insert(part.mesh.get());
        }
    }
    return meshes;
}

}  // namespace

TEST_CASE("a view looks at its target, however nearly straight down") {
    const glm::vec3 eye(GENERATE(0.0F, 0.02F, 1.0F, 300.0F), 1400.0F, GENERATE(0.0F, 1.0F));
    CHECK(glm::distance(look_at(eye, {0, 0, 0}, {}).ray({0.5F, 0.5F}), glm::normalize(-eye)) <
          1e-4F);
}

TEST_CASE("walls are closed, face outward and cover exactly the footprint, in every kind") {
    for (const Maze& maze : one_of_each(2)) {
        CAPTURE(maze.name);
        check_walls_of(footprint_of(maze));
    }
    check_walls_of(footprint_of(grid_maze({30, 30})));
}

TEST_CASE("walls that lie inside another outline are built") {
    Outlines nested;
    for (const float half : {40.0F, 35.0F, 20.0F, 15.0F, 5.0F}) {
        Ring ring = Bounds{glm::vec2(-half), glm::vec2(half)}.corners();
        if (nested.size() % 2 == 1) {
            std::ranges::reverse(ring);
        }
        nested.push_back(ring);
    }
    check_walls_of({nested, {nested.front()}});
}

TEST_CASE("a turned maze stands where the walker finds it") {
    Project project = small_garden();
    project.landscape.relief.form = Landform::hills;
    project.all<Maze>()[0].placement.degrees = 30.0F;
    project.all<Maze>()[0].footing = GENERATE(Footing::level, Footing::drape);
    const Staged staged = stage(project);
    const Site& site = staged.world->sites[0];
    int tops = 0;
    for (const Triangle& triangle : triangles_of(staged.scene->parts, MaterialId::hedge)) {
        if (const glm::vec3 at = triangle.centre(); triangle.area().y > 0.01F) {
            ++tops;
            CHECK(at.y == Approx(staged.world->ground().height_at({at.x, at.z}) + 2.4F));
            CHECK(encloses(site.footprint->walls(), site.maze.placement.to_local({at.x, at.z})));
        }
    }
    CHECK(tops > 20);
}

TEST_CASE("the solution lies on the floor for a walker, and above the walls for any higher eye") {
    const World world = build_world(small_garden());
    const Maze& maze = world.sites.front().maze;
    const Survey& seen = *world.sites.front().survey;
    const auto seen_from = [&](float eye) {
        std::vector<Part> parts = mesh_marks(world.sites.front());
        std::erase_if(parts, [&](const Part& part) {
            return part.layer != Layer::solution || eye < part.seen_from->x ||
                   eye >= part.seen_from->y;
        });
        REQUIRE(parts.size() == 1);
        return triangles_of(parts, MaterialId::guide);
    };
    const std::vector<Triangle> low = seen_from(eye_height);
    const std::vector<Triangle> high = seen_from(20.0F);
    for (const glm::vec2 on_route : subdivided(seen.route, 1.0F)) {
        const glm::vec2 point = on_route + glm::vec2(0.013F, 0.029F);  // Off the triangles' edges.
        CHECK(std::ranges::any_of(low, [&](const Triangle& triangle) {
            return triangle.covers(point) && triangle.centre().y < 0.2F;
        }));
        CHECK(std::ranges::any_of(high, [&](const Triangle& triangle) {
            return triangle.covers(point) && triangle.centre().y > maze.walls.height;
        }));
    }
    REQUIRE_FALSE(high.empty());
    CHECK(std::ranges::all_of(high, [](const Triangle& face) { return face.area().y > 0.0F; }));
}

TEST_CASE("a maze has no floor over a river that runs through it") {
    Project project = small_garden();
    project.landscape.relief.resolution = 257;
    const Staged dry = stage(project);
    const glm::vec2 middle = project.all<Maze>().front().placement.centre;
    const auto is_paved = [](const Staged& staged) {
        std::vector<Part> parts = staged.scene->parts;
        std::erase_if(parts, [](const Part& part) { return part.role != MazeRole::floor; });
        return std::ranges::any_of(parts, [](const Part& part) {
            for (std::size_t i = 0; i < part.mesh->indices.size(); i += 3) {
                Ring face;
                for (const Vertex& corner : part.mesh->face_at(i)) {
                    face.push_back(plan_of(corner.position));
                }
                if (encloses(face, {0.013F, 0.029F})) {
                    return true;
                }
            }
            return false;
        });
    };
    CHECK(is_paved(dry));
    const Staged wet = stage(with_added(project, Spring{.shape = {middle}}), dry);
    CHECK(wet.world->wading_depth_at(middle) > 0.05F);
    CHECK_FALSE(is_paved(wet));
}

TEST_CASE("an edit makes again only the meshes that it changes") {
    Project project = small_garden();
    const Staged before = stage(project);
    const auto shares = [&](MaterialId material) {
        return meshes_of(stage(project, before), material) == meshes_of(before, material);
    };
    const auto shares_ground = [&] {
        return stage(project, before).scene->terrain == before.scene->terrain;
    };
    CHECK((shares(MaterialId::hedge) && shares_ground()));
    SECTION("higher walls") {
        project.all<Maze>()[0].walls.height = 4.0F;
        CHECK((!shares(MaterialId::hedge) && shares_ground()));
    }
    SECTION("higher hills") {
        project.landscape.relief.form = Landform::hills;
        CHECK((shares(MaterialId::hedge) && !shares_ground()));
    }
}

TEST_CASE("water is drawn along the whole of a river, down to the sea") {
    Project project{preset(Landform::island, 1)};
    project.landscape.relief.resolution = 257;
    const Staged staged = stage(with_added(project, Spring{.shape = {{400, 750}}}));
    const std::vector<Triangle> water = triangles_of(staged.scene->parts, MaterialId::water);
    const auto surface_at = [&](glm::vec2 point) {
        const auto found = std::ranges::find_if(water, [&](const Triangle& triangle) {
            return triangle.covers(point + glm::vec2(0.013F, 0.029F));
        });
        REQUIRE(found != water.end());
        return found->centre().y;
    };
    const River& river = staged.world->water().rivers.at(0);
    for (std::size_t i = 0; i < river.points.size() && river.points[i].level > 0.1F; i += 5) {
        CHECK(surface_at(river.points[i].at) == Approx(river.points[i].level).margin(2.0));
    }
    CHECK(staged.scene->terrain->height_at({9000, -7000}) < staged.scene->terrain->sea_level);
}

TEST_CASE("the surroundings meet the map's edge, and no coarse level buries a road") {
    const Staged staged = stage(with_road(land_of([](glm::vec2 at) {
        return 20.0F + 9.0F * std::sin(at.x / 17.0F) * std::cos(at.y / 23.0F);
    })));
    const Terrain& terrain = *staged.scene->terrain;
    for (const glm::vec2 point : subdivided(closed(terrain.bounds.corners()), 20.0F)) {
        CHECK(terrain.surroundings->height_at(point) ==
              Approx(staged.world->ground().height_at(point)).margin(1.5));
    }
    const auto& sheet = std::get<Grid<float>>(terrain.heights->texels);
    for (int index = 1; index <= 5; ++index) {
        const Terrain::Level& level = terrain.levels[index];
        const Heightfield coarse{
            grid_of(level.size, [&](glm::ivec2 at) { return sheet[level.origin + at]; }),
            terrain.spacing * static_cast<float>(1 << index)};
        for (const Station& station : staged.world->roads.at(0).ways[0].stations) {
            REQUIRE((station.structure == Structure::tunnel ||
                     coarse.height_at(station.on_map()) < station.height()));
        }
    }
}

TEST_CASE("a road's faces look the way that they are lit, and its piers reach the ground") {
    const Staged staged = stage(with_road(GENERATE(gorge(), ridge())));
    for (const MaterialId material :
         {MaterialId::asphalt, MaterialId::concrete, MaterialId::stone}) {
        const std::vector<Triangle> triangles = triangles_of(staged.scene->parts, material);
        CHECK(triangles.size() > 50);
        CHECK(std::ranges::all_of(triangles, [](const Triangle& face) {
            return glm::dot(face.area(), face.shading) > -1e-5F;
        }));
    }
    const std::vector<Triangle> masonry = triangles_of(staged.scene->parts, MaterialId::stone);
    const Roadway& way = staged.world->roads.at(0).ways[0];
    for (const std::size_t pier : way.piers) {
        const glm::vec3 foot = feet_at(*staged.world, way.stations[pier].on_map());
        CHECK(std::ranges::any_of(masonry, [&](const Triangle& face) {
            return glm::distance(face.centre() * glm::vec3(1, 0, 1), foot * glm::vec3(1, 0, 1)) <
                       1.5F &&
                   face.centre().y < foot.y;
        }));
    }
}

TEST_CASE("the ground's weights sum to one, with sand by the sea and shingle by a river") {
    const BandShares bands{0.0F, 0.4F, 0.3F, 0.1F, 0.1F, 0.05F, 0.05F};
    const auto weight = [&](GroundRole role, float forest, float above_sea) {
        const GroundWeights weights = ground_weights_of(bands, forest, above_sea);
        CHECK(std::accumulate(weights.begin(), weights.end(), 0.0F) == Approx(1.0F));
        return weights.at(static_cast<std::size_t>(role));
    };
    CHECK(weight(GroundRole::sand, 0.0F, 1.0F) == Approx(0.4F));
    CHECK(weight(GroundRole::shingle, 0.0F, 50.0F) == Approx(0.4F));
    CHECK(weight(GroundRole::woodland, 0.5F, 50.0F) == Approx(0.2F));
}

TEST_CASE("the map is lit from the north-west, and has contours at round heights") {
    Heightfield ridge{Grid<float>({101, 101})};
    for_each_place({101, 101}, [&](glm::ivec2 at) {
        ridge.heights[at] = 25.0F - 0.5F * static_cast<float>(std::abs(at.x - 50));
    });
    const auto land = build_world({landscape_of(ridge)}).land;
    const Picture map = relief_map(*land, {{0, -10}, {100, 100}}, {400, 440});
    REQUIRE(contour_interval_of(*land, 0.25F) == 1.0F);
    CHECK(map[{200, 5}].a == 0);
    CHECK(map[{84, 200}].g > map[{316, 200}].g + 40);
    CHECK(map[{80, 200}].g < map[{84, 200}].g - 20);  // 10 m, and 10.5.
}

TEST_CASE("a view looks at its target, with north at the top when it looks down") {
    const View view = look_at({3, 50, 4}, {3, 0, 4}, frustum_for({200, 100}, 90.0F));
    CHECK(view.ray({0.5F, 0.5F}).y == Approx(-1.0F));
    CHECK(view.ray({0.5F, 0.0F}).z == Approx(-std::sqrt(0.5F)));
    CHECK(view.ray({1.0F, 0.5F}).x == Approx(2.0F / std::sqrt(5.0F)));
}

TEST_CASE("a toggled wall remakes only the chunks by it, and gives what a fresh build would") {
    Maze large = grid_maze({50, 50});
    large.walls.style = GENERATE(WallStyle::hedge, WallStyle::stone);
    Project project = project_around(large);
    project.landscape.relief.resolution = 33;
    Staged staged = stage(project);
    Random random(1);
    for (int toggle = 0; toggle < 6; ++toggle) {
        const Maze& maze = project.all<Maze>().front();
        const glm::vec2 slot(random.below(40) - 20, static_cast<float>(random.below(40)) - 19.5F);
        project = with_replaced(project, painted(maze, click_at(maze, nullptr, slot)));
        const Staged before = std::exchange(staged, stage(project, staged));
        std::set<std::pair<float, float>> remade;
        for (const Part& part : staged.scene->parts) {
            if (!part.chunk.empty() &&
                std::ranges::count(before.scene->parts, part.mesh, &Part::mesh) == 0) {
                remade.emplace(part.chunk.low.x, part.chunk.low.y);
            }
        }
        CHECK(!remade.empty());
        CHECK(remade.size() <= 4);
        require_as_if_fresh(staged, project);
    }
}

TEST_CASE("a new hour keeps the terrain, and ends in the light that a fresh build has") {
    Project project = with_added(small_garden(), Mountain{.shape = {.at = {10.0F, 10.0F}}});
    const Staged noon = stage(project);
    project.weather.hour = 18.0F;
    const Staged fresh = stage(project);
    const auto maps_in = [](const Staged& staged) {
        return std::get<Picture>(staged.scene->terrain->maps->texels);
    };
    const auto bounce_in = [](const Staged& staged) {
        return *staged.scene->ambient->tiles.front().texels;
    };

    const Staged first = stage(project, noon, {}, Bounce::may_lag);
    CHECK(first.scene->terrain->heights == noon.scene->terrain->heights);
    CHECK(maps_in(first) != maps_in(noon));
    CHECK(maps_in(first) == maps_in(fresh));
    CHECK(has_lagging_bounce(*first.scene));
    CHECK(bounce_in(first) == bounce_in(noon));

    const Staged settled = stage(project, first);
    CHECK_FALSE(has_lagging_bounce(*settled.scene));
    CHECK(bounce_in(settled) != bounce_in(noon));
    CHECK(bounce_in(settled) == bounce_in(fresh));
}

TEST_CASE("light that was kept on disk is used only for the same walls under the same sun") {
    const auto bounce_of = [](const Project& project) {
        std::vector<Picture> pictures;
        const Staged staged = stage(project);
        for (const AmbientMap::Tile& tile : staged.scene->ambient->tiles) {
            pictures.push_back(*tile.texels);
        }
        return pictures;
    };
    std::array projects{small_garden(), small_garden(), small_garden(), small_garden()};
    projects[2].weather.hour = projects[3].weather.hour = 18.0F;
    Maze taller = projects[3].all<Maze>().front();
    taller.walls.height += 1.0F;
    projects[3] = with_replaced(projects[3], taller);
    std::vector<std::vector<Picture>> fresh;
    std::ranges::transform(projects, std::back_inserter(fresh), bounce_of);

    const auto folder = std::filesystem::temp_directory_path() / std::to_string(fresh_seed());
    set_cache_folder(folder);
    for (std::size_t i = 0; i < projects.size(); ++i) {
        CHECK(bounce_of(projects.at(i)) == fresh[i]);
    }
    CHECK(std::filesystem::exists(folder / "ambient.tiles"));
    set_cache_folder({});
    std::filesystem::remove_all(folder);
}

}  // namespace wend
