#include <cmath>
#include <numeric>

#include "wend/materials/srgb.h"
#include "wend/materials/tiling.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/staging.h"
#include "wend/scene/terrain_making.h"

#include "project/specimens.h"
#include "support/bare_walls.h"
#include "support/catch.h"
#include "support/gardens.h"
#include "support/roadscapes.h"

namespace wend {
namespace {

float on_level_ground(const Sky& sky) {
    return luminance_of(sky.direct * sky.to_light.y + sky.above);
}

/// The share of the sky that the ground sees at `point`.
float sky_share_at(const AmbientMap& map, glm::vec2 point) {
    const glm::ivec2 place = glm::floor(point / map.tile_side());
    const auto tile = std::ranges::find(map.tiles, place, &AmbientMap::Tile::place);
    return tile == map.tiles.end()
               ? 1.0F
               : channels_of((*tile->texels)[glm::round(
                                 (point - glm::vec2(place) * map.tile_side()) / map.texel)])
                     .r;
}

glm::vec4 land_texel(const Terrain& terrain, glm::vec2 point, int layer) {
    const auto& texels = std::get<Picture>(terrain.maps->texels);
    return sample_bilinear(point / terrain.map_spacing, [&](glm::ivec2 at) {
        return channels_of(
            texels[at + glm::ivec2(0, layer * texels.height() / terrain.maps->depth)]);
    });
}

float weight_at(const Terrain& terrain, glm::vec2 point, GroundRole role) {
    const auto index = static_cast<int>(role);
    return land_texel(terrain, point, glsl::first_weight_layer + index / 4)[index % 4];
}

TEST_CASE("the light changes smoothly all round the clock, and always comes from above") {
    float before = on_level_ground(sky_of({.hour = 24}));
    for (int minutes = 0; minutes < 24 * 60; minutes += 10) {
        CAPTURE(minutes);
        const Sky sky = sky_of({.hour = static_cast<float>(minutes) / 60.0F});
        const float light = on_level_ground(sky);
        CHECK(std::abs(std::log2(light / std::exchange(before, light))) < 0.9F);
        CHECK(light > 0.1F);
        CHECK(sky.to_light.y > 0.0F);
        CHECK(glm::length(sky.to_light) == Approx(1.0F));
    }
}

TEST_CASE("noon is white, evening gold, twilight blue, and night dim") {
    const auto warmth = [](glm::vec3 light) { return light.r / light.b; };
    const auto clear_at = [](float hour) { return sky_of({.hour = hour, .cloud_cover = 0}); };
    CHECK(warmth(clear_at(12).direct) == Approx(1.1).margin(0.15));
    CHECK(warmth(clear_at(12).above) < 0.6F);
    CHECK(warmth(clear_at(18.4F).direct) > 3.0F);
    CHECK(warmth(clear_at(19.4F).above) < 0.4F);
    CHECK(luminance_of(clear_at(19.25F).direct) < 0.01F);

    const Sky night = clear_at(23);
    CHECK(night.to_light == Weather{.hour = 23}.to_moon());
    CHECK(on_level_ground(night) < on_level_ground(clear_at(12)) / 5.0F);
    CHECK(luminance_of(sky_of({.cloud_cover = 1}).direct) == 0.0F);
}

TEST_CASE("a corridor's floor sees as much sky as the formula for a long canyon says") {
    const float width = GENERATE(1.5F, 3.0F);
    const float height = GENERATE(1.0F, 2.4F, 8.0F);
    const float thickness = GENERATE(0.1F, 0.6F);
    const Placement turned{{3.3F, 1.1F}, GENERATE(0.0F, 33.0F)};
    const Outlines walls{
        turned.to_map(Bounds{{-25, width / 2}, {25, width / 2 + thickness}}.corners()),
        turned.to_map(Bounds{{-25, -width / 2 - thickness}, {25, -width / 2}}.corners())};
    const AmbientMap map = bake_ambient(mesh_bare_walls({walls, walls}, {.height = height}),
                                        ambient_light_of(usual_sky()), builtin_materials());
    CAPTURE(width, height, thickness, turned.degrees);
    CHECK(sky_share_at(map, turned.centre) ==
          Approx(std::sin(std::atan(width / (2 * height)))).margin(0.06));
    CHECK(sky_share_at(map, turned.to_map(glm::vec2(0, 12))) == 1.0F);
}

TEST_CASE("an edit relights only its surroundings, and gives what a fresh bake would") {
    Project project = project_around(grid_maze({60, 60}));
    project.landscape.relief.resolution = 33;
    const Staged before = stage(project);
    const Maze& maze = project.all<Maze>().front();
    project = with_replaced(project, painted(maze, click_at(maze, nullptr, {6.0F, 5.5F})));
    const AmbientMap edited = *stage(project, before).scene->ambient;
    const AmbientMap fresh = *stage(project).scene->ambient;

    REQUIRE(edited.tiles.size() == fresh.tiles.size());
    std::size_t relit = 0;
    std::size_t changed = 0;
    for (std::size_t i = 0; i < edited.tiles.size(); ++i) {
        const auto& old = before.scene->ambient->tiles.at(i).texels;
        CHECK(*edited.tiles[i].texels == *fresh.tiles[i].texels);
        relit += edited.tiles[i].texels == old ? 0 : 1;
        changed += *edited.tiles[i].texels == *old ? 0 : 1;
    }
    CHECK(changed > 0);
    CHECK(relit <= 9);
    CHECK(edited.tiles.size() > 100);
}

TEST_CASE("a bridge and a tree hide the sky from the ground under them") {
    Project project =
        with_road(land_of([](glm::vec2 at) { return 20.0F - 6.0F * plateau(at.x - 200, 14, 3); }),
                  {.max_cut = 2});
    const Scene bridged = *stage(project).scene;
    CHECK(sky_share_at(*bridged.ambient, {196, 200}) < 0.75F);
    CHECK(sky_share_at(*bridged.ambient, {196, 216}) > 0.97F);

    project = plain();
    project.landscape.cover.forest = 0.8F;
    const Staged wooded = stage(project);
    const std::vector<Tree>& trees = wooded.world->land->trees;
    REQUIRE(trees.size() > 20);
    for (const Tree& tree : std::span(trees).subspan(trees.size() / 2, 10)) {
        CHECK(land_texel(*wooded.scene->terrain, plan_of(tree.at), glsl::relief_layer).b >
              (tree.kind == TreeKind::shrub ? 0.0F : 0.1F));
    }
    CHECK(land_texel(*stage(plain()).scene->terrain, {200, 200}, glsl::relief_layer).b == 0.0F);
}

TEST_CASE("a tunnel has a lamp every nine metres, under its roof") {
    const Staged staged = stage(with_road(ridge()));
    const std::vector<Lamp>& lamps = staged.scene->lamps->lamps;
    REQUIRE(lamps.size() > 5);
    for (std::size_t i = 1; i < lamps.size(); ++i) {
        CHECK(glm::distance(lamps[i].position, lamps[i - 1].position) == Approx(9.0).margin(1.1));
        CHECK(lamps[i].position.y < staged.world->ground().height_at(plan_of(lamps[i].position)));
        CHECK(staged.scene->lamps->clearances[i] < 5.0F);
    }
}

TEST_CASE("scree lies below a cliff, and not above it") {
    const Staged staged = stage(land_of([](glm::vec2 at) {
        return 0.55F * at.x + 40.0F * glm::smoothstep(195.0F, 215.0F, at.x) - 90.0F;
    }));
    const auto scree_along = [&](float x) {
        float sum = 0.0F;
        for (int z = 100; z < 300; z += 2) {
            sum += weight_at(*staged.scene->terrain, {x, z}, GroundRole::shingle) / 100.0F;
        }
        return sum;
    };
    CHECK(scree_along(186) > 0.3F);
    CHECK(scree_along(226) == 0.0F);
    CHECK(scree_along(120) == 0.0F);
}

TEST_CASE("snow comes lower in a gully than on a crest") {
    GroundWeights heath{};
    heath.at(static_cast<std::size_t>(GroundRole::heath)) = 1.0F;
    const auto snow = [&](float altitude, float hollowness) {
        const GroundWeights weights = with_drifted_snow(heath, altitude, {0.4F, 0.0F}, hollowness);
        CHECK(std::accumulate(weights.begin(), weights.end(), 0.0F) == Approx(1.0F));
        return weights.back();
    };
    CHECK(snow(0.9F, 0.15F) > 0.8F);
    CHECK(snow(0.9F, -0.15F) < 0.2F);
    CHECK(snow(0.5F, 0.15F) == 0.0F);
    CHECK(snow(1.4F, -0.15F) > 0.9F);
}

TEST_CASE("the shore of a slanting river is as straight as the river, however steep") {
    const glm::vec2 along = glm::normalize(glm::vec2(1.0F, 0.37F));
    const float grade = GENERATE(0.005F, 0.3F);
    const Staged staged = stage(with_added(land_of([&](glm::vec2 at) {
                                               return 200.0F - grade * glm::dot(at, along) +
                                                      0.4F * std::abs(cross(along, at - 200.0F));
                                           }),
                                           Spring{.shape = {200.0F - 120.0F * along, 12.0F}}));
    // These are the places at which the water's depth crosses zero, on the edges of its triangles.
    std::vector<glm::vec2> shore;
    for (const Part& part : staged.scene->parts) {
        const Mesh& mesh = *part.mesh;
        for (std::size_t i = 0; part.layer == Layer::scenery && i < mesh.indices.size(); ++i) {
            const Vertex& from = mesh.vertices[mesh.indices[i]];
            const Vertex& to = mesh.vertices[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]];
            const glm::vec2 depths(from.position.y - from.floor, to.position.y - to.floor);
            const glm::vec2 at =
                plan_of(glm::mix(from.position, to.position, depths.x / (depths.x - depths.y))) -
                200.0F;
            if (depths.x > 0.0F && depths.y < 0.0F && std::abs(glm::dot(at, along)) < 30.0F &&
                cross(along, at) > 0.0F) {
                shore.emplace_back(glm::dot(at, along), cross(along, at));
            }
        }
    }
    REQUIRE(shore.size() > 30);
    // The samples are 2 m apart, and teeth that followed them would be over a metre deep.
    float deepest_tooth = 0.0F;
    for (const glm::vec2 one : shore) {
        for (const glm::vec2 other : shore) {
            deepest_tooth =
                std::max(deepest_tooth, std::abs(one.x - other.x) < 3.0F ? one.y - other.y : 0.0F);
        }
    }
    CAPTURE(grade);
    CHECK(deepest_tooth < 0.6F);
}

}  // namespace
}  // namespace wend
