#include <map>

#include "wend/base/cancel.h"
#include "wend/maze/grid_generator.h"

#include "maze/checker.h"
#include "support/catch.h"

namespace wend {
namespace {

using checker::tally;

constexpr std::array algorithms{Algorithm::prim,         Algorithm::kruskal,
                                Algorithm::wilson,       Algorithm::backtracker,
                                Algorithm::growing_tree, Algorithm::division};

/// Calls `check` with every algorithm at every difficulty, for a few seeds.
template <typename Check>
void for_each_way(const Check& check) {
    for (const Algorithm algorithm : algorithms) {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            CAPTURE(algorithm, seed);
            check(algorithm,
                  GeneratorOptions{.seed = seed, .difficulty = static_cast<Difficulty>(seed % 3)});
        }
    }
}

glm::ivec2 block_at(const GridLayout& layout, glm::vec2 point) {
    return glm::round(2.0F * point + glm::vec2(layout.cells()));
}

Survey survey_of(const Generated<GridLayout>& made) {
    return survey(made.layout, {.corridor = 0.8F, .thickness = 0.2F}, {made.start, made.goal});
}

TEST_CASE("every algorithm makes a perfect maze with a whole outer wall and two entrances") {
    for_each_way([](Algorithm algorithm, const GeneratorOptions& options) {
        for (const glm::ivec2 cells :
             {glm::ivec2(1, 1), {1, 2}, {2, 1}, {1, 9}, {9, 1}, {2, 2}, {3, 3}, {4, 6}, {17, 12}}) {
            CAPTURE(cells.x, cells.y);
            const auto made = generate_blocks({cells, algorithm}, options);
            const auto found = tally(*made.layout.blocks);
            REQUIRE(found.perfect());
            REQUIRE(found.cells == cells.x * cells.y);
            REQUIRE(found.entrances == 2);
            REQUIRE(made.start != made.goal);
            REQUIRE((*made.layout.blocks)[block_at(made.layout, made.start)] == Block::road);
            REQUIRE((*made.layout.blocks)[block_at(made.layout, made.goal)] == Block::road);
            REQUIRE(survey_of(made).faults.empty());
        }
    });
}

TEST_CASE("a shaped maze is perfect, covers its shape, and is joined if that is in pieces") {
    for_each_way([](Algorithm algorithm, const GeneratorOptions& options) {
        for (const Mask& mask : checker::awkward_shapes()) {
            const int scale = 1 + static_cast<int>(options.seed / 4);
            const auto made =
                generate_blocks({mask.size() * scale, algorithm, 0.0F, mask}, options);
            const auto found = tally(*made.layout.blocks);
            REQUIRE(found.perfect());
            REQUIRE(found.entrances == 2);
            REQUIRE(found.cells < mask.width() * mask.height() * scale * scale);
            for_each_place(mask.size() * scale, [&](glm::ivec2 cell) {
                if (mask[cell / scale] != 0) {
                    REQUIRE((*made.layout.blocks)[2 * cell + 1] == Block::road);
                }
            });
            const Survey seen = survey_of(made);
            REQUIRE(seen.faults.empty());
            REQUIRE(seen.entrances.size() == 2);
        }
    });
}

TEST_CASE("a shape that is blank or too fine is refused") {
    CHECK_THROWS_WITH(mask_from(Picture({4, 4}, {255, 255, 255})), says("blank"));
    Mask speck({50, 50});
    speck[{0, 0}] = 1;
    CHECK_THROWS_WITH(generate_blocks({.cells = {3, 3}, .mask = speck}, {}), says("too fine"));
}

TEST_CASE("a picture's dark parts are its shape") {
    Picture picture({6, 5}, {250, 250, 250});
    picture[{2, 1}] = picture[{3, 1}] = picture[{2, 2}] = {20, 20, 60};
    CHECK(mask_from(picture) == checker::shape({"##", "#."}));
}

TEST_CASE("a locked area stays as it was, and the maze around it is new and perfect") {
    const auto before = generate_blocks({.cells = {12, 10}}, {.seed = 99}).layout;
    for_each_way([&](Algorithm algorithm, GeneratorOptions options) {
        for (const Bounds& lock : {Bounds{{-3, -2}, {2, 3}}, Bounds{{-9, -9}, {-1, 0}},
                                   Bounds{{-1, -9}, {1, 9}}, Bounds{{30, 30}, {40, 40}}}) {
            options.keep.locks = {lock};
            const auto made = generate_blocks({{12, 10}, algorithm}, options, before);
            REQUIRE(tally(*made.layout.blocks).perfect());
            REQUIRE(made.layout != before);
            int changed = 0;
            for_each_place(before.blocks->size(), [&](glm::ivec2 at) {
                changed += static_cast<int>(lock.contains(glm::vec2(at - before.cells()) / 2.0F) &&
                                            (*made.layout.blocks)[at] != (*before.blocks)[at]);
            });
            REQUIRE(changed == 0);
        }
        options.keep.locks = {{{-99, -99}, {99, 99}}};
        REQUIRE(generate_blocks({{12, 10}, algorithm, 1.0F}, options, before).layout == before);
    });
    CHECK_THROWS_WITH(generate_blocks({}, {.keep = {.locks = {{{0, 0}, {1, 1}}}}}, before),
                      says("12x10"));
}

TEST_CASE("a drawn solution is the route") {
    const Polyline wanted{{-5, -3.5}, {3.5, -3.5}, {3.5, 0.5}, {-2.5, 0.5}, {-2.5, 3.5}, {5, 3.5}};
    Polyline with_loop = wanted;
    with_loop.insert(with_loop.begin() + 1, {{1.5, -3.5}, {1.5, -1.5}, {-0.5, -1.5}, {-0.5, -3.5}});
    for_each_way([&](Algorithm algorithm, GeneratorOptions options) {
        for (const Polyline& line : {wanted, with_loop}) {
            options.keep.solution = line;
            const auto made = generate_blocks({{10, 10}, algorithm}, options);
            REQUIRE(tally(*made.layout.blocks).perfect());
            REQUIRE(checker::gap_between(survey_of(made).route, wanted) < 0.01F);
        }
        options.keep.solution = {{-5, 0.5}, {-1.5, 0.5}, {-1.5, -20}, {2.5, -20}, {2.5, 0.5}};
        const auto made = generate_blocks({{10, 10}, algorithm}, options);
        REQUIRE(tally(*made.layout.blocks).perfect());
        REQUIRE(checker::gap_between(
                    survey_of(made).route,
                    {{-5, 0.5}, {-1.5, 0.5}, {-1.5, -4.5}, {2.5, -4.5}, {2.5, 0.5}}) < 0.01F);
    });
}

TEST_CASE("a drawn solution may not break through a lock") {
    const LayoutConstraints keep{.locks = {{{-4, -4}, {4, 4}}}, .solution = {{-6, 0.5}, {6, 0.5}}};
    CHECK_THROWS_WITH(generate_blocks({}, {.keep = keep}, generate_blocks({}, {}).layout),
                      says("locked"));
}

TEST_CASE("each algorithm leaves its published share of dead ends") {
    for (const auto& [algorithm, percent] : {std::pair(Algorithm::prim, 32.3),
                                             {Algorithm::kruskal, 30.5},
                                             {Algorithm::wilson, 29.3},
                                             {Algorithm::backtracker, 10.0}}) {
        int dead_ends = 0;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            dead_ends +=
                tally(*generate_blocks({{100, 100}, algorithm}, {seed}).layout.blocks).dead_ends;
        }
        CHECK(dead_ends / 3000.0 == Approx(percent).margin(0.5));
    }
}

