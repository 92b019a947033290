#include "wend/base/random.h"
#include "wend/project/project.h"
#include "wend/project/resizing.h"

#include "project/specimens.h"
#include "support/catch.h"

namespace wend {
namespace {

bool has_entrance_near(const Survey& seen, glm::vec2 place, float reach) {
    return std::ranges::any_of(seen.entrances, [&](const Entrance& entrance) {
        return glm::distance(entrance.at, place) < reach;
    });
}

TEST_CASE("a harder maze of any kind has a longer route") {
    std::vector<AnyDesign> designs{CircularDesign{},
                                   CircularDesign{{.pattern = Pattern::branching}},
                                   FreestyleDesign{{{30, 25}}}};
    for (int algorithm = 0; algorithm < 6; ++algorithm) {
        designs.emplace_back(GridDesign{{.algorithm = static_cast<Algorithm>(algorithm)}});
    }
    for (const AnyDesign& design : designs) {
        constexpr int seeds = 12;
        std::array<float, 3> means{};
        for (std::uint64_t run = 0; run < means.size() * seeds; ++run) {
            const Maze maze = laid_out({.design = design,
                                        .seed = run / 3,
                                        .difficulty = static_cast<Difficulty>(run % 3)});
            means[run % 3] += length_of(survey(maze).route) / seeds;
        }
        CAPTURE(&design - designs.data(), means);
        CHECK(means[1] > 1.1F * means[0]);
        CHECK(means[2] > 1.1F * means[1]);
    }
}

TEST_CASE("a click toggles what is under it") {
    Random random(1);
    for (const Maze& maze : one_of_each(1)) {
        const Footprint footprint = footprint_of(maze);
        const float pitch = pitch_of(maze);
        int walls_clicked = 0;
        for (int click = 0; click < 300 && walls_clicked < 25; ++click) {
            const glm::vec2 place{random.between(-8, 8), random.between(-8, 8)};
            const float distance = footprint.nearest_wall(place)->distance;
            if (std::abs(distance) < 0.05F || (distance > 0.0F && click % 8 != 0)) {
                continue;
            }
            CAPTURE(maze.name, place.x, place.y);
            const Paint under = paint_at(maze, &footprint, place / pitch);
            REQUIRE((under == Paint::wall) == encloses(footprint.walls(), place));
            const Maze after = painted(maze, {.paint = opposite(under), .points = {place / pitch}});
            const float gain = wall_area_of(after) - wall_area_of(maze);
            // A circle has places for walls only between its cells, and takes the nearest.
            if (!std::holds_alternative<CircularDesign>(maze.design)) {
                REQUIRE(encloses(footprint_of(after).walls(), place) == (under == Paint::road));
            }
            REQUIRE((under == Paint::wall ? gain < 0.0F : gain >= 0.0F));
            REQUIRE(std::abs(gain) < 2.0F * pitch * pitch);
            walls_clicked += static_cast<int>(under == Paint::wall);
        }
        CHECK(walls_clicked == 25);
    }
}

TEST_CASE("a road that is dragged or ruled can be walked, and a wall cannot be crossed") {
    for (const Maze& maze : one_of_each(2)) {
        for (const auto shape : {Stroke::Shape::freehand, Stroke::Shape::ruled}) {
            CAPTURE(maze.name, shape);
            const float pitch = pitch_of(maze);
            Maze cut = painted(maze, {Paint::road, shape, {{-3.5, 0.1}, {3.5, 0.1}}});
            cut.start = {-3.4, 0.1};
            cut.goal = {3.4, 0.1};
            CHECK(length_of(survey(cut).route) < 1.6F * 7.0F * pitch);
            CHECK(plan_of(cut).loops() > 0);

            Maze parted = painted(maze, {Paint::wall, shape, {{0.05, -7}, {0.05, 7}}});
            parted = painted(parted, {Paint::wall, shape, {{0, -7}, {0, 7}}});
            CHECK(plan_of(parted).pieces() > 1);
        }
    }
}

TEST_CASE("an area is cleared or filled") {
    const Ring area = Bounds{{-2.4, -2.4}, {2.4, 2.4}}.corners();
    for (const Maze& maze : one_of_each(3)) {
        CAPTURE(maze.name);
        const Maze cleared = painted(maze, {Paint::road, Stroke::Shape::area, area});
        CHECK(footprint_of(cleared).nearest_wall({0, 0})->distance > 1.5F * pitch_of(maze));
        const Maze filled = painted(maze, {Paint::wall, Stroke::Shape::area, area});
        CHECK_FALSE(plan_of(filled).joins({0, 0}, {0, 1.5F * pitch_of(maze)}));
        CHECK(wall_area_of(filled) > wall_area_of(maze));
    }
}

TEST_CASE("a stroke with no points, or far from a maze of cells, changes nothing") {
    for (const Maze& maze : one_of_each(3)) {
        for (const auto shape :
             {Stroke::Shape::freehand, Stroke::Shape::ruled, Stroke::Shape::area}) {
            CAPTURE(maze.name, shape);
            CHECK(footprint_of(painted(maze, {Paint::wall, shape, {}})).bounds() ==
                  footprint_of(maze).bounds());
            CHECK(
                wall_area_of(painted(maze, {Paint::road, shape, {{50, 50}, {60, 55}, {50, 60}}})) ==
                Approx(wall_area_of(maze)).margin(0.05));
        }
        CHECK(with_solution(maze, {}) == maze);
    }
}

TEST_CASE("other walls, or another place, keep the layout and its hand edits") {
    for (Maze maze : one_of_each(4)) {
        CAPTURE(maze.name);
        maze = painted(maze, {.points = {{-2.5, 0.1}, {2.5, 0.1}}});
        Maze changed = with_walls(maze, {1.2F, 0.3F, 5.0F, WallStyle::stone});
        changed.placement = {{70, 30}, 33.0F};
        CHECK(length_of(survey(changed).route) / pitch_of(changed) ==
              Approx(length_of(survey(maze).route) / pitch_of(maze)).epsilon(0.08));
        CHECK(plan_of(changed).loops() == plan_of(maze).loops());
        CHECK(same_walls(with_walls(changed, maze.walls), maze));
        // The recipe has kept in step, so a lock still fits.
        changed.keep.locks = {{{-1, -1}, {1, 1}}};
        CHECK(bounds_of(laid_out(changed)).size().x ==
              Approx(bounds_of(changed).size().x).margin(0.01));
    }
}

TEST_CASE("a maze can be given a width") {
    for (const Maze& maze : one_of_each(5)) {
        for (const float metres : {9.0F, 100.0F}) {
            CHECK(footprint_of(with_width(maze, metres)).bounds().size().x ==
                  Approx(metres).margin(0.05));
        }
        CHECK_THROWS_WITH(with_width(maze, 0.2F), says("does not suit"));
        CHECK_THROWS_WITH(with_width(maze, 0.0F), says("does not suit"));
        CHECK_THROWS_WITH(with_width(maze, 9000.0F), says("does not suit"));
    }
}

TEST_CASE("a wanted start and goal outlast a new layout") {
    for (Maze maze : one_of_each(6)) {
        const float pitch = pitch_of(maze);
        const glm::vec2 start{bounds_of(maze).low.x + 0.3F, 0.3F};
        const glm::vec2 goal{4.0F, -3.0F};
        maze = with_end(with_end(maze, End::start, start / pitch), End::goal, goal / pitch);
        for (maze.seed = 0; maze.seed < 6; ++maze.seed) {
            CAPTURE(maze.name, maze.seed);
            const Survey seen = survey(laid_out(maze));
            REQUIRE(seen.solvable());
            CHECK(glm::distance(seen.route.front(), start) < pitch);
            CHECK(glm::distance(seen.route.back(), goal) < pitch);
            CHECK((!maze.is_generated() || has_entrance_near(seen, start, pitch)));
        }
    }
}

TEST_CASE("an entrance can be moved, and takes the start along") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        for (const Maze& maze : one_of_each(seed)) {
            CAPTURE(maze.name, seed);
            const Survey before = survey(maze);
            const Entrance old = std::ranges::min(before.entrances, {}, [&](const Entrance& one) {
                return glm::distance(one.at, *before.start);
            });
            const Bounds bounds = bounds_of(maze);
            std::vector<glm::vec2> places{
                {bounds.low.x, 0}, {bounds.high.x, 0}, {0, bounds.low.y}, {0, bounds.high.y}};
            std::erase_if(places,
                          [&](glm::vec2 at) { return has_entrance_near(before, at, 6.0F); });
            const glm::vec2 place = places.at(0);
            const Maze moved = with_entrance_moved(maze, old, place / pitch_of(maze));
            const Survey after = survey(moved);
            CHECK(after.entrances.size() == before.entrances.size());
            CHECK_FALSE(has_entrance_near(after, old.at, 2.0F));
            CHECK(has_entrance_near(after, place, 3.0F));
            CHECK(glm::distance(*after.start, place) < 3.0F);
            CHECK(after.faults.empty());
            CHECK(plan_of(moved).pieces() == 1);
        }
    }
}

