#include "wend/terrain/cover.h"

#include <numeric>

#include "grounds.h"
#include "support/catch.h"

namespace wend {
namespace {

constexpr Climate temperate{.snow_line = 200.0F, .forest = 0.5F, .map_size = 400.0F};

Band band_at(float height, float grade) {
    const BandShares shares = temperate.bands_at({50, height, 50}, {grade, 0}, height);
    return static_cast<Band>(std::ranges::max_element(shares) - shares.begin());
}

double density_of(const GreyPicture& forest) {
    return std::accumulate(forest.values().begin(), forest.values().end(), 0.0) / 255.0 /
           static_cast<double>(forest.values().size());
}

}  // namespace

TEST_CASE("the bands follow one another by height with no step, and cliffs are rock") {
    CHECK(band_at(-10, 0) == Band::ocean);
    CHECK(band_at(0.5F, 0) == Band::beach);
    CHECK(band_at(15, 0) == Band::grass);
    CHECK(band_at(85, 0) == Band::green_mountain);
    CHECK(band_at(165, 0) == Band::brown_mountain);
    CHECK(band_at(250, 0) == Band::ice);
    CHECK(band_at(GENERATE(15.0F, 250.0F), 2) == Band::rock);

    const auto shares_at = [](int decimetres) {
        const float height = 0.1F * static_cast<float>(decimetres);
        return temperate.bands_at({50, height, 50}, {0, 0}, height);
    };
    for (int decimetres = -100; decimetres < 2500; ++decimetres) {
        REQUIRE(std::ranges::equal(shares_at(decimetres), shares_at(decimetres + 1),
                                   [](float a, float b) { return std::abs(a - b) < 0.12F; }));
    }
}

TEST_CASE("forest prefers low, gentle ground near water") {
    const auto forest_on = [](const Heightfield& ground, const Water& water = {}) {
        return density_of(grow_forest(ground, water, temperate, {}, {}));
    };
    const double lowland = forest_on(ramp(10, 0));
    CHECK(lowland > 0.05);
    CHECK(forest_on(ramp(190, 0)) == 0.0);
    CHECK(forest_on(ground_of([](glm::vec2 point) { return 10.0F + 2.0F * point.y; })) == 0.0);
    CHECK(forest_on(ramp(10, 0), {.sea_level = 20.0F}) == 0.0);

    River river;
    for (const glm::vec2 at : subdivided({{0, 200}, {400, 200}}, 1.0F)) {
        river.points.push_back({at});
    }
    CHECK(forest_on(ramp(10, 0), {.rivers = {river}}) > lowland + 0.03);
}

TEST_CASE("the brush plants and clears forest, but none grows in a maze") {
    const Brush plant{Brush::Kind::plant, 80.0F, 1.0F};
    const std::array dabs{Dab{plant, {200, 200}},
                          Dab{{Brush::Kind::clear, 10.0F, 1.0F}, {170, 200}}};
    const Plot plot{Bounds{{220, 190}, {240, 210}}.corners()};
    const GreyPicture forest = grow_forest(ramp(10, 0), {}, {}, {plot}, dabs);
    CHECK(forest[{100, 100}] == 255);
    CHECK(forest[{85, 100}] == 0);
    CHECK(forest[{115, 100}] == 0);
    CHECK(forest[{100, 150}] == 0);
}

}  // namespace wend