TEST_CASE("Wilson's algorithm draws all 192 mazes of 3 by 3 equally often") {
    constexpr int each = 100;
    std::map<std::vector<Block>, int> counts;
    for (std::uint64_t seed = 0; seed < std::uint64_t{192} * each; ++seed) {
        const auto made = generate_blocks({{3, 3}, Algorithm::wilson}, {seed});
        std::vector<Block> inner;
        for_each_place({1, 1}, {6, 6},
                       [&](glm::ivec2 at) { inner.push_back((*made.layout.blocks)[at]); });
        ++counts[inner];
    }
    REQUIRE(counts.size() == 192);
    double chi_square = 0.0;
    for (const auto& [maze, count] : counts) {
        chi_square += (count - each) * (count - each) / double{each};
    }
    CHECK(chi_square < 257.0);  // Passed once in a thousand, with 191 degrees of freedom.
}

TEST_CASE("braiding removes its share of the dead ends, and at 1 all of them") {
    for_each_way([](Algorithm algorithm, const GeneratorOptions& options) {
        const auto braided = [&](float share) {
            return tally(*generate_blocks({{20, 15}, algorithm, share}, options).layout.blocks);
        };
        REQUIRE(braided(1.0F).dead_ends == 0);
        REQUIRE(braided(1.0F).pieces == 1);
        REQUIRE(braided(0.5F).dead_ends == Approx(braided(0.0F).dead_ends / 2.0).margin(2));
    });
}