TEST_CASE("a mask shapes the next layout, and can be taken away") {
    const Mask arch = checker::shape({"######", "##..##", "##..##"});
    for (const Maze& maze : one_of_each(7)) {
        CAPTURE(maze.name);
        const Maze masked = with_mask(maze, arch, true);
        CHECK(same_walls(masked, maze));
        if (!mask_of(maze)) {
            CHECK(masked == maze);
            continue;
        }
        const Footprint footprint = footprint_of(laid_out(masked));
        const glm::vec2 size = footprint.bounds().size();
        CHECK(size.x / size.y == Approx(2.0F).margin(0.1));
        CHECK_FALSE(encloses(footprint.ground(), {0.0F, size.y / 4.0F}));
        CHECK(with_mask(with_mask(maze, arch, false), {}, true) == maze);
    }
}

TEST_CASE("a click on a ring of a gated maze takes away the wall that is under it") {
    const Maze maze = laid_out({.design = CircularDesign{{13.0F, 2, Pattern::gates}}, .seed = 1});
    const Footprint footprint = footprint_of(maze);
    const auto& layout = std::get<CircularLayout>(std::get<CircularDesign>(maze.design).layout);
    int clicks = 0;
    for (Rings::Wall arc = 0; arc < layout.rings.wall_count(); ++arc) {
        for (const float share : {0.2F, 0.8F}) {
            const glm::vec2 point = layout.rings.exists(arc) && Rings::is_arc(arc)
                                        ? layout.rings.point_on(arc, share)
                                        : glm::vec2(0.0F);
            if (footprint.nearest_wall(point * pitch_of(maze))->distance < -0.2F) {
                CAPTURE(arc, share);
                CHECK_FALSE(footprint_of(painted(maze, click_at(maze, &footprint, point)))
                                .in_wall(point * pitch_of(maze)));
                ++clicks;
            }
        }
    }
    CHECK(clicks > 50);
}

