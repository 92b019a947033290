#include "wend/maze/grid_generator.h"

#include <algorithm>

#include "wend/base/failure.h"

#include "grid/algorithms.h"
#include "grid/block_path.h"
#include "grid/gateways.h"
#include "lattice/rewiring.h"
#include "lattice/spanning.h"

namespace wend {
namespace {

class GridMaker {
public:
    GridMaker(const GridRecipe& recipe, const GeneratorOptions& options, const Blocks& before)
        : recipe_(recipe), options_(options), before_(before), blocks_(walled_cells(recipe)) {}

    Generated<GridLayout> make() && {
        const bool is_maze =
            recipe_.algorithm != Algorithm::empty && recipe_.algorithm != Algorithm::solid;
        carve(lattice_, recipe_.algorithm, random_);
        const std::vector<Cell> solution = drawn_solution();
        constrain_locks();
        constrain_path(lattice_, solution, constraints_);
        if (is_maze && !constraints_.empty()) {
            repair_spanning_tree(lattice_, constraints_, random_);
        }
        const auto [start, goal] = choose_ends();
        if (is_maze) {
            reroute(lattice_, constraints_, lattice_.cell_at(start.cell),
                    lattice_.cell_at(goal.cell), options_.difficulty, random_);
            braid(lattice_, constraints_, recipe_.braid, random_);
        } else {
            blank(recipe_.algorithm == Algorithm::empty ? Block::road : Block::wall);
        }
        restore_locks();
        open_solution(solution);
        for (const Gateway& end : {start, goal}) {
            blocks_[end.cell] = Block::road;
            if (end.slot != end.cell) {
                lattice_.set_slot(end.slot, true);
            }
        }
        return {{std::move(blocks_)}, lanes_.centre_of(start.slot), lanes_.centre_of(goal.slot)};
    }

private:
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
                locked_slots_.push_back(at);
                return;
            }
            // A cell beyond the lock's edge will become road, whatever it was before.
            const auto passable = [&](glm::ivec2 block) {
                return before_[block] == Block::road ||
                       (block != at && !options_.keep.locked(lanes_.centre_of(block)));
            };
            constraints_.constrain(2 * lattice_.cell_at(at - across) + static_cast<Link>(across.y),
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

    void open_solution(const std::vector<Cell>& solution) {
        LinkConstraints path;
        constrain_path(lattice_, solution, path);
        for (const Cell cell : solution) {
            lattice_.for_each_link(cell, [&](Link link, Cell) {
                if (!path.is_free(link)) {
                    lattice_.set_open(link, true);
                    blocks_[lattice_.block_of(cell)] = Block::road;
                }
            });
        }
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

    /// The cell nearest to `point`, with its entrance if it lies against the outer wall.
    [[nodiscard]] Gateway end_near(glm::vec2 point, std::vector<Gateway> gateways) const {
        const glm::ivec2 cell =
            glm::clamp(lanes_.block_at(point), glm::ivec2(1), blocks_.size() - 2);
        if (lattice_.in_maze(cell)) {
            std::erase_if(gateways, [&](const Gateway& gateway) { return gateway.cell != cell; });
        }
        return gateways.empty() ? Gateway{cell, cell} : nearest_gateway(blocks_, gateways, point);
    }

    /// Keeps those of `gateways` that are at least `share` as far from `point` as the farthest is.
    [[nodiscard]] std::vector<Gateway> outermost(std::vector<Gateway> gateways, glm::vec2 point,
                                                 float share) const {
        const auto distance = [&](const Gateway& gateway) {
            return glm::distance(lanes_.centre_of(gateway.slot), point);
        };
        const float least = share * distance(std::ranges::max(gateways, {}, distance));
        std::erase_if(gateways, [&](const Gateway& gateway) { return distance(gateway) < least; });
        return gateways;
    }

    /// Picks one of `gateways` that is far from `end` in a straight line. It is the nearest of
    /// those on foot for an easy maze, and otherwise the farthest.
    [[nodiscard]] Gateway far_from(const Gateway& end, const std::vector<Gateway>& gateways) const {
        Depths depths(lattice_.cell_count());
        breadth_first_depths(lattice_, lattice_.cell_at(end.cell), 1, depths);
        const int longer = options_.difficulty == Difficulty::easy ? -1 : 1;
        return std::ranges::max(outermost(gateways, lanes_.centre_of(end.slot), 0.75F), {},
                                [&](const Gateway& gateway) {
                                    return longer * depths[lattice_.cell_at(gateway.cell)];
                                });
    }

    /// Puts the start and the goal where the artist wants them, or at entrances inside a lock, or
    /// else far apart.
    std::pair<Gateway, Gateway> choose_ends() {
        const std::vector<Gateway> all = gateways_of(blocks_);
        std::vector<Gateway> kept;
        std::vector<Gateway> free;
        for (const Gateway& gateway : all) {
            if (std::ranges::count(locked_slots_, gateway.slot) == 0) {
                free.push_back(gateway);
            } else if (before_[gateway.slot] == Block::road) {
                kept.push_back(gateway);
            }
        }
        if (free.size() < 2) {
            free = all;
        }
        const auto other_end = [&](const Gateway& end) {
            std::erase_if(kept, [&](const Gateway& gateway) { return gateway.slot == end.slot; });
            return far_from(end, kept.empty() ? free : kept);
        };
        const glm::vec2 half = glm::vec2(recipe_.cells) / 2.0F;
        const LayoutConstraints::Ends wanted = options_.keep.ends_in({-half, half});
        if (wanted.goal) {
            const Gateway goal = end_near(*wanted.goal, all);
            return {wanted.start ? end_near(*wanted.start, all) : other_end(goal), goal};
        }
        const auto starts = kept.empty() ? outermost(free, {0.0F, 0.0F}, 0.9F) : kept;
        const Gateway start =
            wanted.start ? end_near(*wanted.start, all) : starts[random_.below(starts.size())];
        return {start, other_end(start)};
    }

    const GridRecipe& recipe_;
    const GeneratorOptions& options_;
    const Blocks& before_;
    Blocks blocks_;
    Lanes lanes_{blocks_, 0.0F};
    GridLattice lattice_{blocks_, options_};
    Random random_{options_.seed};
    LinkConstraints constraints_;
    std::vector<glm::ivec2> locked_slots_;  ///< This lists only slots of the outer wall.
};

}  // namespace

Settings settings_of(GridRecipe& recipe) {
    return {
        {"cells", phrase("Cells"), CountPairField{&recipe.cells, 1, max_grid_cells}, "",
         phrase("Cells across and down")},
        {"algorithm", phrase("Algorithm"), ChoiceField{&recipe.algorithm, algorithm_names}, "",
         phrase("How the corridors wind. Empty and solid are grids to draw on by hand")},
        {"braid", phrase("Braid"), NumberField{&recipe.braid, 0, 1}, "",
         phrase("The share of dead ends to open into loops")},
    };
}

Generated<GridLayout> generate(const GridRecipe& recipe, const GeneratorOptions& options,
                               const GridLayout& before) {
    if (!options.keep.locks.empty() && before.cells() != recipe.cells) {
        throw bad_input(
            "The locks belong to a grid of {}x{} cells, so use that size or release them.",
            before.cells().x, before.cells().y);
    }
    return GridMaker(recipe, options, *before.blocks).make();
}

}  // namespace wend
