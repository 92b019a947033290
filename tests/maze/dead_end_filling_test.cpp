#include "wend/base/random.h"
#include "wend/maze/grid_generator.h"

#include "grid/block_network.h"
#include "support/catch.h"

namespace wend {
namespace {

TEST_CASE("filling the dead ends first changes nothing that a survey finds") {
    Random random(1);
    int whole = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const glm::ivec2 cells{1 + random.below(90), 2 + random.below(12)};
        const WallSettings walls{.thickness = trial % 2 == 0 ? 0.2F : 1.0F};
        const GridRecipe recipe{.cells = cells,
                                .algorithm = static_cast<Algorithm>(random.below(6)),
                                .braid = trial % 3 == 0 ? 0.4F : 0.0F};
        Blocks blocks = *generate_blocks(recipe, {.seed = random.next()}, {}, walls).layout.blocks;
        for (int edits = random.below(4); edits > 0; --edits) {
            Block& block = blocks.values()[random.below(blocks.values().size())];
            block = block == Block::wall ? Block::road : Block::wall;
        }
        const GridLayout layout{blocks};

        // A woven network is always flooded whole, even if it has no crossing.
        const BlockNetwork flat(layout, walls);
        const WovenNetwork woven(flat, {});
        const Survey flooded = survey_network(woven, woven, flat.doors(), walls.corridor, {});
        const Survey filled = survey(layout, walls, {});
        CAPTURE(trial);
        CHECK(filled.route == flooded.route);
        CHECK(filled.dead_ends == flooded.dead_ends);
        CHECK(filled.decisions == flooded.decisions);
        CHECK(filled.sealed_areas == flooded.sealed_areas);
        whole += flooded.faults.empty() ? 1 : 0;
    }
    CHECK(whole > 50);
    CHECK(whole < 180);
}

}  // namespace
}  // namespace wend
