#include <QAbstractButton>
#include <QAction>
#include <QLabel>

#include "wend/files/bytes.h"
#include "wend/files/heightmaps.h"
#include "wend/files/qt_shapes.h"
#include "wend/project/maze_edits.h"

#include "artist.h"
#include "plan/plan_view.h"
#include "support/roadscapes.h"

namespace wend {
namespace {

/// At the window, with the whole of a small flat map in view.
class Gardener : public Artist {
public:
    Gardener() : Artist({{.relief = {.size = 256.0F, .resolution = 65}}}) {}

    void stroke(const Polyline& on_map, bool release = true) {
        auto& plan = find<PlanView>("plan");
        drag(plan, plan.from_map().map(polygon_of(on_map)).toPolygon(), release);
    }

    [[nodiscard]] float height_at(glm::vec2 point) const {
        return world().ground().height_at(point);
    }
};

TEST_CASE_METHOD(Gardener, "a click raises a mountain, which can be changed, dragged and deleted") {
    click_action("mountain");
    stroke({{80, 80}});
    REQUIRE(project().all<Mountain>().size() == 1);
    type("height", "50");
    CHECK(height_at({80, 80}) > 45.0F);

    click_action("select");
    stroke({{80, 80}, {120, 120}, {180, 180}});
    CHECK(height_at({80, 80}) == 0.0F);
    CHECK(height_at({180, 180}) > 45.0F);
    click_action("undo");
    CHECK(height_at({80, 80}) > 45.0F);
    click_action("duplicate");
    CHECK(project().all<Mountain>().at(1).name == "Mountain 2");
    click_action("delete");
    CHECK(project().all<Mountain>().size() == 1);
}

TEST_CASE_METHOD(Gardener, "two clicks make a road, whose ends and waypoints can be dragged") {
    const auto distance_to_road = [&](glm::vec2 point) {
        return world().land->roads().nearest(point, 300.0F).value().distance;
    };
    click_action("road");
    stroke({{40, 128}});
    CHECK(project().all<Road>().empty());
    stroke({{216, 128}});
    REQUIRE(project().all<Road>().size() == 1);
    CHECK(distance_to_road({128, 128}) < 2.0F);
    CHECK(find<QLabel>("figures").text().contains("steep"));

    click_action("select");
    stroke({{128, 128}, {128, 100}, {128, 70}});
    CHECK(project().all<Road>()[0].shape.stops.size() == 3);
    CHECK(distance_to_road({128, 70}) < 2.0F);
    stroke({{216, 128}, {216, 160}, {216, 200}});
    CHECK(distance_to_road({216, 200}) < 2.0F);
    click("road-footpath");
    CHECK(world().roads.at(0).ways[0].paving == Paving::gravel);
    click("more");
    type("curve-cost", "0.25");
    CHECK(project().all<Road>()[0].shape.costs.curve == 0.25F);
    click("clear-waypoints");
    CHECK(distance_to_road({128, 70}) > 50.0F);
    click_action("delete");
    CHECK(world().land->roads().ways().empty());
}

TEST_CASE("Connect entrances lays a road, whose end goes with a maze that is dragged or turned") {
    Project park = plain();
    for (const float east : {120.0F, 280.0F}) {
        park = with_added(park, laid_out({.placement = {{east, 200}}, .design = GridDesign{}}));
    }
    Artist artist(park);
    artist.choose_from_menu("add", "connect-entrances");
    REQUIRE(artist.project().all<Road>().size() == 1);
    CHECK(artist.project().all<Road>()[0].shape.paving == Paving::gravel);
    const Project linked = artist.project();
    const auto is_paved = [&] {
        const Site& site = artist.world().sites[1];
        const glm::vec2 door = site.maze.placement.to_map(site.survey->start.value());
        return artist.world().land->roads().nearest(door, 2.0F).has_value();
    };

    artist.window->context().document.select(park.all<Maze>()[1].id);
    auto& plan = artist.find<PlanView>("plan");
    artist.drag(plan,
                plan.from_map().map(polygon_of({{280, 200}, {270, 215}, {260, 230}})).toPolygon());
    CHECK(artist.project().all<Maze>()[1].placement.centre.y > 220.0F);
    CHECK(is_paved());
    artist.click("more");
    artist.type("rotate", "120");
    CHECK(artist.project().all<Maze>()[1].placement.degrees == 120.0F);
    CHECK(is_paved());

    artist.click_action("undo");
    artist.click_action("undo");
    CHECK(artist.project() == linked);
}

TEST_CASE("the plan shows the park after the map is resized, and after that is undone") {
    const Project land{{.relief = {.size = 256.0F, .resolution = 65}}};
    Artist artist(with_added(land, laid_out({.placement = {{190, 190}}, .design = GridDesign{}})));
    auto& plan = artist.find<PlanView>("plan");
    const auto is_in_view = [&] {
        const glm::vec2 centre = artist.project().all<Maze>()[0].placement.centre;
        return plan.rect().contains(plan.from_map().map(point_of(centre)).toPoint());
    };
    artist.window->context().document.select(landscape_id);
    artist.type("size", "2048");
    REQUIRE(artist.project().all<Maze>()[0].placement.centre.x > 1000.0F);
    CHECK(is_in_view());
    artist.click_action("undo");
    CHECK(is_in_view());
}

TEST_CASE("a road that cannot be built is a problem, which Fix cures") {
    Artist artist(with_road(gorge(), {.no_bridges = true, .no_tunnels = true}));
    REQUIRE(artist.world().problems.size() == 1);
    artist.click("fix");
    CHECK(artist.world().problems.empty());
    CHECK_FALSE(artist.project().all<Road>()[0].shape.no_bridges);
}

TEST_CASE_METHOD(Gardener, "a marker is placed by a drag, and Walk begins there") {
    window->findChild<QAction*>("marker")->trigger();
    stroke({{100, 100}, {120, 100}, {140, 100}});
    click_action("walk");
    const Body body = window->context().view_state().walker.value();
    CHECK(glm::distance(body.position, {100, 100}) < 1.0F);
    CHECK(find<QLabel>("facing").text() == "East");
}

TEST_CASE("the examples are offered, and open without problems") {
    Artist artist;
    artist.window->show_welcome();
    Artist::wait_until([&] { return artist.find("welcome").isVisible(); });
    artist.click("welcome-island");
    CHECK(artist.project().all<Waves>().size() == 1);
    CHECK(artist.world().problems.empty());
    CHECK(artist.window->context().document.path().isEmpty());
    CHECK(artist.window->findChild<QWidget*>("welcome") == nullptr);
    CHECK(artist.find("view").isVisible());
}

TEST_CASE_METHOD(Gardener, "a click places a spring, whose river shows on the plan") {
    click_action("spring");
    stroke({{128, 128}});
    type("flow", "30");
    const River& river = world().water().rivers.at(0);
    CHECK(find<QLabel>("figures").text().contains("the map's edge"));
    auto& plan = find<PlanView>("plan");
    const QColor middle = look_at_plan().pixelColor(
        plan.from_map().map(point_of(river.points[river.points.size() / 2].at)).toPoint());
    CHECK(middle.blue() > middle.red() + 60);
}

TEST_CASE_METHOD(Gardener,
                 "a stroke of the brush is one step, can be abandoned, and survives new land") {
    click_action("brush");
    stroke({{60, 60}, {100, 60}}, false);
    CHECK(height_at({80, 60}) > 1.0F);
    press(Qt::Key_Escape);
    CHECK(height_at({80, 60}) == 0.0F);

    stroke({{0, 0}});  // Lets the button go.
    stroke({{60, 128}, {100, 128}, {140, 128}});
    const float mound = height_at({100, 128});
    CHECK(mound > 1.0F);
    click_action("select");
    click("landform-hills");
    CHECK(project().landscape.relief.form == Landform::hills);
    CHECK(height_at({100, 128}) - world().land->weathered->height_at({100, 128}) ==
          Approx(mound).epsilon(0.02));
    click_action("undo");
    click_action("undo");
    CHECK(height_at({100, 128}) == 0.0F);
}

TEST_CASE_METHOD(Gardener,
                 "a heightmap is imported with a word on what was mended, and exported again") {
    write_files({{folder.filePath("in.asc"),
                  "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 50\n7 7 7\n7 -9999 7\n"}});
    answering(folder.filePath("in.asc"), [&] { click("import"); });
    CHECK(read_message().contains("1 of its 6 samples"));
    CHECK(glm::distance(world().ground().bounds().high, {100, 50}) < 1e-3F);
    CHECK(world().ground().spacing <= 3.0F);

    answering(folder.filePath("out.tif"), [&] { choose_from_menu("export", "heightmap"); });
    wait_until([&] { return QFile::exists(folder.filePath("out.tif")); });
    CHECK(read_heightmap(folder.filePath("out.tif")).ground == world().ground());
}

TEST_CASE_METHOD(Gardener, "a long build can be cancelled, which takes its edit back") {
    const Project before = project();
    Project huge{preset(Landform::valley, 1)};
    huge.landscape.relief.resolution = max_samples_a_side;
    window->context().document.edit("Enlarge", huge);
    wait_until([&] { return find("cancel").isVisible(); });
    click("cancel");
    CHECK(project() == before);
    CHECK(world().ground().heights.width() == 65);
}

}  // namespace
}  // namespace wend
