#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "wend/base/phrase.h"

namespace wend {

/// Whatever is scattered over the land, whether or not it grows.
enum class TreeKind : std::uint8_t {
    oak,
    birch,
    spruce,
    shrub,
    cypress,
    palm,
    cactus,
    boulder,
    bale
};

inline constexpr std::array<std::string_view, 9> tree_kind_names{
    "oak", "birch", "spruce", "shrub", "cypress", "palm", "cactus", "boulder", "bale"};

/// A species is a `TreeKind` plus 1, or `any`, which leaves the kind to the flora.
enum class Species : std::uint8_t { any };

inline constexpr auto species_names = [] {
    std::array<std::string_view, tree_kind_names.size() + 1> names{to_translate("any")};
    std::ranges::copy(tree_kind_names, names.begin() + 1);
    return names;
}();

[[nodiscard]] constexpr Species species_of(TreeKind kind) {
    return std::bit_cast<Species>(static_cast<std::uint8_t>(static_cast<int>(kind) + 1));
}

/// Returns `otherwise` for `Species::any`.
[[nodiscard]] constexpr TreeKind kind_of(Species species, TreeKind otherwise) {
    return species == Species::any ? otherwise
                                   : static_cast<TreeKind>(static_cast<int>(species) - 1);
}

}  // namespace wend