TEST_CASE("an empty grid is one room, and a solid one has road only at its ends") {
    const auto walls_in = [](const GridLayout& layout) {
        return std::ranges::count(layout.blocks->values(), Block::wall);
    };
    const auto empty = generate_blocks({{5, 4}, Algorithm::empty}, {});
    CHECK(walls_in(empty.layout) == 11 * 9 - 9 * 7 - 2);
    CHECK(survey_of(empty).faults.empty());
    const auto solid = generate_blocks({{5, 4}, Algorithm::solid}, {});
    CHECK(walls_in(solid.layout) == 11 * 9 - 4);
    CHECK_FALSE(survey_of(solid).solvable());
}

TEST_CASE("a very long route is made and solved without running out of stack") {
    const GeneratorOptions end_to_end{.keep = {.start = {{0.5, 0}}, .goal = {{0.5, 1}}}};
    CHECK(length_of(survey_of(generate_blocks({{1, max_grid_cells}}, end_to_end)).route) ==
          max_grid_cells);
    const auto made = generate_blocks({{1500, 1500}, Algorithm::backtracker}, {});
    CHECK(length_of(survey_of(made).route) > 100'000);
}

TEST_CASE("a grid's growth replays to its layout") {
    for_each_way([](Algorithm algorithm, GeneratorOptions options) {
        Growth growth;
        options.growth = &growth;
        const GridLayout made = generate_blocks({{9, 7}, algorithm, 0.3F}, options).layout;
        Blocks replayed(made.blocks->size(), Block::wall);
        for (const Stroke& step : growth) {
            const glm::ivec2 from = block_at(made, step.points.front());
            const glm::ivec2 to = block_at(made, step.points.back());
            for (const glm::ivec2 at : {from, (from + to) / 2, to}) {
                if (replayed.contains(at)) {
                    replayed[at] = step.paint == Paint::wall ? Block::wall : Block::road;
                }
            }
        }
        REQUIRE(replayed == *made.blocks);
        options.growth = nullptr;
        REQUIRE(generate_blocks({{9, 7}, algorithm, 0.3F}, options).layout == made);
    });
}

TEST_CASE("generation can be cancelled") {
    // NOLINTNEXTLINE(misc-const-correctness): request_stop is const only in some libraries.
    std::stop_source source;
    source.request_stop();
    for (const Algorithm algorithm : algorithms) {
        CHECK_THROWS_AS(generate_blocks({.algorithm = algorithm}, {.stop = source.get_token()}),
                        Cancelled);
    }
}

TEST_CASE("a seed always means the same grid maze") {
    constexpr std::array<std::uint64_t, 6> pinned{0xAAE11952A7DB5627, 0x1905B100628BAAFF,
                                                  0x83D9131D8F57604F, 0xFB8BEC1B58237772,
                                                  0xF1B432C12FCA8392, 0xC61FD928E13C56C2};
    for (std::size_t i = 0; i < algorithms.size(); ++i) {
        const auto made = generate_blocks({{16, 11}, algorithms[i], 0.2F}, {7, Difficulty::hard});
        CHECK(checker::fingerprint(made.layout.blocks->values()) == pinned[i]);
    }
}

}  // namespace
}  // namespace wend
