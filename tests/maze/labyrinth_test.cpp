#include "wend/maze/circular_generator.h"
#include "wend/maze/freestyle_generator.h"

#include "checker.h"
#include "support/catch.h"

namespace wend {
namespace {

TEST_CASE("a classical labyrinth is one path with no choices, for any number of circuits") {
    const WallSettings built = checker::unit_walls;
    for (int circuits = 1; circuits <= 12; ++circuits) {
        const float radius = static_cast<float>(circuits) + (circuits % 2 == 1 ? 1.1F : 1.9F);
        CAPTURE(circuits);
        const auto made = generate({.radius = radius, .pattern = Pattern::classical}, built, {});
        const Footprint footprint = footprint_of(std::get<FreestyleLayout>(made.layout), built);
        const checker::Plan plan(footprint, 0.65F, 0.05F);
        CHECK(plan.pieces() == 1);
        CHECK(plan.loops() == 0);

        const Survey found = survey(footprint, built.corridor, {made.start, made.goal});
        CHECK(found.entrances.size() == 1);
        CHECK(found.decisions == 0);
        CHECK(found.dead_ends == 0);

        // The way to the centre crosses the north axis once on each circuit, counted from outside.
        std::vector<int> order;
        for (std::size_t i = 1; i < found.route.size(); ++i) {
            const float circuit = radius + 0.4F + found.route[i].y;
            if ((found.route[i - 1].x < 0.0F) != (found.route[i].x < 0.0F) &&
                circuit < static_cast<float>(circuits) + 0.4F) {
                order.push_back(static_cast<int>(std::lround(circuit)));
            }
        }
        CHECK(std::ssize(std::set(order.begin(), order.end())) == circuits);
        CHECK(std::ssize(order) == circuits);
        if (circuits == 7) {
            CHECK(order == std::vector{3, 2, 1, 4, 7, 6, 5});
        }
    }
}

TEST_CASE("braiding opens the dead ends of circular and freestyle mazes into loops") {
    const WallSettings built = checker::unit_walls;
    const auto check = [&](const auto& made_with) {
        const auto dead_ends = [&](float share) {
            const auto [footprint, found] = made_with(share);
            const checker::Plan plan(footprint, 0.6F, 0.05F);
            CHECK(plan.pieces() == 1);
            CHECK((plan.loops() > 0) == (share > 0.0F));
            return found.dead_ends;
        };
        const int all = dead_ends(0.0F);
        CHECK(dead_ends(0.5F) == Approx(all / 2).margin(0.15 * all + 1));
        CHECK(dead_ends(1.0F) <= all / 8);
    };
    for (const Pattern pattern : {Pattern::gates, Pattern::branching}) {
        check([&](float share) {
            const CircularLayout layout =
                generate_rings({9.0F, 3, pattern, share}, built, {.seed = 2}).layout;
            return std::pair(footprint_of(layout, built), survey(layout, built, {}));
        });
    }
    check([&](float share) {
        const Footprint footprint = footprint_of(
            generate({.area = {20.0F, 16.0F}, .braid = share}, built, {.seed = 2}).layout, built);
        return std::pair(footprint, survey(footprint, built.corridor, {}));
    });
}

}  // namespace
}  // namespace wend
