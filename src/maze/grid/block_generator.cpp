#include <algorithm>

#include "wend/base/failure.h"
#include "wend/maze/grid_generator.h"

#include "grid/algorithms.h"
#include "grid/block_path.h"
#include "grid/gateways.h"
#include "lattice/maze_finisher.h"

namespace wend {
namespace {

class GridMaker {
public:
    GridMaker(const GridRecipe& recipe, const GeneratorOptions& options, const GridLayout& before)
        : recipe_(recipe),
          options_(options),
          before_(*before.blocks),
          blocks_(walled_cells(recipe)) {
        if (!options.keep.locks.empty()) {
            kept_ = {.crossings = before.crossings, .rooms = rooms_of(before)};
        }
    }

    Generated<GridLayout> make(const WallSettings& walls) && {
        carve(lattice_, recipe_.algorithm, random_);
        kept_.solution = drawn_solution();
        kept_.gateways = gateways_of(blocks_);
        kept_.extent = recipe_.cells;
        constrain_locks();
        FinishedMaze made =
            MazeFinisher(lattice_, recipe_, options_, random_).finish(std::move(kept_), walls);

        if (!makes_a_maze(recipe_.algorithm)) {
            blank(recipe_.algorithm == Algorithm::empty ? Block::road : Block::wall);
        }
        for (const std::vector<Cell>& room : made.rooms) {
            for_each_place(lattice_.block_of(room.front()), lattice_.block_of(room.back()),
                           [&](glm::ivec2 at) { blocks_[at] = Block::road; });
        }
        restore_locks();
        for (const auto& [links, open] :
             {std::pair(&made.solution.open, true), {&made.solution.shut, false}}) {
            for (const Link link : *links) {
                lattice_.set_open(link, open);
                lattice_.frame(link);
            }
        }
        for (const Gateway& end : made.ends) {
            blocks_[lattice_.block_of(end.cell)] = Block::road;
            if (end.side) {
                lattice_.set_slot(slot_of(end), true);
            }
        }
        return {{std::move(blocks_), std::move(made.crossings)}, made.ends[0].at, made.ends[1].at};
    }

private:
    [[nodiscard]] glm::ivec2 slot_of(const Gateway& gateway) const {
        return lattice_.block_of(gateway.cell) + grid_sides[*gateway.side];
    }

    /// A lock takes in each cell whose middle it covers, with the walls around it.
    template <typename Visit>
    void for_each_locked_block(Visit&& visit) const {
        for (const Bounds& lock : options_.keep.locks) {
            for_each_place(glm::max(lanes_.block_at(lock.low + 0.5F) - 1, 0),
                           glm::min(lanes_.block_at(lock.high - 0.5F) + 2, blocks_.size()),
                           [&](glm::ivec2 at) {
                               if (lattice_.in_maze(at) && before_[at] != Block::outside) {
                                   visit(at);
                               }
                           });
        }
    }

    void constrain_locks() {
        for_each_locked_block([&](glm::ivec2 at) {
            const glm::ivec2 across = 1 - at % 2;
            if (across.x + across.y != 1) {
                return;
            }
            if (!lattice_.in_maze(at - across) || !lattice_.in_maze(at + across)) {
                using enum LinkConstraints::Constraint;
                for (Gateway& gateway : kept_.gateways) {
                    if (slot_of(gateway) == at) {
                        gateway.lock = before_[at] == Block::road ? open : walled;
                    }
                }
                return;
            }
            // A cell beyond the lock's edge will become road, whatever it was before.
            const auto passable = [&](glm::ivec2 block) {
                return before_[block] == Block::road ||
                       (block != at && !options_.keep.locked(lanes_.centre_of(block)));
            };
            kept_.locked.constrain(2 * lattice_.cell_at(at - across) + static_cast<Link>(across.y),
                                   passable(at) && passable(at - across) && passable(at + across));
        });
    }

    void restore_locks() {
        for_each_locked_block([&](glm::ivec2 at) { blocks_[at] = before_[at]; });
    }

    [[nodiscard]] std::vector<Cell> drawn_solution() const {
        Polyline line = options_.keep.solution;
        for (glm::vec2& point : line) {
            point =
                glm::clamp(point, lanes_.centre_of({1, 1}), lanes_.centre_of(blocks_.size() - 2));
        }
        std::vector<Cell> cells;
        for (const glm::ivec2 at : blocks_along(blocks_, Paint::road, line)) {
            if (at % 2 == glm::ivec2(1) && lattice_.in_maze(at)) {
                cells.push_back(lattice_.cell_at(at));
            }
        }
        return cells;
    }

    void blank(Block fill) {
        for_each_place(blocks_.size(), [&](glm::ivec2 at) {
            const auto is_beyond = [&](glm::ivec2 step) { return !lattice_.in_maze(at + step); };
            const std::array<glm::ivec2, 4> corners{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
            const bool is_post = at % 2 == glm::ivec2(0);
            if (lattice_.in_maze(at) && !on_boundary(blocks_, at) &&
                !(is_post && std::ranges::any_of(corners, is_beyond))) {
                blocks_[at] = fill;
            }
        });
    }

    const GridRecipe& recipe_;
    const GeneratorOptions& options_;
    const Blocks& before_;
    Blocks blocks_;
    Lanes lanes_{blocks_, 0.0F};
    GridLattice lattice_{blocks_, options_};
    Random random_{options_.seed};
    KeptParts kept_;
};

}  // namespace

Generated<GridLayout> generate_blocks(const GridRecipe& recipe, const GeneratorOptions& options,
                                      const GridLayout& before, const WallSettings& walls) {
    if (!options.keep.locks.empty() && before.cells() != recipe.cells) {
        throw locks_of_another_size(before.cells());
    }
    return GridMaker(recipe, options, before).make(walls);
}

}  // namespace wend
