#include <map>

#include "wend/base/random.h"
#include "wend/maze/freestyle_generator.h"

#include "maze/checker.h"
#include "support/catch.h"

namespace wend {
namespace {

using checker::Plan;
using checker::unit_walls;

/// The points of a layout's paths, with those that coincide taken as one.
struct Web {
    Polyline points;
    std::vector<std::vector<std::size_t>> neighbours;
    std::size_t ties = 0;

    explicit Web(const FreestyleLayout& layout) {
        std::map<std::pair<float, float>, std::size_t> known;
        const auto number = [&](glm::vec2 point) {
            const auto [entry, fresh] = known.try_emplace({point.x, point.y}, points.size());
            if (fresh) {
                points.push_back(point);
                neighbours.emplace_back();
            }
            return entry->second;
        };
        for (const Polyline& path : *layout.paths) {
            for (std::size_t i = 1; i < path.size(); ++i, ++ties) {
                const std::size_t a = number(path[i - 1]);
                const std::size_t b = number(path[i]);
                neighbours[a].push_back(b);
                neighbours[b].push_back(a);
            }
        }
    }

    /// The least distance between points that are too long a walk apart to be one bend or fork.
    [[nodiscard]] float closest_approach() const {
        float least = 9.0F;
        for (std::size_t from = 0; from < points.size(); ++from) {
            std::vector<float> walks(points.size(), -1.0F);
            walks[from] = 0.0F;
            for (std::vector<std::size_t> open{from}; !open.empty();) {
                const std::size_t at = open.back();
                open.pop_back();
                if (walks[at] > 3.0F) {
                    least = std::min(least, glm::distance(points[at], points[from]));
                }
                for (const std::size_t next : neighbours[at]) {
                    if (walks[next] < 0.0F) {
                        walks[next] = walks[at] + glm::distance(points[at], points[next]);
                        open.push_back(next);
                    }
                }
            }
        }
        return least;
    }
};

void require_perfect(const Generated<FreestyleLayout>& made, const WallSettings& walls) {
    const Web web(made.layout);
    REQUIRE(web.ties + 1 == web.points.size());
    REQUIRE(web.closest_approach() >= 1.0F);

    const Footprint footprint = footprint_of(made.layout, walls);
    const Plan wide(footprint, 0.75F * walls.corridor, walls.corridor / 8.0F);
    REQUIRE(wide.pieces() == 1);
    REQUIRE(Plan(footprint, 0.0F, walls.corridor / 5.0F).loops() == 0);
}

TEST_CASE("two hundred freestyle mazes have no sealed area, and their paths never touch") {
    Random random(1);
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        constexpr std::array thicknesses{0.1F, 0.5F, 0.5F, 2.0F};
        const WallSettings walls{random.between(1.0F, 2.5F), thicknesses[seed % 4]};
        const float most = seed % 20 == 0 ? 20.0F : 10.0F;
        const glm::vec2 pitches{random.between(3.0F, most), random.between(3.0F, most)};
        CAPTURE(seed, pitches.x, pitches.y);
        require_perfect(generate(FreestyleRecipe{pitches * walls.pitch() + walls.thickness}, walls,
                                 {seed, static_cast<Difficulty>(seed % 3)}),
                        walls);
    }
}

TEST_CASE("the smallest freestyle mazes that are allowed can be made") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        const glm::vec2 area{3.2F, 3.2F + static_cast<float>(seed % 5)};
        require_perfect(generate(FreestyleRecipe{area}, unit_walls, {seed}), unit_walls);
    }
    CHECK_THROWS_WITH(generate(FreestyleRecipe{{2, 9}}, unit_walls, {}), says("at least 3.2 m"));
    CHECK_THROWS_WITH(generate(FreestyleRecipe{{200, 9}}, unit_walls, {}), says("limit of 150"));
}

TEST_CASE("freestyle paths reach every part of a shape") {
    std::uint64_t seed = 0;
    for (const Mask& mask : checker::awkward_shapes()) {
        CAPTURE(++seed);
        const glm::vec2 size = 2.0F * glm::vec2(mask.size());
        const auto made = generate(FreestyleRecipe{size + 0.2F, mask}, unit_walls, {seed});
        require_perfect(made, unit_walls);
        for_each_place(mask.size(), [&](glm::ivec2 at) {
            const glm::vec2 middle = 2.0F * glm::vec2(at) + 1.0F - size / 2.0F;
            const auto near = [&](const Polyline& path) {
                return checker::distance_to(path, middle) < 1.5F;
            };
            CAPTURE(at.x, at.y);
            REQUIRE((mask[at] == 0 || std::ranges::any_of(*made.layout.paths, near)));
        });
    }
}

TEST_CASE("freestyle paths fill their ground, bend gently, and have no stubs") {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const auto made = generate(FreestyleRecipe{}, {}, {seed, static_cast<Difficulty>(seed)});
        const Web web(made.layout);
        float length = 0.0F;
        int stubs = 0;
        int kinks = 0;
        for (const Polyline& path : *made.layout.paths) {
            length += length_of(path);
            const auto tip = std::ranges::find(web.points, path.back()) - web.points.begin();
            stubs += static_cast<int>(web.neighbours[tip].size() == 1 && length_of(path) < 1.2F &&
                                      encloses(*made.layout.area, path.back()));
            for (std::size_t i = 2; i < path.size(); ++i) {
                kinks +=
                    static_cast<int>(glm::dot(glm::normalize(path[i] - path[i - 1]),
                                              glm::normalize(path[i - 1] - path[i - 2])) < 0.6F);
            }
        }
        CHECK(length > 0.75F * signed_area(made.layout.area->front()));
        CHECK(stubs == 0);
        CHECK(kinks == 0);
    }
}

