#pragma once

#include <functional>

#include "wend/terrain/cover.h"

namespace wend {

enum class TreeKind : std::uint8_t { oak, birch, spruce, shrub };
inline constexpr std::array<std::string_view, 4> tree_kind_names{"oak", "birch", "spruce", "shrub"};

inline constexpr float max_tree_height = 21.0F;  ///< Metres.

struct Tree {
    glm::vec3 at;  ///< Its foot.
    float height;
    float variety;  ///< From 0 to 1. It sets how the tree is turned, and its shade of green.
    TreeKind kind;

    /// Metres from its middle within which nobody can stand: its trunk, or the thick of a shrub.
    [[nodiscard]] float solid_radius() const;

    bool operator==(const Tree&) const = default;
};

/// What a tree would find at a point.
struct Habitat {
    float height = 0.0F;
    float density = 0.0F;  ///< From 0 to 1.
};

/// At most one tree in each square of a lattice of `pitch` over `area`, as likely as the density
/// there. A square's tree depends on nothing outside it, so an edit moves no tree that it does not
/// touch. Spruce takes over with height, and shrubs fringe the woods.
[[nodiscard]] std::vector<Tree> scatter_trees(const Bounds& area, float pitch,
                                              const Climate& climate,
                                              const std::function<Habitat(glm::vec2)>& habitat_at);

/// Those that may be solid within a metre of `point`. `trees` are as `scatter_trees` gave them for
/// `ground`, in the order of their squares, which is all the index that they need.
[[nodiscard]] std::vector<const Tree*> trees_near(const std::vector<Tree>& trees,
                                                  const Heightfield& ground, glm::vec2 point);

/// Metres. They stand farther apart on a map so large that they would be millions.
[[nodiscard]] float tree_pitch_of(const Heightfield& ground);

}  // namespace wend
