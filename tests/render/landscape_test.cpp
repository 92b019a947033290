#include <algorithm>

#include "wend/scene/staging.h"
#include "wend/scene/viewpoints.h"

#include "outdoors.h"
#include "support/gardens.h"
#include "support/roadscapes.h"

namespace wend {
namespace {

Project coast() {
    Project project = under_a_clear_sky(
        land_of([](glm::vec2 at) { return std::max(0.12F * (at.x - 300.0F), -20.0F); }));
    project.landscape.sea_level = 0.0F;
    return project;
}

bool is_cloud(Colour c) {
    return c.r > 130 && c.b - c.r < 30;
}

TEST_CASE_METHOD(Outdoors, "a hill's shadow falls away from the sun, as the day goes by") {
    Project project = under_a_clear_sky(ridge());
    const glm::vec3 eye(200, 500, 201);
    const View view = look_at(eye, {200, 0, 200}, lens);
    const auto west_less_east = [&](float hour) {
        project.weather.hour = hour;
        const Picture picture = picture_of(project, eye, {200, 0, 200});
        return brightness(pixel_of(picture, view, {120, 10, 200})) -
               brightness(pixel_of(picture, view, {280, 10, 200}));
    };
    CHECK(west_less_east(6.5F) < -12);
    CHECK(west_less_east(17.5F) > 12);
}

TEST_CASE_METHOD(Outdoors,
                 "a mountain hides the cloud behind it, and is hidden by the cloud before it") {
    const Project clear = under_a_clear_sky(ridge());
    Project cloudy = clear;
    cloudy.weather.cloud_cover = 0.9F;
    const auto change_in = [&](glm::vec3 eye, glm::vec3 point) {
        const View view = look_at(eye, point, lens);
        return brightness(pixel_of(picture_of(cloudy, eye, point), view, point)) -
               brightness(pixel_of(picture_of(clear, eye, point), view, point));
    };
    // Looking up at the hillside, on a line that goes on into the clouds.
    CHECK(change_in({100, 12, 200}, {185, 62, 200}) <= 0);
    CHECK(count_of(picture_of(cloudy, {100, 12, 200}, {100, 200, 100}), is_cloud) >
          postcard.x * postcard.y / 2);
    const auto is_white = [](Colour c) { return std::min({c.r, c.g, c.b}) > 190; };
    CHECK(count_of(picture_of(clear, {200, 2500, 210}, {200, 60, 200}), is_white) <
          postcard.x * postcard.y / 20);
    CHECK(count_of(picture_of(cloudy, {200, 2500, 210}, {200, 60, 200}), is_white) >
          postcard.x * postcard.y / 2);
}

TEST_CASE_METHOD(Outdoors,
                 "clouds cover as much of the sky as is asked, from every side, and drift") {
    Project project = wend::plain();
    const auto cloud_toward = [&](float cover, glm::vec3 way) {
        project.weather.cloud_cover = cover;
        const glm::vec3 eye(200, 12, 200);
        return differences(picture_of(project, eye, eye + way),
                           picture_of(under_a_clear_sky(project), eye, eye + way));
    };
    for (const glm::vec2 side : grid_sides) {
        const glm::vec3 way(side.x, 0.6F, side.y);
        CHECK(cloud_toward(0.15F, way) > 300);
        CHECK(cloud_toward(0.8F, way) > cloud_toward(0.15F, way) + 1500);
    }
    project.weather.cloud_cover = 0.4F;
    CHECK(differences(picture_of(project, {200, 12, 200}, {200, 90, 100}, 0),
                      picture_of(project, {200, 12, 200}, {200, 90, 100}, 20)) > 1500);
}

TEST_CASE_METHOD(Outdoors, "clouds shade the ground") {
    Project cloudy = wend::plain();
    cloudy.weather.cloud_cover = 1.0F;
    const auto ground_under = [&](const Project& project) {
        return brightness(picture_of(project, {200, 100, 201}, {200, 0, 200})[postcard / 2]);
    };
    CHECK(ground_under(cloudy) < ground_under(under_a_clear_sky(cloudy)) - 15);
}

TEST_CASE_METHOD(Outdoors,
                 "grass sways in the wind, stands still without it, and keeps off a road") {
    Project project = under_a_clear_sky(with_road(wend::plain()));
    const auto stirred_at = [&](float z) {
        return differences(picture_of(project, {200, 11.2F, z}, {200.3F, 10, z}, 0),
                           picture_of(project, {200, 11.2F, z}, {200.3F, 10, z}, 1));
    };
    CHECK(stirred_at(230) > 1000);
    CHECK(stirred_at(200) == 0);
    project.weather.wind = 0.0F;
    CHECK(stirred_at(230) == 0);
}

TEST_CASE_METHOD(Outdoors, "waves spread in rings from their epicentre, at their speed") {
    Project project = with_added(
        coast(),
        Waves{.shape = {.at = {80, 200}, .height = 2.0F, .speed = 5.0F, .roughness = 0.0F}});
    project.weather.wind = 0.0F;
    const float period = project.all<Waves>()[0].shape.wavelength() / 5.0F;
    const auto at_time = [&](const Project& shown, float seconds) {
        return picture_of(shown, {10, 14, 200}, {60, 0, 200}, seconds);
    };
    const auto gap = [](const Picture& a, const Picture& b) {
        int sum = 0;
        for_each_place(postcard, [&](glm::ivec2 at) {
            sum += std::abs(brightness(a[at]) - brightness(b[at]));
        });
        return sum;
    };
    const Picture first = at_time(project, 0.0F);
    CHECK(gap(first, at_time(project, period / 2.0F)) > 2 * gap(first, at_time(project, period)));
    CHECK(differences(first, at_time(without(project, project.all<Waves>()[0].id), 0.0F)) > 2000);
}

TEST_CASE_METHOD(Outdoors, "shallow water shows its bed, and deep water does not") {
    const Project project = coast();
    const auto over = [&](float x) {
        return picture_of(project, {x, 30, 200.5F}, {x, 0, 200})[postcard / 2];
    };
    CHECK(over(292).g > over(100).g + 30);
    CHECK(over(100).b > over(100).r + 20);
}

TEST_CASE_METHOD(Outdoors, "fish swim under the water") {
    staged = stage(under_a_clear_sky(example("river-valley")));
    REQUIRE(staged.scene->fish->size() > 50);
    const Fish& fish = staged.scene->fish->at(staged.scene->fish->size() / 2);
    const View view =
        look_at(fish.centre + glm::vec3(0, 5, 0.1F), fish.centre, frustum_for(postcard, 60));
    Scene empty = *staged.scene;
    empty.fish = {};
    CHECK(differences(picture_of(*staged.scene, view), picture_of(empty, view)) > 5);
}

TEST_CASE_METHOD(Outdoors, "a tunnel opens the hillside") {
    staged = stage(under_a_clear_sky(with_road(ridge())));
    const Roadway& way = staged.world->roads.at(0).ways[0];
    const Roadway::Run run = way.runs().at(1);
    const glm::vec3 mouth = way.stations[run.first].offset(0.0F, 1.5F);
    const View view = look_at(way.stations[run.first - 3].offset(0.0F, 1.5F), mouth, lens);
    Scene scene = *staged.scene;
    scene.parts.push_back(
        box(way.stations[run.first + 25].offset(0.0F, 1.5F), glm::vec3(3), red, MaterialId::guide));
    CHECK(count_of(picture_of(scene, view), is_red) > 100);
    scene.bores.clear();
    CHECK(count_of(picture_of(scene, view), is_red) == 0);
}

TEST_CASE_METHOD(Outdoors, "no sky shows through the ground, from any height, on or off the map") {
    Project project = under_a_clear_sky({preset(Landform::valley, 3)});
    project.landscape.relief.resolution = GENERATE(200, 513);
    Scene scene = *stage(project).scene;
    scene.parts.push_back(box({0, -3000, 0}, {1e5F, 1, 1e5F}, red, MaterialId::guide));
    for (const glm::vec2 place : {glm::vec2(512, 512), {30, 1000}, {1100, 400}}) {
        for (const float height : {2.0F, 60.0F, 900.0F}) {
            const glm::vec3 eye(place.x, scene.terrain->height_at(place) + height, place.y);
            for (const glm::vec2 side : grid_sides) {
                CAPTURE(place.x, height, side.x, side.y);
                const View view = look_at(eye, eye + glm::vec3(side.x, -1.05F, side.y),
                                          frustum_for(postcard, 78));
                CHECK(count_of(picture_of(scene, view), [](Colour c) { return c == red; }) == 0);
            }
        }
    }
}

TEST_CASE_METHOD(Outdoors, "a wall's foot holds still as the eye drifts") {
    Maze maze = grid_maze({5, 5});
    maze.walls.style = WallStyle::stone;
    maze.placement.degrees = 17.0F;
    staged = stage(under_a_clear_sky(project_around(maze)));
    const Site& site = staged.world->sites.front();
    const glm::vec2 corner = site.footprint->bounds().high;
    Scene scene = *staged.scene;
    scene.terrain = nullptr;  // Grass would hide it.
    const glm::vec3 target = site.to_world(corner - glm::vec2(0.5F, 0.0F));
    const glm::vec3 eye = site.to_world(corner + glm::vec2(-0.3F, 0.5F)) + glm::vec3(0, 0.1F, 0);
    const Picture first = picture_of(scene, look_at(eye, target, lens));
    for (int step = 1; step < 5; ++step) {
        const glm::vec3 drift(2e-5F * static_cast<float>(step));
        // A hundredth of a pixel changes a little all over, and nothing much.
        CHECK(differences(first, picture_of(scene, look_at(eye + drift, target + drift, lens)),
                          30) < 5);
    }
}

TEST_CASE_METHOD(Outdoors, "a river runs on beyond the map, in a valley") {
    Project project = under_a_clear_sky(land_of(
        [](glm::vec2 at) { return 30.0F - 0.02F * at.y + 0.2F * std::abs(at.x - 200.0F); }));
    const auto water_seen = [&](glm::vec3 target) {
        return count_of(picture_of(project, target + glm::vec3(0, 150, 1), target),
                        [](Colour c) { return c.b > c.r + 30; });
    };
    CHECK(water_seen({200, 20, 500}) == 0);
    project = with_added(project, Spring{.shape = {{200, 100}, 12.0F}});
    CHECK(water_seen({200, 20, 500}) > 200);
    const Surroundings& around = *staged.scene->terrain->surroundings;
    CHECK(std::ranges::all_of(around.rivers->vertices, [&](const Vertex& vertex) {
        const glm::vec2 point(vertex.position.x, vertex.position.z);
        return point.y < 420.0F || std::abs(around.height_at(point) - vertex.position.y) < 2.0F;
    }));
}

TEST_CASE_METHOD(Outdoors, "both eyes see the landscape that one does, clouds and all") {
    staged = stage(example("island"));
    const View left =
        view_of(*staged.world, body_at(*staged.world, staged.world->project.all<Marker>().at(1)),
                0.0F, postcard);
    const auto pair = OffscreenPresenter(gpu, postcard, Quality::low, 2)
                          .render({*staged.scene, std::array{left, left}});
    CHECK(differences(pair[0], picture_of(*staged.scene, left)) == 0);
    CHECK(differences(pair[1], pair[0]) == 0);
}

TEST_CASE_METHOD(Outdoors, "every view of the examples keeps within medium's draws and triangles") {
    staged = stage(example(GENERATE("river-valley", "island", "mountain-park")));
    const World& world = *staged.world;
    CHECK(world.problems.empty());
    CHECK(body_at(world, world.project.all<Marker>().at(0)).storey);  // It is named Bridge.
    constexpr glm::ivec2 wide{1920, 1080};
    std::vector views{view_from(world, Viewpoint::overview, wide),
                      view_from(world, Viewpoint::entrance, wide),
                      view_from(world, Viewpoint::inside, wide),
                      orbit_around(world, landscape_id, wide).view(world, wide)};
    for (const Marker& marker : world.project.all<Marker>()) {
        views.push_back(view_of(world, body_at(world, marker), 0.0F, wide));
    }
    const Budget budget = budget_for(Quality::medium).for_picture(1000.0F);
    const BuiltinMeshes builtin_meshes;
    for (const View& view : views) {
        std::vector<InstanceData> instances;
        DrawList list(instances);
        list_view(list, {*staged.scene, {&view, 1}, {}, Quality::medium, budget, builtin_meshes});
        CHECK(list.draws().size() <= 300);
        CHECK(list.triangles() <= 1'500'000);
        CHECK(list.triangles() > 10'000);
    }
    // Every program is drawn with under validation, multisampled too.
    std::ignore = OffscreenPresenter(gpu, postcard, Quality::medium)
                      .render({*staged.scene, {&views.back(), 1}});
}

}  // namespace
}  // namespace wend