TEST_CASE("a locked part of a freestyle maze stays as it was") {
    const FreestyleRecipe recipe{{11, 9}};
    const std::array locks{Bounds{{-2, -2}, {2, 1}}, Bounds{{-9, 0}, {-1, 9}},
                           Bounds{{-9, -9}, {9, 9}}, Bounds{{20, 20}, {30, 30}}};
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        CAPTURE(seed);
        const Bounds& lock = locks[seed % 4];
        const auto before = generate(recipe, unit_walls, {100 + seed}).layout;
        const auto made = generate(recipe, unit_walls,
                                   {seed, static_cast<Difficulty>(seed % 3), {{lock}}}, before);
        require_perfect(made, unit_walls);
        const Footprint old = footprint_of(before, unit_walls);
        const Footprint now = footprint_of(made.layout, unit_walls);
        int inside = 0;
        int outside = 0;
        for_each_place({-55, -45}, {55, 45}, [&](glm::ivec2 at) {
            const glm::vec2 point = glm::vec2(at) / 10.0F;
            if (old.in_wall(point) != now.in_wall(point) &&
                std::abs(old.nearest_wall(point)->distance) > 0.04F) {
                ++(lock.contains(point) ? inside : outside);
            }
        });
        REQUIRE(inside == 0);
        REQUIRE((outside == 0) == (seed % 4 == 2));
    }
    const GeneratorOptions locked{.keep = {{locks[0]}}};
    CHECK_THROWS_WITH(generate(FreestyleRecipe{{7, 7}}, unit_walls, locked,
                               generate(recipe, unit_walls, {}).layout),
                      says("locks belong"));
}

TEST_CASE("a drawn wall that a lock keeps seals nothing off") {
    const WallSettings walls;
    const FreestyleRecipe recipe{{28, 23}};
    const Bounds lock{{-2.5, -2}, {2, 1.5}};
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        FreestyleLayout before = generate(recipe, walls, {100 + seed}).layout;
        before.strokes.push_back({Paint::wall, Stroke::Shape::ruled, closed(lock.corners())});
        REQUIRE(Plan(footprint_of(before, walls), body_width, 0.08F).pieces() > 1);

        const auto made = generate(recipe, walls, {.seed = seed, .keep = {{lock}}}, before);
        CHECK(made.layout.strokes.at(0) == before.strokes[0]);
        const Footprint footprint = footprint_of(made.layout, walls);
        CHECK(survey(footprint, walls.corridor, {}).faults.empty());
        CHECK(Plan(footprint, body_width, 0.08F)
                  .joins(made.start * walls.pitch(), made.goal * walls.pitch()));
    }
}

TEST_CASE("a freestyle route mostly keeps away from the outer hedge") {
    constexpr int seeds = 12;
    float share = 0.0F;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        const auto made = generate(FreestyleRecipe{{18, 14}}, unit_walls, {seed});
        const Polyline route = subdivided(
            survey(footprint_of(made.layout, unit_walls), 0.8F, {made.start, made.goal}).route,
            0.1F);
        for (std::size_t i = 1; i < route.size(); ++i) {
            if (checker::distance_to(closed(made.layout.area->front()), route[i]) < 1.5F) {
                share += glm::distance(route[i - 1], route[i]) / length_of(route) / seeds;
            }
        }
    }
    CHECK(share < 0.4F);  // Merely the longest route spends nearly half its length there.
}

TEST_CASE("a solution drawn freehand is the route, less its loops and its strayings") {
    const Polyline plain{{-5.4, -2}, {3, -2}, {3, 0}, {-3, 0}, {-3, 2.5}, {5.4, 2.5}};
    const std::array<std::pair<Polyline, Polyline>, 3> cases{{
        {plain, plain},
        {{{-5.4, 0}, {2, 0}, {2, -3}, {-1, -3}, {-1, 4.4}}, {{-5.4, 0}, {-1, 0}, {-1, 4.4}}},
        {{{-9, 0}, {-2, 0}, {-2, -9}, {2, -9}, {2, 0}},
         {{-5.4, 0}, {-2, 0}, {-2, -3.9}, {2, -3.9}, {2, 0}}},
    }};
    for (std::uint64_t seed = 0; seed < 9; ++seed) {
        CAPTURE(seed);
        const auto& [line, route] = cases[seed / 3];
        const auto made = generate(FreestyleRecipe{{11, 9}}, unit_walls,
                                   {seed, static_cast<Difficulty>(seed % 3), {.solution = line}});
        require_perfect(made, unit_walls);
        const Survey seen =
            survey(footprint_of(made.layout, unit_walls), 0.8F, {made.start, made.goal});
        REQUIRE(checker::gap_between(seen.route, route) < 0.8F);
    }
}

TEST_CASE("a freestyle maze's growth is its paths, each step from one before") {
    Growth growth;
    const auto made = generate(FreestyleRecipe{{9, 7}}, unit_walls, {.seed = 7, .growth = &growth});
    Polyline reached{growth.at(0).points.front()};
    for (const Stroke& step : growth) {
        REQUIRE(std::ranges::count(reached, step.points.front()) == 1);
        reached.push_back(step.points.back());
    }
    CHECK(std::ranges::is_permutation(reached, Web(made.layout).points));
}

TEST_CASE("a seed always means the same freestyle maze") {
    const Web web(generate(FreestyleRecipe{{9, 7}}, unit_walls, {7}).layout);
    CHECK(checker::fingerprint(std::span(web.points)) == 0x8FE53B39097A6B41);
}

}  // namespace
}  // namespace wend
