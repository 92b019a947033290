#pragma once

#include "wend/maze/grid_generator.h"

#include "lattice/drawn_path.h"
#include "lattice/end_chooser.h"
#include "lattice/feature_placer.h"

namespace wend {

/// What a grid of any tiling must keep from the artist and from its last layout.
struct KeptParts {
    LinkConstraints locked;
    std::vector<Gateway> gateways;
    std::vector<Cell> solution;
    std::vector<Crossing> crossings;  ///< All those of the last layout, if it has locks.
    Polyline rooms;                   ///< Likewise.
    glm::vec2 extent;                 ///< Of the new layout, in pitches.
};

/// What is left for each tiling to build in its own way.
struct FinishedMaze {
    std::array<Gateway, 2> ends;
    PathLinks solution;
    std::vector<Crossing> crossings;
    std::vector<std::vector<Cell>> rooms;
};

[[nodiscard]] inline bool makes_a_maze(Algorithm algorithm) {
    return algorithm != Algorithm::empty && algorithm != Algorithm::solid;
}

[[nodiscard]] inline Failure locks_of_another_size(glm::ivec2 cells) {
    return bad_input("The locks belong to a grid of {}x{} cells, so use that size or release them.",
                     cells.x, cells.y);
}

[[nodiscard]] inline Failure shape_too_fine(glm::ivec2 cells) {
    return bad_input("The shape is too fine to show in {}x{} cells, so use more cells.", cells.x,
                     cells.y);
}

/// Takes a lattice that an algorithm has carved through all the steps that do not depend on its
/// tiling: locks, the drawn solution, rooms, crossings, the ends, difficulty and braiding.
template <RegularLattice Flat>
class MazeFinisher {
public:
    MazeFinisher(Flat& flat, const GridRecipe& recipe, const GeneratorOptions& options,
                 Random& random)
        : flat_(flat), woven_(flat), recipe_(recipe), options_(options), random_(random) {}

    FinishedMaze finish(KeptParts kept, const WallSettings& walls) && {
        constraints_ = std::move(kept.locked);
        wanted_ = options_.keep.ends_in({-kept.extent / 2.0F, kept.extent / 2.0F});
        keep_locked_crossings(kept.crossings);
        made_.solution = constrain_path(woven_, over_the_decks(kept.solution), constraints_);
        const auto locked_rooms = std::ranges::count_if(
            kept.rooms, [&](glm::vec2 room) { return options_.keep.locked(room); });
        if (recipe_.rooms > 0 || recipe_.crossings > 0) {
            place_features(recipe_.rooms - static_cast<int>(locked_rooms),
                           cells_in_a_flight(flat_.spacing(), walls));
        }
        if (makes_a_maze(recipe_.algorithm) && !constraints_.empty()) {
            repair_spanning_tree(woven_, constraints_, random_);
        }
        const auto [start, goal] =
            EndChooser(woven_, kept.gateways, options_.difficulty).choose(wanted_, random_);
        if (makes_a_maze(recipe_.algorithm)) {
            reroute(woven_, constraints_, start.cell, goal.cell, options_.difficulty, random_);
            braid(woven_, constraints_, recipe_.braid, random_);
        }
        made_.ends = {start, goal};
        made_.crossings = woven_.crossings();
        return std::move(made_);
    }

private:
    using Role = WovenLattice<Flat>::Role;

    void keep_locked_crossings(const std::vector<Crossing>& crossings) {
        for (const Crossing& crossing : crossings) {
            const std::optional<CrossingParts> parts = parts_of(flat_, crossing);
            if (parts && makes_a_maze(recipe_.algorithm) &&
                std::ranges::any_of(parts->way, [&](Link link) {
                    const auto [a, b] = flat_.ends_of(link);
                    return options_.keep.locked(flat_.centre_of(a)) ||
                           options_.keep.locked(flat_.centre_of(b));
                })) {
                keep_crossing(woven_, crossing, constraints_);
            }
        }
    }

