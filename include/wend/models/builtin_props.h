#pragma once

#include <array>
#include <compare>
#include <string_view>

#include "wend/terrain/species.h"

namespace wend {

struct PropModel;

enum class BuiltinProp : std::uint8_t {
    arch,
    gate,
    fountain,
    torch,
    lantern,
    bench,
    chest,
    obelisk,
    column,
    broken_column,
    urn,
    topiary,
    signpost,
    boulders,
    tree,
    pavilion,
    tower,
    empty,
};
inline constexpr std::array<std::string_view, 18> builtin_prop_names{
    "arch",     "gate",     "fountain", "torch",         "lantern", "bench",
    "chest",    "obelisk",  "column",   "broken-column", "urn",     "topiary",
    "signpost", "boulders", "tree",     "pavilion",      "tower",   "empty"};

/// All that a built-in model depends on. Lengths are in decimetres, so that props which are nearly
/// alike share a model.
struct PropRecipe {
    BuiltinProp prop = BuiltinProp::empty;
    int span = 24;   ///< Of the opening that an arch or a gate fits.
    int depth = 5;   ///< Of the wall that the opening is in.
    int height = 0;  ///< An arch and a tower are built to this, if it is not 0. Others are scaled.
    bool hangs = false;  ///< A torch then has a wall behind it, through the origin.
    bool is_snowy = false;
    bool is_frozen = false;
    TreeKind tree = TreeKind::oak;

    auto operator<=>(const PropRecipe&) const = default;
};

/// The model faces north.
[[nodiscard]] PropModel builtin_prop(const PropRecipe& recipe);

}  // namespace wend
