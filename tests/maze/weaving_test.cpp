#include "wend/base/random.h"

#include "any_grid.h"
#include "support/catch.h"

namespace wend {
namespace {

AnyGridLayout toggled(const AnyGridLayout& layout, glm::vec2 point) {
    return std::visit(
        [&](const auto& any) { return AnyGridLayout(with_crossing_toggled(any, {}, {}, point)); },
        layout);
}

TEST_CASE("a maze has as many crossings and rooms as were asked for, and is perfect") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        GridRecipe recipe{.cells = {13, 11},
                          .algorithm = static_cast<Algorithm>(seed % 5),
                          .tiling = all_tilings.at(seed % 3),
                          .rooms = static_cast<int>(seed % 4)};
        recipe.crossings = recipe.tiling == Tiling::triangle ? 0 : 1 + static_cast<int>(seed % 5);
        if (seed >= 24) {
            recipe.mask = checker::awkward_shapes().at(seed % 2 * 3);
            recipe.cells = {recipe.tiling == Tiling::triangle ? 36 : 22, 18};
        }
        CAPTURE(seed);
        const auto made = generate(
            recipe, {}, {.seed = seed, .difficulty = static_cast<Difficulty>(seed / 3 % 3)});
        CHECK(tally_of(made.layout).perfect());
        CHECK(std::ssize(crossings_of(made.layout)) == recipe.crossings);
        const Survey found = survey_of(made);
        CHECK(std::ssize(found.rooms) == recipe.rooms);
        CHECK(found.faults.empty());
    }
}

TEST_CASE("the smallest mazes hold a crossing or a room, and one too many is refused") {
    CHECK(tally_of(generate({.cells = {5, 3}, .crossings = 1}, {}, {}).layout).perfect());
    CHECK(tally_of(generate({.cells = {2, 2}, .rooms = 1}, {}, {}).layout).perfect());
    CHECK_THROWS_WITH(generate({.cells = {5, 3}, .crossings = 2}, {}, {}),
                      says("Only 1 of the 2 crossings"));
    CHECK_THROWS_WITH(generate({.cells = {3, 3}, .rooms = 2}, {}, {}),
                      says("Only 1 of the 2 rooms"));
}

TEST_CASE("narrow corridors get longer flights, so the steps are never steep") {
    for (const float corridor : {0.7F, 1.0F, 2.0F, 8.0F}) {
        const WallSettings built{.corridor = corridor, .thickness = 0.1F};
        const auto made = generate({.cells = {16, 16}, .crossings = 2}, built, {});
        for (const Footbridge& bridge : footbridges_of(std::get<GridLayout>(made.layout), built)) {
            CHECK(Footbridge::rise / bridge.run <= 0.801F);
        }
    }
}

TEST_CASE("a lock keeps its crossings and its rooms, among new ones") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        const GridRecipe recipe{
            .cells = {14, 12}, .tiling = all_tilings.at(seed % 2), .crossings = 5, .rooms = 2};
        const AnyGridLayout before = generate(recipe, {}, {.seed = seed}).layout;
        const glm::vec2 deck = std::visit(
            [](const auto& any) { return footbridges_of(any, checker::unit_walls).front().centre; },
            before);
        const auto made = generate(
            recipe, {},
            {.seed = seed + 100,
             .keep = {.locks = {Bounds{deck, deck}.grown(1.5F + static_cast<float>(seed % 3))}}},
            before);
        CHECK(tally_of(made.layout).perfect());
        CHECK(crossings_of(made.layout).size() == 5);
        CHECK(std::ranges::count(crossings_of(made.layout), crossings_of(before).front()) == 1);
    }
}

TEST_CASE("adding and removing crossings by hand keeps a maze perfect") {
    for (const Tiling tiling : {Tiling::square, Tiling::hex}) {
        AnyGridLayout layout =
            generate({.cells = {11, 9}, .tiling = tiling, .rooms = 1}, {}, {.seed = 2}).layout;
        Random random(5);
        std::map<std::ptrdiff_t, int> changes;
        for (int click = 0; click < 40; ++click) {
            const std::ptrdiff_t before = std::ssize(crossings_of(layout));
            try {
                layout =
                    toggled(layout, {random.between(-4.0F, 4.0F), random.between(-3.0F, 3.0F)});
                ++changes[std::ssize(crossings_of(layout)) - before];
                REQUIRE(tally_of(layout).perfect());
            } catch (const Failure& failure) {
                CHECK_THAT(failure.what(), says("no room for a crossing"));
            }
        }
        CHECK(changes[1] >= 5);
        CHECK(changes[-1] >= 3);
    }
}

TEST_CASE("no stroke breaks a crossing") {
    for (const Tiling tiling : {Tiling::square, Tiling::hex}) {
        const AnyGridLayout layout = generate({.tiling = tiling, .crossings = 4}, {}, {}).layout;
        for (const Paint paint : {Paint::road, Paint::wall}) {
            const AnyGridLayout changed = with_stroke(
                layout, {paint, Stroke::Shape::area, Bounds{{-20, -20}, {20, 20}}.corners()});
            CHECK(crossings_of(changed).size() == 4);
            CHECK(std::visit([](const auto& any) { return has_sound_crossings(any); }, changed));
        }
    }
}

TEST_CASE("a route that is drawn through a locked room cuts its own doors") {
    for (std::uint64_t seed = 0; seed < 18; ++seed) {
        CAPTURE(seed);
        const GridRecipe recipe{.cells = {seed % 3 == 2 ? 21 : 12, 12},
                                .tiling = all_tilings.at(seed % 3)};
        const Bounds room{{-1.9F, -1.9F}, {1.9F, 1.9F}};
        const AnyGridLayout before =
            with_stroke(generate(recipe, {}, {.seed = seed}).layout,
                        {Paint::road, Stroke::Shape::area, room.corners()});
        const LayoutConstraints keep{.locks = {room.grown(0.1F)},
                                     .solution = {{-15.0F, 0.6F}, {15.0F, 0.6F}}};
        const auto made = generate(recipe, {}, {.seed = seed + 50, .keep = keep}, before);
        CHECK(tally_of(made.layout).perfect());
        const Survey found = survey_of(made);
        CHECK(found.rooms.size() == 1);
        CHECK(checker::distance_to(found.route, {0.0F, 0.6F}) < 1.5F);
    }
}

}  // namespace
}  // namespace wend
