#include <numbers>

#include "wend/base/random.h"
#include "wend/maze/circular_generator.h"

#include "maze/checker.h"
#include "support/catch.h"

namespace wend {
namespace {

using checker::Plan;
using checker::unit_walls;

constexpr std::array patterns{Pattern::gates, Pattern::branching};

/// The widths of the gaps in the wall along a circle.
std::vector<float> gaps_at(const Footprint& footprint, float radius) {
    constexpr int samples = 4000;
    const auto point = [&](int sample) {
        return radius * direction_at(static_cast<float>(sample) / samples);
    };
    const auto open = [&](int sample) { return !footprint.in_wall(point(sample)); };
    std::vector<float> gaps;
    for (int first = 0; first < samples; ++first) {
        if (open(first) && !open(first - 1)) {
            int last = first;
            while (open(last)) {
                ++last;
            }
            gaps.push_back(glm::distance(point(first), point(last)));
        }
    }
    return gaps;
}

bool is_perfect(const CircularLayout& layout, const WallSettings& walls) {
    const Footprint footprint = footprint_of(layout, walls);
    const Plan wide(footprint, 0.75F * walls.corridor, walls.corridor / 8.0F);
    const Plan fine(footprint, 0.0F, walls.corridor / 5.0F);
    UNSCOPED_INFO(wide.pieces() << " pieces, " << fine.loops() << " loops");
    return wide.pieces() == 1 && fine.loops() == 0;
}

TEST_CASE("a thousand circular mazes have no sealed area, no squeeze and no loop") {
    Random random(1);
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        constexpr std::array thicknesses{0.05F, 0.5F, 0.5F, 1.0F, 3.0F};
        const WallSettings walls{random.between(0.8F, 2.5F), thicknesses[seed % 5]};
        const float pitches = random.between(2.0F, seed % 50 == 1 ? 25.0F : 7.0F);
        CircularRecipe recipe{pitches * walls.pitch() + walls.thickness / 2.0F, 1,
                              patterns[seed % 2]};
        const Rings rings = generate_rings(recipe, walls, {}).layout.rings;
        const int most = rings.cells_in(rings.rim()) / 2;
        recipe.entrances = seed % 7 == 0 ? most : 1 + random.below(most);
        CAPTURE(seed, recipe.radius, recipe.entrances, walls.corridor, walls.thickness);

        const auto made = generate_rings(recipe, walls, {seed, static_cast<Difficulty>(seed % 3)});
        REQUIRE(is_perfect(made.layout, walls));
        const Survey seen =
            survey(made.layout, walls, {made.start * walls.pitch(), made.goal * walls.pitch()});
        REQUIRE(seen.faults.empty());
        REQUIRE(std::ssize(seen.entrances) == recipe.entrances);
        REQUIRE(bounds_of(made.layout, walls).high.x == Approx(recipe.radius).margin(0.01));
    }
}

TEST_CASE("a gate is a corridor wide, right through its wall") {
    for (const WallSettings& walls : {WallSettings{}, WallSettings{1.0F, 1.5F}}) {
        const auto layout = generate_rings({.radius = 18.0F, .entrances = 4}, walls, {3}).layout;
        const Footprint footprint = footprint_of(layout, walls);
        for (int ring = 1; ring <= layout.rings.rim(); ++ring) {
            CAPTURE(ring, walls.thickness);
            const float radius = layout.rings.inner_radius(ring) * walls.pitch();
            const std::vector<float> gaps = gaps_at(footprint, radius);
            REQUIRE_FALSE(gaps.empty());
            CHECK(std::ranges::max(gaps) < 1.15F * walls.corridor);
            CHECK(std::ranges::min(gaps) > 0.97F * walls.corridor);
            CHECK(std::ranges::min(gaps_at(footprint, radius - 0.45F * walls.thickness)) >
                  0.97F * walls.corridor);
        }
        CHECK(gaps_at(footprint, 18.0F - walls.thickness / 2.0F).size() == 4);
    }
}

TEST_CASE("a medium maze of gates always asks for several decisions") {
    const WallSettings walls;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const auto made = generate_rings({18.0F, 3, Pattern::gates}, walls, {seed});
        const SurveyRequest ends{made.start * walls.pitch(), made.goal * walls.pitch()};
        CHECK(survey(made.layout, walls, ends).decisions >= 3);
    }
}