    /// Leaves out each deck's cell where the path goes over it. It cannot turn off one.
    [[nodiscard]] std::vector<Cell> over_the_decks(const std::vector<Cell>& path) const {
        std::vector<Cell> kept;
        for (std::size_t i = 0; i < path.size(); ++i) {
            const bool is_deck =
                i > 0 && i + 1 < path.size() && woven_.role_of(path[i]) == Role::deck;
            const bool comes_up = is_deck && woven_.role_of(path[i - 1]) == Role::stair;
            if (is_deck && comes_up != (woven_.role_of(path[i + 1]) == Role::stair)) {
                throw solution_against_lock();
            }
            if (!comes_up) {
                kept.push_back(path[i]);
            }
        }
        return kept;
    }

    /// Random places may leave no room for the last few, so a small maze is tried several times,
    /// with smaller rooms each time.
    void place_features(int rooms, int flight) {
        const int tries = static_cast<int>(std::clamp(20'000U / flat_.cell_count(), 2U, 40U));
        const LinkConstraints before = constraints_;
        const std::size_t locked_crossings = woven_.crossings().size();
        std::pair<std::ptrdiff_t, std::ptrdiff_t> most(0, 0);
        for (int left = tries - 1; left >= 0; --left) {
            FeaturePlacer placer(woven_, constraints_);
            const float size = static_cast<float>(left) / static_cast<float>(tries - 1);
            place_until([&] { return std::ssize(made_.rooms) >= rooms; },
                        [&](Cell cell) {
                            if (std::vector<Cell> room = flat_.room_at(cell, size, random_);
                                placer.try_room(room, random_)) {
                                made_.rooms.push_back(std::move(room));
                            }
                        });
            place_until([&] { return std::ssize(woven_.crossings()) >= recipe_.crossings; },
                        [&](Cell cell) { try_crossing(placer, cell, flight); });
            if (std::ssize(made_.rooms) >= rooms &&
                std::ssize(woven_.crossings()) >= recipe_.crossings) {
                return;
            }
            most = std::max(most, {std::ssize(made_.rooms), std::ssize(woven_.crossings())});
            constraints_ = before;
            made_.rooms.clear();
            while (woven_.crossings().size() > locked_crossings) {
                woven_.remove_last();
            }
        }
        if (most.first < rooms) {
            throw bad_input(
                "Only {} of the {} rooms found a place, so ask for fewer or use more cells.",
                most.first + recipe_.rooms - rooms, recipe_.rooms);
        }
        throw bad_input(
            "Only {} of the {} crossings found a place, so ask for fewer or use more cells. Each "
            "needs {} in a line.",
            most.second, recipe_.crossings, 2 * flight + 3);
    }

    void place_until(const auto& is_done, const auto& try_at) {
        for_each_shuffled(is_done() ? 0 : flat_.cell_count(), random_, flat_.stop(),
                          [&](Cell cell) {
                              if (!is_done() && flat_.cell_in(flat_.place_of(cell))) {
                                  try_at(cell);
                              }
                          });
    }

    void try_crossing(FeaturePlacer<Flat>& placer, Cell cell, int flight) {
        constexpr int axes = Flat::sides / 2;
        const int first = random_.below(axes);
        for (int turned = 0; turned < axes; ++turned) {
            const Crossing crossing{flat_.place_of(cell), (first + turned) % axes, flight};
            const int under = (crossing.side + 1 + random_.below(axes - 1)) % axes;
            if (!covers_an_end(crossing) && placer.try_crossing(crossing, under)) {
                return;
            }
        }
    }

    [[nodiscard]] bool covers_an_end(const Crossing& crossing) const {
        return std::ranges::any_of(
            std::array{wanted_.start, wanted_.goal}, [&](std::optional<glm::vec2> end) {
                const std::optional<Cell> cell = end ? flat_.cell_near(*end) : std::nullopt;
                const std::optional<CrossingParts> parts =
                    cell ? parts_of(flat_, crossing) : std::nullopt;
                return parts &&
                       (parts->deck == *cell || std::ranges::count(parts->stairs, *cell) > 0);
            });
    }

    Flat& flat_;
    WovenLattice<Flat> woven_;
    const GridRecipe& recipe_;
    const GeneratorOptions& options_;
    Random& random_;
    LinkConstraints constraints_;
    LayoutConstraints::Ends wanted_;
    FinishedMaze made_;
};

}  // namespace wend
