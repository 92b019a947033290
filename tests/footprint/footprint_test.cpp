#include "wend/footprint/footprint.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "wend/base/random.h"
#include "wend/footprint/shapes.h"
#include "wend/footprint/tiles.h"
#include "wend/footprint/walls.h"

#include "support/catch.h"

namespace wend {
namespace {

Outlines box(glm::vec2 low, glm::vec2 high) {
    return {Bounds{low, high}.corners()};
}

float area_of(const Outlines& region) {
    float area = 0.0F;
    for (const Ring& ring : region) {
        area += signed_area(ring);
    }
    return area;
}

glm::vec2 anywhere(Random& random, float reach) {
    return {random.between(-reach, reach), random.between(-reach, reach)};
}

/// Crossing strokes, with sharp corners, holes and islands.
Outlines scribble(Random& random) {
    std::vector<Polyline> lines(12);
    for (Polyline& line : lines) {
        line = {anywhere(random, 20), anywhere(random, 20), anywhere(random, 20)};
    }
    return thicken(lines, 1.0F, Ends::butt);
}

TEST_CASE("the distance to the nearest wall, and its sign, are those that brute force finds") {
    Random random(1);
    for (int round = 0; round < 10; ++round) {
        const Outlines walls = scribble(random);
        const Footprint footprint(walls, box({-22, -22}, {22, 22}));
        for (int probe = 0; probe < 400; ++probe) {
            const glm::vec2 point = anywhere(random, 30);
            float least = 1e9F;
            for (const Ring& ring : walls) {
                least = std::min(least, glm::distance(point, nearest_on_ring(ring, point)));
            }
            const bool inside = encloses(walls, point);
            REQUIRE(footprint.nearest_wall(point)->distance ==
                    Approx(inside ? -least : least).margin(1e-4));
            REQUIRE(footprint.in_wall(point) == inside);
        }
    }
}

TEST_CASE("a face that rounding has turned round does not put a hole in its wall") {
    const Ring wall{{-2, 0}, {0.001, 0.001}, {0, 0.001}, {2, 0}, {2, 2}, {-2, 2}};
    const Footprint footprint({wall}, {wall});
    for (int step = -20; step <= 20; ++step) {
        CHECK(footprint.in_wall({0.0001F * static_cast<float>(step), 0.3F}));
    }
}

TEST_CASE("a footprint may have no walls") {
    const Footprint lawn({}, box({0, 0}, {3, 2}));
    CHECK_FALSE(lawn.nearest_wall({1, 1}));
    CHECK_FALSE(lawn.in_wall({1, 1}));
    CHECK(lawn.bounds().size() == glm::vec2(3, 2));
}

TEST_CASE("set operations give the areas that arithmetic does") {
    const Outlines a = box({0, 0}, {4, 4});
    const Outlines b = box({2, 2}, {6, 6});
    constexpr float pi = std::numbers::pi_v<float>;
    CHECK(area_of(unite(a, b)) == 28.0F);
    CHECK(area_of(subtract(a, b)) == 12.0F);
    CHECK(area_of(intersect(a, b)) == 4.0F);
    CHECK(area_of(inflate(a, 1.0F)) == Approx(32.0F + pi).margin(0.04));
    CHECK(area_of(inflate(a, -1.0F)) == 4.0F);
    CHECK(area_of(thicken({{{0, 0}, {5, 0}}}, 2.0F, Ends::butt)) == 10.0F);
    CHECK(area_of(thicken({{{0, 0}, {5, 0}}}, 2.0F, Ends::square)) == 14.0F);
    CHECK(area_of(thicken({{{0, 0}}}, 2.0F, Ends::round)) == Approx(pi).margin(0.04));
}

TEST_CASE("a wall inside another's outline is a polygon of its own") {
    const auto polygons =
        polygons_of(unite(subtract(box({0, 0}, {9, 9}), box({1, 1}, {8, 8})), box({4, 4}, {5, 5})));
    REQUIRE(polygons.size() == 2);
    CHECK(area_of(polygons[0].holes) == -49.0F);
    CHECK(signed_area(polygons[1].outline) == 1.0F);
}

TEST_CASE("tiles cover their region once, and each fits its square") {
    Random random(2);
    const Outlines region = scribble(random);
    const std::vector<Tile> tiles = tiles_of(region, 7.0F);
    for (const auto& [square, tile] : tiles) {
        REQUIRE(square.size() == glm::vec2(7.0F));
        REQUIRE(square.grown(0.001F).contains(bounds_of(tile).low));
        REQUIRE(square.grown(0.001F).contains(bounds_of(tile).high));
    }
    for (int probe = 0; probe < 1000; ++probe) {
        const glm::vec2 point = anywhere(random, 22);
        const auto covers = [&](const Tile& tile) { return encloses(tile.region, point); };
        REQUIRE(std::ranges::count_if(tiles, covers) == (encloses(region, point) ? 1 : 0));
    }
    CHECK(tiles_of({}, 7.0F).empty());
}

TEST_CASE("no tile has an edge across open ground") {
    Random random(5);
    for (int round = 0; round < 20; ++round) {
        Grid<std::uint8_t> pixels({23, 17});
        std::ranges::generate(pixels.values(), [&] { return random.below(std::uint8_t{2}); });
        const Outlines region =
            round % 2 == 0 ? scribble(random)
                           : unite(outline_pixels(pixels.size(),
                                                  [&](glm::ivec2 at) { return pixels[at] != 0; }));
        const Footprint footprint(region, region);
        float farthest = 0.0F;
        for (const auto& [square, tile] : tiles_of(region, 5.5F)) {
            for (const Ring& ring : tile) {
                for (const glm::vec2 point : subdivided(closed(ring), 0.2F)) {
                    farthest = std::max(farthest, footprint.nearest_wall(point)->distance);
                }
            }
        }
        CHECK(farthest < 0.002F);
    }
}

TEST_CASE("a raster holds the pixels whose centres are inside, even where it is cropped") {
    Random random(3);
    const Outlines region = scribble(random);
    const PixelFrame frame{{-9.3F, -11.1F}, 0.37F, {60, 45}};
    const auto pixels = rasterise(region, frame);
    for_each_place(frame.size, [&](glm::ivec2 at) {
        REQUIRE((pixels[at] != 0) == encloses(region, frame.centre_of(at)));
    });
}

TEST_CASE("the outlines of pixels enclose exactly those pixels") {
    Random random(4);
    Grid<std::uint8_t> pixels({23, 17});
    std::ranges::generate(pixels.values(), [&] { return random.below(std::uint8_t{2}); });
    const Outlines rings =
        outline_pixels(pixels.size(), [&](glm::ivec2 at) { return pixels[at] != 0; });
    CHECK(area_of(rings) == static_cast<float>(std::ranges::count(pixels.values(), 1)));
    for_each_place(pixels.size(), [&](glm::ivec2 at) {
        REQUIRE(encloses(rings, glm::vec2(at) + 0.5F) == (pixels[at] != 0));
    });
}

TEST_CASE("a corridor of no width is refused") {
    WallSettings walls{.corridor = 0.0F};
    CHECK_THROWS_WITH(validate(settings_of(walls)), says("corridor must be"));
}

}  // namespace
}  // namespace wend