TEST_CASE("the cells of a branching maze stay about square") {
    for (const float hub : {1.0F, 1.3F, 1.99F}) {
        const Rings rings(hub, max_rings);
        for (int ring = 1; ring < rings.rim(); ++ring) {
            const float width = 2.0F * std::numbers::pi_v<float> *
                                (hub + static_cast<float>(ring) - 0.5F) /
                                static_cast<float>(rings.cells_in(ring));
            REQUIRE(width > 1.0F);
            // Cells can only be halved, which must wait until both halves have room for a doorway.
            REQUIRE(width < (ring > 10 ? 2.2F : 2.6F));
        }
    }
}

TEST_CASE("a circle with no room for a ring or for its entrances is refused") {
    CHECK_THROWS_WITH(generate_rings(CircularRecipe{.radius = 3.0F}, {}, {}),
                      says("at least 5.25 m"));
    CHECK_THROWS_WITH(generate_rings(CircularRecipe{6.0F, 50}, {}, {}),
                      says("50 entrances do not fit"));
    CHECK_THROWS_WITH(generate_rings(CircularRecipe{.radius = 2000.0F}, {}, {}), says("400 rings"));
}

TEST_CASE("a locked part of a circle stays as it was") {
    for (std::uint64_t seed = 0; seed < 36; ++seed) {
        const CircularRecipe recipe{7.5F, 3, patterns[seed % 2]};
        const auto before = generate_rings(recipe, unit_walls, {100 + seed}).layout;
        const std::array locks{Bounds{{-3, -3}, {3, 2}}, Bounds{{1, -9}, {9, 9}},
                               Bounds{{-9, -9}, {9, 9}}};
        const Bounds& lock = locks[seed / 12];
        CAPTURE(seed);
        const auto made = generate_rings(
            recipe, unit_walls, {seed, static_cast<Difficulty>(seed % 3), {{lock}}}, before);
        REQUIRE(is_perfect(made.layout, unit_walls));
        REQUIRE((made.layout == before) == (seed / 12 == 2));
        for (Rings::Wall wall = 0; wall < before.rings.wall_count(); ++wall) {
            if (before.rings.exists(wall) &&
                lock.grown(-0.6F).contains(before.rings.point_on(wall, 0.5F))) {
                REQUIRE(made.layout.stands(wall) == before.stands(wall));
            }
        }
    }
}

TEST_CASE("a solution drawn on a circle is the route") {
    Polyline line{6.0F * direction_at(0.01F)};
    for (const Polyline& bend : {arc(5.5F, 0.01F, 0.4F), arc(3.5F, 0.4F, 0.9F), {{0, 0}}}) {
        line.insert(line.end(), bend.begin(), bend.end());
    }
    Polyline straying = line;
    straying.insert(straying.begin(), {{20, 0.5}, {9, 0.5}});
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        const GeneratorOptions options{
            seed, static_cast<Difficulty>(seed % 3), {.solution = seed < 12 ? line : straying}};
        const auto made = generate_rings({6.1F, 3, patterns[seed % 2]}, unit_walls, options);
        REQUIRE(is_perfect(made.layout, unit_walls));
        const Survey seen = survey(made.layout, unit_walls, {made.start, made.goal});
        REQUIRE(checker::gap_between(seen.route, line) < 1.0F);
    }
}

TEST_CASE("a circle's growth replays to its layout") {
    for (const Pattern pattern : patterns) {
        Growth growth;
        const auto made =
            generate_rings({6.1F, 3, pattern}, unit_walls, {5, Difficulty::hard, {}, &growth})
                .layout;
        for (Rings::Wall wall = 2; wall < made.rings.wall_count(); ++wall) {
            Paint last = Paint::wall;
            for (const Stroke& step : growth) {
                if (checker::distance_to(step.points, made.rings.point_on(wall, 0.5F)) < 0.01F) {
                    last = step.paint;
                }
            }
            REQUIRE(last == (*made.walls)[wall]);
        }
    }
}

TEST_CASE("a seed always means the same circular maze") {
    constexpr std::array<std::uint64_t, 2> pinned{0x885C422FC4A63310, 0x82D83CF091B1D080};
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        const auto made = generate_rings({18.0F, 3, patterns[i]}, {}, {7, Difficulty::hard});
        CHECK(checker::fingerprint(std::span(*made.layout.walls)) == pinned[i]);
    }
}

}  // namespace
}  // namespace wend
