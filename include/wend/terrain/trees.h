#pragma once

#include <functional>

#include "wend/terrain/cover.h"

namespace wend {

inline constexpr float max_tree_height = 21.0F;  ///< Metres.

struct Tree {
    glm::vec3 at;  ///< The foot of its trunk.
    float height;
    float variety;  ///< From 0 to 1. It sets how the tree is turned, and its shade of green.
    TreeKind kind;

    /// Nobody can stand within this many metres of its middle, because of its trunk or the dense
    /// part of a shrub.
    [[nodiscard]] float solid_radius() const;

    /// Few of its leaves are farther than this from its trunk.
    [[nodiscard]] float crown_radius() const { return 0.4F * height; }

    bool operator==(const Tree&) const = default;
};

/// What a tree would find at a point.
struct Habitat {
    float height = 0.0F;
    float density = 0.0F;            ///< From 0 to 1.
    Species species = Species::any;  ///< With any, the flora chooses.
    bool is_open = false;  ///< The flora may scatter something there, if no tree takes the place.
};

/// Puts at most one tree in each square of a lattice of `pitch` over `area`, with a chance that
/// follows the density there. A square's tree depends on nothing outside it, so an edit moves no
/// tree that it does not touch. The kinds are those of the climate's flora.
[[nodiscard]] std::vector<Tree> scatter_trees(const Bounds& area, float pitch,
                                              const Climate& climate,
                                              const std::function<Habitat(glm::vec2)>& habitat_at);

/// Returns the trees that may be solid within a metre of `point`. `trees` must be as
/// `scatter_trees` gave them for `ground`. They are then sorted by square, so they need no other
/// index.
[[nodiscard]] std::vector<const Tree*> trees_near(const std::vector<Tree>& trees,
                                                  const Heightfield& ground, glm::vec2 point);

/// Returns the spacing of the trees in metres. It is wider on a map so large that there would be
/// millions of them.
[[nodiscard]] float tree_pitch_of(const Heightfield& ground);

}  // namespace wend
