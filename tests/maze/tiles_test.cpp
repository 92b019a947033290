#include "wend/base/random.h"

#include "any_grid.h"
#include "support/catch.h"

namespace wend {
namespace {

template <typename Check>
void for_each_tiling_and_algorithm(const Check& check) {
    std::uint64_t seed = 0;
    for (const Tiling tiling : {Tiling::hex, Tiling::triangle}) {
        for (const Algorithm algorithm : {Algorithm::prim, Algorithm::kruskal, Algorithm::wilson,
                                          Algorithm::backtracker, Algorithm::growing_tree}) {
            CAPTURE(tiling, algorithm);
            ++seed;
            check(GridRecipe{.cells = {9, 7}, .algorithm = algorithm, .tiling = tiling},
                  GeneratorOptions{.seed = seed, .difficulty = static_cast<Difficulty>(seed % 3)});
        }
    }
}

void check_is_perfect(const Generated<AnyGridLayout>& made) {
    CHECK(tally_of(made.layout).perfect());
    const Survey found = survey_of(made);
    CHECK(found.solvable());
    CHECK(found.faults.empty());
}

TEST_CASE("hexagonal and triangular mazes are perfect from the smallest size up") {
    for_each_tiling_and_algorithm([](GridRecipe recipe, const GeneratorOptions& options) {
        for (const glm::ivec2 cells :
             {glm::ivec2(1, 1), {2, 1}, {1, 2}, {2, 2}, {3, 2}, {2, 5}, {6, 1}, {8, 7}}) {
            CAPTURE(cells.x, cells.y);
            recipe.cells = cells;
            const auto made = generate(recipe, {}, options);
            check_is_perfect(made);
            CHECK(survey_of(made).entrances.size() == 2);

            // No cell is left solid: the floor is all the ground but a wall's thickness along each
            // wall.
            const auto& layout = std::get<TiledLayout>(made.layout);
            for_each_place(cells, [&](glm::ivec2 place) {
                CHECK_FALSE(encloses(wall_outlines_of(layout, checker::unit_walls),
                                     layout.tiles.centre_at(place)));
            });
        }
    });
}

TEST_CASE("the narrowest way among tiles is a corridor wide, and the route keeps to the middle") {
    for (const Tiling tiling : {Tiling::hex, Tiling::triangle}) {
        const auto made = generate({.cells = {7, 6}, .tiling = tiling}, {}, {.seed = 4});
        CHECK(tally_of(made.layout, 0.73F).pieces == 1);
        CHECK(tally_of(made.layout, 0.9F).pieces > 1);
        const auto& layout = std::get<TiledLayout>(made.layout);
        for (const WallSettings& built : {WallSettings{},
                                          {.corridor = 1.0F, .thickness = 2.5F},
                                          {.corridor = 5.0F, .thickness = 0.05F}}) {
            const Footprint footprint = footprint_of(layout, built);
            const Polyline route = subdivided(
                survey(layout, built, {made.start * built.pitch(), made.goal * built.pitch()})
                    .route,
                0.1F);
            const auto room_at = [&](glm::vec2 point) {
                return footprint.nearest_wall(point)->distance;
            };
            CHECK(room_at(std::ranges::min(route, {}, room_at)) >= 0.499F * built.corridor);
        }
    }
}

TEST_CASE("tiles fill awkward shapes, and are still perfect") {
    for_each_tiling_and_algorithm([](GridRecipe recipe, const GeneratorOptions& options) {
        for (const Mask& mask : checker::awkward_shapes()) {
            recipe.mask = mask;
            recipe.cells = mask.size() * (1 + static_cast<int>(options.seed % 2)) *
                           glm::ivec2(recipe.tiling == Tiling::triangle ? 2 : 1, 1);
            check_is_perfect(generate(recipe, {}, options));
        }
    });
}

TEST_CASE("tiles keep a lock, and follow a drawn solution") {
    for_each_tiling_and_algorithm([](const GridRecipe& recipe, GeneratorOptions options) {
        const AnyGridLayout before = generate(recipe, {}, {.seed = 99}).layout;
        const Bounds lock{{-2.5F, -3.0F}, {0.5F, 0.0F}};
        options.keep = {.locks = {lock}, .solution = {{-9.0F, 2.6F}, {9.0F, 2.6F}}};
        const auto made = generate(recipe, {}, options, before);
        check_is_perfect(made);
        CHECK(made.layout != before);
        for_each_place({15, 15}, [&](glm::vec2 step) {
            const glm::vec2 point = lock.low + 0.75F + 0.1F * step;
            REQUIRE(paint_in(made.layout, point) == paint_in(before, point));
        });
        for (const glm::vec2 point : survey_of(made).route) {
            CHECK(std::abs(point.y - 2.6F) < 1.5F);
        }
    });
}

TEST_CASE("braiding and difficulty change tiles as they do squares") {
    for (const Tiling tiling : {Tiling::hex, Tiling::triangle}) {
        const auto seen = [&](float braid, Difficulty difficulty) {
            return survey_of(generate({.cells = {20, 16}, .braid = braid, .tiling = tiling}, {},
                                      {.seed = 3, .difficulty = difficulty}));
        };
        const Survey plain = seen(0.0F, Difficulty::medium);
        CHECK(seen(0.5F, Difficulty::medium).dead_ends == Approx(plain.dead_ends / 2).margin(3));
        CHECK(seen(1.0F, Difficulty::medium).dead_ends <=
              (tiling == Tiling::hex ? 0 : 4));  // A triangle at a corner may have one neighbour.
        CHECK(length_of(seen(0.0F, Difficulty::hard).route) >
              1.5F * length_of(seen(0.0F, Difficulty::easy).route));
    }
}

TEST_CASE("a click on any tile's wall opens it, another closes it, and a breach mends the way") {
    for (const Tiling tiling : {Tiling::hex, Tiling::triangle}) {
        auto made = generate({.cells = {7, 6}, .tiling = tiling}, {}, {.seed = 8});
        const TiledLayout layout = std::get<TiledLayout>(made.layout);
        const Outlines built = wall_outlines_of(layout, checker::unit_walls);
        for_each_place(layout.tiles.size(), [&](glm::ivec2 place) {
            layout.tiles.for_each_side(layout.tiles.cell(place), [&](int side) {
                const glm::vec2 point =
                    layout.tiles.centre_at(place) + 0.95F * layout.tiles.to_middle(side);
                const Paint paint = paint_in(layout, point);
                REQUIRE((paint == Paint::wall) == encloses(built, point));
                const AnyGridLayout changed =
                    with_stroke(layout, {.paint = opposite(paint), .points = {point}});
                REQUIRE(paint_in(changed, point) == opposite(paint));
                REQUIRE(with_stroke(changed, {.paint = paint, .points = {point}}) == made.layout);
            });
        });

        const Polyline route = subdivided(survey_of(made).route, 0.3F);
        made.layout =
            with_stroke(layout, {.paint = Paint::wall, .points = {route[route.size() / 2]}});
        made.layout =
            with_stroke(made.layout, {.paint = Paint::wall, .points = {route[route.size() / 2]}});
        REQUIRE_FALSE(survey_of(made).solvable());
        for (const Stroke& cut : breach(std::get<TiledLayout>(made.layout), checker::unit_walls,
                                        made.start, made.goal)) {
            made.layout = with_stroke(made.layout, cut);
        }
        CHECK(survey_of(made).solvable());
    }
}

TEST_CASE("what has no meaning for a tiling is refused by name") {
    CHECK_THROWS_WITH(generate({.algorithm = Algorithm::division, .tiling = Tiling::hex}, {}, {}),
                      says("no meaning"));
    CHECK_THROWS_WITH(generate({.tiling = Tiling::triangle, .crossings = 1}, {}, {}),
                      says("square or hexagonal"));
    CHECK_THROWS_WITH(generate({.cells = {1, 5}, .tiling = Tiling::triangle}, {}, {}),
                      says("2 cells across"));
    CHECK_THROWS_WITH(generate({.tiling = Tiling::hex}, {}, {.keep = {.locks = {{{0, 0}, {1, 1}}}}},
                               generate(GridRecipe{}, {}, {}).layout),
                      says("tiling square"));
}

}  // namespace
}  // namespace wend