TEST_CASE("the land stretches with a map of another size, and the mazes keep their distance") {
    Project project = with_added(starter_project(), Mountain{.shape = {{256, 512}, 100.0F, 60.0F}});
    project.landscape = brushed(project.landscape, {}, {{100, 200}});
    const Project half = with_landscape(project, preset(Landform::island, 1, 512.0F));
    const auto apart = [](const Project& park) {
        return park.all<Maze>()[1].placement.centre - park.all<Maze>()[0].placement.centre;
    };
    CHECK(apart(half) == apart(project));
    CHECK(half.all<Mountain>()[0].shape == Mountain::Shape{{128, 256}, 50.0F, 30.0F});
    CHECK(half.landscape.sculpting->at(0).at == glm::vec2(50, 100));
    const Project whole = with_landscape(half, project.landscape);
    CHECK(whole.landscape == project.landscape);
    CHECK(whole.all<Mountain>() == project.all<Mountain>());
    CHECK(glm::distance(whole.all<Maze>()[0].placement.centre,
                        project.all<Maze>()[0].placement.centre) < 2.0F);
}

TEST_CASE("added objects get names and ids of their own, and must be on the map") {
    const Project start = starter_project();
    Project project = with_added(start, start.all<Maze>().at(0));
    CHECK(project.all<Maze>().at(2).name == "Grid maze 2");
    CHECK(project.find(project.all<Maze>()[2].id) == &project.all<Maze>()[2]);
    CHECK(without(project, project.all<Maze>()[2].id) == start);

    project = with_added(project, Mountain{.name = "Grid maze"});
    CHECK(project.all<Mountain>().back().name == "Grid maze 3");
    CHECK(project.all<Mountain>().back().id > project.all<Maze>()[2].id);
    CHECK_THROWS_WITH(with_added(project, Spring{.shape = {{1025, 3}}}), says("off the map"));
}

TEST_CASE("no stroke of the pen moves the ends that were chosen for a traced maze") {
    // The first release left them to the survey.
    Maze maze = one_of_each(GENERATE(1, 2, 3)).back();
    maze.start = maze.goal = std::nullopt;
    const Survey before = survey(maze);
    const Footprint footprint = footprint_of(maze);
    // Each bars the route, and so changes which door has the larger part of the maze behind it.
    const Polyline route = subdivided(before.route, 1.0F);
    for (const std::size_t at : {route.size() / 4, route.size() / 2, 3 * route.size() / 4}) {
        const Maze barred = painted(maze, click_at(maze, &footprint, route[at] / pitch_of(maze)));
        for (const Survey& after : {survey(barred), survey(laid_out(barred))}) {
            CHECK(glm::distance(*after.start, *before.start) < 0.2F);
            CHECK(glm::distance(*after.goal, *before.goal) < 0.2F);
        }
    }
}

}  // namespace
}  // namespace wend
